"""A player in a terminal and one in a browser, at the same table under a base path."""

import re

import pytest

from tests.support.api import Party, client_at
from tests.support.forked import WarmServer
from tests.support.keyboard import kingdoms
from tests.support.screens import Screen
from tests.support.terminal import Terminal


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with WarmServer(tmp_path_factory.mktemp("site"), "--base-path", "/games") as running:
        yield running


@pytest.fixture
def party(site):
    with client_at(site.url) as client:
        yield Party(client, "duel-dice", "Sam", "Ann")


def test_a_terminal_and_a_browser_share_a_table(browser, site, party):
    sam, (host, guest) = Screen(browser, site.url, "Sam"), party.players
    sam.page.goto(f"{site.url}/seat/{host.token}")
    sam.wait_until_live()

    with Terminal("play", f"{site.url}/seat/{guest.token}") as ann:
        assert "Waiting for Sam" in ann.screen
        sam.tap("Start the game")
        ann.sees("Make my character").type("1", "Mara", "moral", "")
        sam.sees("Mara")

        # News comes in the middle of a word, and the word is kept.
        ann.child.send("ch")
        ann.wait_for("ch")
        host.act("chat", text="\x1b[2J[blink]Ready?")
        ann.wait_for(r"\[2J\[blink\]Ready\?").wait_for("Ann> ch").type("at", "As ever")
        sam.reads("As ever")
        assert "\x1b[2J" not in ann.raw

        sam.tap("Frame a challenge")
        sam.tap("Frame the challenge")
        ann.sees("75%")
        sam.sees("75%")
        ann.type("roll")
        [roll] = [e["text"] for e in host.journal if e["kind"] == "dice_landed"]
        assert roll in " ".join(ann.screen.split())
        sam.reads("Mara")

        site.kill()
        ann.sees("Trying again")
        site.start()
        host.act("chat", text="Still there?")
        ann.sees("Still there?")
        assert ann.end("c") == 0
    sam.context.close()


def test_an_invite_takes_a_seat_and_a_watch_link_only_watches(site, party):
    joined = kingdoms("play", f"{site.url}/join/{party.invite}", typing=["Bo"]).said
    [link] = [line for line in joined.splitlines() if line.startswith(f"{site.url}/seat/")]

    back = kingdoms("play", link, typing=["c", "Hello"]).said
    watching = kingdoms("play", f"{site.url}/watch/{party.spectator.token}").said

    assert "Bo> " in back
    assert f"{site.url}/join/{party.invite}" in back
    assert "Bo says:\n    Hello" in watching
    assert "chat" not in watching


def test_a_move_is_not_made_if_its_moment_passed_while_it_was_filled_in(site, party):
    sam, ann = party.players
    sam.act("set_options", options={"dice": "real"})
    sam.act("start")
    ann.act("make_character", name="Mara", morality="moral")
    sam.act("frame_challenge", players=[ann.seat])

    def too_late(screen):
        sam.act("call_off_challenge", challenge=ann.view["state"]["challenges"][ann.seat]["id"])
        sam.act("frame_challenge", players=[ann.seat])
        return "6"

    said = kingdoms("play", f"{site.url}/seat/{ann.token}", typing=["1", "6", too_late]).said

    assert "moment has passed" in said
    assert "dice_landed" not in [entry["kind"] for entry in sam.journal]


def test_words_whose_moment_has_passed_can_be_posted_to_the_story(site, party):
    sam, ann = party.players
    sam.act("start")

    def too_late(screen):
        ann.act("make_character", name="Mara", morality="moral")
        return "A fallen clerk"

    typing = ["1", "Wat", "1", too_late, "y"]
    said = kingdoms("play", f"{site.url}/seat/{ann.token}", typing=typing).said

    assert "You wrote:" in said
    assert sam.journal[-1]["words"] == "Wat\n\nA fallen clerk"


def test_removing_someone_is_asked_about_and_leaving_ends_play(site, party):
    sam, ann = party.players

    asked = kingdoms("play", f"{site.url}/seat/{sam.token}", typing=["t", "remove from", ""]).said
    assert re.search(r"Who: Ann\s+Remove from the table\?", asked)
    status, said, _ = kingdoms("play", f"{site.url}/seat/{ann.token}", typing=["t", "leave f", "y"])

    assert (status, said.splitlines()[-1]) == (0, "You have left this table.")


def test_a_link_that_opens_nothing_gets_one_line_without_its_token(site):
    status, said, error = kingdoms("play", f"{site.url}/seat/a-made-up-token")

    assert (status, said, error.count("\n")) == (1, "", 1)
    assert "opens no table" in error
    assert "made-up" not in error
