"""Waiting no longer than was agreed. No test here opens a page before it asserts."""

import time
from datetime import datetime, timedelta

import pytest

from tests.support.api import Party
from tests.support.discord import WEBHOOK
from tests.support.hosting import set_limit
from tests.support.keeping import table_offers
from tests.support.outside import Outside
from tests.support.workers import worker_on

DAY = timedelta(days=1)


@pytest.fixture
def posts(party, outside):
    """Ann's scene is being played, at a table that waits a day."""
    party.players[0].act("set_discord", webhook=WEBHOOK)
    party.players[0].act("set_deadline", days=1)
    outside.wait(0)
    outside.wait(0)
    outside.wait(minutes=1)
    outside.discord.posts.clear()
    return outside.discord.posts


def times_up(outside, table):
    """Read from the store, since a request would itself settle what is due."""
    entries = outside.tables.journal(outside.tables.load(table), None, 0)
    return [each["text"] for each in entries if each["kind"] in {"time_up", "resting"}]


def until(player):
    return {s: datetime.fromisoformat(at) for s, at in player.view["awaited_until"].items()}


@pytest.mark.parametrize("days", [-1, 8, 1.5, "2"])
def test_a_deadline_is_a_whole_number_of_days_up_to_a_week(lobby, days):
    assert lobby.players[0].send("set_deadline", days=days).json()["error"]["field"] == "days"


def test_only_the_host_sets_it_and_no_clock_runs_in_the_lobby(lobby, outside):
    ann, bo, _ = lobby.players
    assert bo.send("set_deadline", days=1).status_code == 409
    ann.act("set_deadline", days=7)

    outside.wait(days=30)
    assert (bo.view["deadline_days"], until(bo)) == (7, {})
    ann.act("start")

    assert set(until(lobby.spectator).values()) == {outside.now + 7 * DAY}


def test_a_last_reminder_comes_first_and_then_the_default(posts, party, outside):
    outside.wait(hours=17, minutes=58)
    outside.wait()
    assert posts == []

    outside.wait(seconds=40)
    outside.wait()
    assert "Ann, in" in posts[0]
    assert "Last reminder: you have 6 hours to move." in posts[0]
    outside.wait(hours=5, minutes=59)
    assert times_up(outside, party.table) == []

    outside.wait(seconds=40)
    outside.wait()

    deeds = ["ends the scene", "moves play on", "checks a box"]
    told = [f"Time is up for Ann. The table {deed} for them." for deed in deeds]
    assert times_up(outside, party.table) == told
    assert ("Your time ran out" in posts[1], "Bo: your move" in posts[1]) == (True, True)


def test_a_move_in_time_calls_off_the_reminder_that_was_about_to_go(posts, party, outside):
    outside.wait(hours=18)
    party.play_until(lambda view: view["waiting_on"] == ["s2"])
    outside.wait()

    assert "Last reminder" not in "".join(posts)


def test_after_a_long_stop_the_last_reminder_still_leaves_time_to_move(posts, party, outside):
    outside.restart()
    outside.wait(days=10)

    assert times_up(outside, party.table) == []
    assert until(party.spectator) == {"s1": outside.now + DAY / 4}


def test_a_public_word_or_a_pause_starts_the_time_again_but_no_secret_does(posts, party, outside):
    ann, bo, _ = party.players
    before = party.spectator.view
    outside.wait(hours=2)
    ann.act("plan_check", card="crisis")
    ann.act("write_note", text="Mine", private=True)
    assert party.spectator.view == before

    ann.act("chat", text="Tomorrow, I promise")
    assert until(bo) == {"s1": outside.now + DAY}
    bo.act("pause")
    outside.wait(days=9)
    bo.act("resume")

    assert (until(bo), times_up(outside, party.table)) == ({"s1": outside.now + DAY}, [])


def test_nobody_else_marks_a_player_away_within_the_agreed_time(party, outside):
    ann, bo, _ = party.players
    ann.act("set_deadline", days=7)

    outside.wait(days=5)

    assert "waited 7 days" in bo.send("mark_away", player=ann.seat).json()["error"]["message"]


def test_a_table_that_nobody_visits_comes_to_rest_and_wakes_at_a_word(posts, party, outside):
    for _ in range(3):
        outside.miss_deadline()
    told, cy = times_up(outside, party.table), party.players[2]
    assert told[-2:] == [
        "Time is up for Bo. The table marks them away.",
        "Nobody has come in time, so the table rests until somebody does.",
    ]
    assert outside.tables.store.outbox.tables_due(outside.now + 365 * DAY) == []

    cy.act("chat", text="Back from the sea")

    assert (cy.view["resting"], until(cy)) == (False, {cy.seat: outside.now + DAY})


def test_the_page_says_who_is_awaited_and_until_when(posts, party, client):
    page = client.get(f"/seat/{party.players[1].token}").text

    assert 'Ann</span> until <time datetime="2026-01-02T00:00:00+00:00">' in page


def test_each_player_can_nudge_once_a_day(party, outside):
    ann, bo, cy = party.players
    ann.act("set_discord", webhook=WEBHOOK)
    assert "nudge" not in table_offers(ann)

    bo.act("nudge")
    outside.wait(0)
    outside.wait(hours=23, minutes=59)
    assert "Bo nudges you" in outside.discord.posts[1]
    assert (bo.send("nudge").status_code, cy.send("nudge").status_code) == (409, 200)
    outside.wait(minutes=1)

    assert ["nudge" in table_offers(each) for each in (bo, cy)] == [True, False]
    assert "Bo nudges Ann." in [entry["text"] for entry in ann.journal]


def test_a_table_that_cannot_be_opened_holds_up_no_other(posts, party, outside, caplog):
    other = Party(party.client, "kingdom", "Di", "Ed")
    outside.wait(minutes=1)
    other.players[0].act("set_deadline", days=1)
    other.players[0].act("start")
    outside.tables.write(party.table, "x", lambda draft: setattr(draft.table.record, "format", 99))

    outside.miss_deadline()

    assert len(times_up(outside, other.table)) == 1
    caplog.clear()


def test_it_happens_once_across_workers_and_restarts(database_url):
    with worker_on(database_url) as staying:
        second = Outside(staying)
        party = Party(staying, "duel-dice", "Sam", "Ann", "Bo")
        party.players[0].act("set_discord", webhook=WEBHOOK)
        party.players[0].act("set_deadline", days=1)
        party.players[0].act("start")
        party.players[2].act("make_character", name="Azrel", morality="moral")
        with worker_on(database_url) as leaving:
            first = Outside(leaving)
            for hours in (0, 18, 1):
                first.wait(hours=hours)
                second.wait(hours=hours)
        second.restart()
        second.now += timedelta(hours=5)
        # The database takes a moment to see that a connection has closed.
        patience = time.monotonic() + 20
        while not times_up(second, party.table) and time.monotonic() < patience:
            second.wait(0)
        for _ in range(3):
            second.wait()
        told = times_up(second, party.table)

    posted = "".join(first.discord.posts + second.discord.posts)
    assert (posted.count("Last reminder"), posted.count("you are marked away")) == (1, 1)
    assert told.count("Time is up for Ann. The table marks them away.") == 1


def test_no_time_runs_out_at_a_table_too_full_for_a_move(posts, party, outside, monkeypatch):
    ann = party.players[0]
    ann.act("chat", text="🏰" * 20_000)
    set_limit(monkeypatch, "table_bytes", 100_000)

    for _ in range(3):
        outside.wait(days=1)
    assert (times_up(outside, party.table), until(ann)) == ([], {})

    set_limit(monkeypatch, "table_bytes", 1_000_000)
    ann.act("chat", text="There is room again")
    assert set(until(ann).values()) == {outside.now + DAY}


def test_the_story_says_that_a_deadline_is_lifted(lobby):
    ann = lobby.players[0]
    ann.act("set_deadline", days=1)
    ann.act("set_deadline", days=0)

    assert ann.journal[-1]["text"] == "Ann lifts the deadline."


def test_the_page_names_together_those_whose_time_ends_in_the_same_minute(lobby, outside):
    ann, bo, _ = lobby.players
    ann.act("set_deadline", days=2)
    ann.act("start")
    outside.wait(seconds=5)
    bo.act("chat", text="One moment.")
    assert len(set(until(ann).values())) == 2

    page = ann.client.get(f"/seat/{ann.token}", follow_redirects=True).text

    assert page.count("Play waits for") == 1
