"""Getting back to a seat, and being told when it is gone."""

import pytest

from tests.support.api import Remote, client_in
from tests.support.keeping import Arrived, exported
from tests.support.requests import answer, claim, let_pass, requests

BROWSER = {"Accept": "text/html", "Origin": "http://testserver"}


def join(lobby, name, **more):
    asked = {"invite": lobby.invite, "name": name, **more}
    return lobby.client.post(f"/api/tables/{lobby.table}/seats", json=asked)


def test_a_claim_changes_nothing_until_it_is_granted_and_its_link_goes_to_nobody_else(party):
    ann, bo, cy = party.players
    before = party.spectator.view, ann.journal

    returning = claim(bo, " BO ")

    assert (party.spectator.view, ann.journal) == before
    assert (returning.get("view").status_code, bo.get("view").status_code) == (401, 200)
    assert [each["code"] for each in requests(cy)] == [returning.get("claims").json()["code"]]
    assert "The host’s alone will do" in returning.get("claims").json()["needs"]
    told = answer(ann, "agree")
    assert (returning.view["seat"], bo.get("view").status_code) == (bo.seat, 401)
    assert returning.get("claims").json()["granted"]
    assert returning.token not in str([told, ann.journal])


def test_granting_one_of_two_claims_ends_the_other(party):
    ann, bo, _ = party.players
    false, true = claim(bo, "Bo"), claim(bo, "Bo")

    answer(ann, "agree")

    assert (false.get("claims").status_code, true.view["requests"]) == (401, [])


def test_claims_cannot_flood_a_table(party, client):
    ann, entries = party.players[0], len(party.spectator.journal)

    def status():
        return client.post(f"{ann.route}/claims", json={"name": "Bo"}).status_code

    assert [status() for _ in range(3)] == [201, 201, 409]
    for _ in range(10):
        answer(ann, "refuse")
        assert status() == 201
    answer(ann, "refuse")

    assert (status(), len(party.spectator.journal)) == (409, entries)
    let_pass(ann, days=1)
    assert status() == 201


@pytest.mark.parametrize("page", ["", "/s2"], ids=["a reminder's link", "the old page"])
def test_a_new_browser_is_offered_a_claim_and_is_shown_no_name(party, client, page):
    opened = client.get(f"/tables/{party.table}{page}", headers=BROWSER)

    assert (opened.status_code, "Ask for my seat" in opened.text) == (401, True)
    assert "Ann" not in opened.text


def test_a_join_whose_answer_was_lost_is_repeated_without_a_second_seat(lobby):
    first, again = (join(lobby, "Di", id="b6f1c0de5a7e4c11").json() for _ in range(2))

    assert (first, len(lobby.spectator.view["players"])) == (again, 4)
    assert join(lobby, "Di", id="another, just as long").status_code == 409
    assert join(lobby, "Eve", id="1").status_code == 422
    lobby.players[0].act("remove_player", player=first["seat"])
    assert join(lobby, "Di", id="b6f1c0de5a7e4c11").status_code == 401


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("Zoe\u0308 Lee", 409),
        ("Zo\u00eb  Lee", 409),
        ("Zo\u00eb\u00a0Lee", 409),
        ("Z\u200bo\u00eb Lee\ufe0f", 409),
        ("\u200b", 422),
        ("\u3164", 422),
        ("\u2800\u0301", 422),
        ("Zoe Lee", 201),
        ("🦉", 201),
    ],
    ids=ascii,
)
def test_names_that_look_alike_are_one_name_and_a_name_can_be_seen(lobby, name, status):
    lobby.join("Zo\u00eb Lee")

    assert join(lobby, name).status_code == status


@pytest.mark.parametrize("maker", ["host", "import"])
def test_opening_a_link_that_another_made_leaves_them_no_copy(party, client, maker):
    if maker == "host":
        token = party.players[0].post("links", {"link": "s2"}).json()["token"]
        copy = Remote(client, party.table, token)
    else:
        copy = Arrived(client, exported(party)).players[1]
    preview = client.get(f"/seat/{copy.token}")
    assert ("set-cookie" in preview.headers, copy.get("view").status_code) == (False, 200)

    own = Remote(client, copy.table, copy.post("links/open", None).json()["token"])

    assert (own.view["seat"], copy.get("view").status_code) == ("s2", 401)
    assert own.post("links/open", None).status_code == 409


def test_the_story_and_the_chronicle_say_who_handed_a_seat_to_whom(party):
    ann, bo, _ = party.players

    ann.post("links", {"link": bo.seat, "name": "Di"})
    ann.post("links", {"link": ann.seat, "name": "Eve"})

    assert [e["text"] for e in party.spectator.journal if " hands " in e["text"]] == [
        "Ann hands Bo’s seat to Di, who is new to the table.",
        "Ann hands their seat to Eve, who is new to the table and is now its host.",
    ]
    assert "Eve, Di, Cy, Bo and Ann" in party.spectator.get("chronicle.md").text


def test_the_hosts_role_goes_to_nobody_who_is_away(party):
    ann, bo, _ = party.players
    bo.act("away")

    assert ann.send("pass_host", player=bo.seat).status_code == 409


@pytest.mark.parametrize(
    ("ending", "said"),
    [("leave", "You have left"), ("remove", "has removed you")],
)
def test_the_page_says_how_a_seat_ended_and_the_cookie_goes(party, client, ending, said):
    ann, bo, _ = party.players
    client.get(f"/seat/{bo.token}")
    if ending == "leave":
        bo.act("leave")
    else:
        ann.act("remove_player", player=bo.seat)

    page = client.get(f"/tables/{party.table}/{bo.seat}", headers=BROWSER)

    assert (said in page.text, dict(client.cookies)) == (True, {})


def test_a_seat_is_removed_from_a_borrowed_browser_and_stays_at_the_table(party, client):
    ann, bo, _ = party.players
    for each in (ann, bo):
        client.get(f"/seat/{each.token}")

    client.post(f"/tables/{party.table}/{bo.seat}/forget", headers=BROWSER).raise_for_status()

    assert (list(client.cookies.values()), bo.view["seat"]) == ([ann.token], bo.seat)


def test_a_seat_outlasts_a_start_on_the_wrong_database(party, client, tmp_path):
    bo = party.players[1]
    client.get(f"/seat/{bo.token}")

    with client_in(tmp_path / "empty") as wrong:
        wrong.cookies.update(client.cookies)
        page = wrong.get(f"/tables/{party.table}/{bo.seat}", headers=BROWSER)

    assert "has been deleted, or is not on this server" in page.text
    assert "set-cookie" not in page.headers
