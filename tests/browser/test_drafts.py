"""What is typed is kept for its writer, for as long as they need it, and for nobody else."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Party, Remote, client_at


@pytest.fixture
def party(server):
    with client_at(server.url) as client:
        yield Party(client, "kingdom", "Ann", "Bo")


@pytest.fixture
def ann(screen, party):
    ann = screen("Ann")
    ann.take(party.players[0])
    return ann


def composer(player):
    return player.page.locator("#composer textarea")


def stored(player):
    return player.page.evaluate("JSON.stringify(localStorage)")


def test_an_old_draft_of_a_note_does_not_replace_what_another_has_written_since(ann, party):
    bo = party.players[1]
    bo.act("write_note", text="Fridays")
    ann.page.get_by_role("button", name="Notes").click()
    edit = ann.page.locator("#notes").get_by_role("button", name="Edit")
    ann.press(edit)
    ann.front.get_by_role("textbox").fill("Mondays?")
    ann.page.keyboard.press("Escape")
    bo.act("edit_note", note=1, edition=1, text="Fridays, at eight")
    expect(ann.page.locator(".jotting")).to_contain_text("at eight")

    ann.press(edit)
    ann.press(ann.front.locator("button.primary"))

    expect(ann.page.locator(".jotting")).to_contain_text(["Fridays, at eight", "Mondays?"])


def test_words_on_their_way_outlive_a_reload(ann):
    ann.page.route("**/actions", lambda request: None)
    composer(ann).fill("A long speech")
    with ann.page.expect_request("**/actions"):
        composer(ann).press("Enter")

    ann.page.reload()

    expect(composer(ann)).to_have_value("A long speech")


def test_a_seats_next_player_is_not_shown_the_last_ones_draft(ann, party):
    composer(ann).fill("For my eyes")
    host = party.players[0]
    token = host.post("links", {"link": host.seat, "name": "Di"}).json()["token"]

    ann.take(Remote(host.client, host.table, token))

    expect(composer(ann)).to_have_value("")


def test_a_deleted_table_leaves_no_draft(ann, party):
    composer(ann).fill("For my eyes")
    assert "For my eyes" in stored(ann)
    host = party.players[0]

    host.client.delete(host.route, params={"confirm": host.table}, headers=host.headers)

    expect(ann.page.locator("#connection")).to_contain_text("no longer opens")
    assert "For my eyes" not in stored(ann)
