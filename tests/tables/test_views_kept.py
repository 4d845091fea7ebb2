"""What is carried from one move's views to the next is what would have been worked out anew."""

import json
from datetime import timedelta

import pytest

from benchmarks.latency import Bot
from kingdoms.engine import Action, Between, Offer, OneOf, Prefilled, SomeOf
from kingdoms.engine.actions import Summary
from kingdoms.engine.match import Match
from kingdoms.engine.registry import installed_games
from kingdoms.engine.sources import source_of, sourced
from kingdoms.tables.views.offers import whole_json
from kingdoms.tables.views.snapshot import TableSnapshot
from tests.support.api import Party, client_in


@pytest.mark.parametrize("game", installed_games())
def test_a_table_that_stays_open_shows_what_one_just_loaded_does(game, tmp_path):
    with client_in(tmp_path) as client:
        tables, kept, compared = client.app.state.site.tables, [], []

        def compare(snapshot):
            kept[:] = [snapshot]
            fresh = TableSnapshot(tables.load(snapshot.table.id))
            readers = fresh.table.readers
            compared.extend(snapshot.view(r).json == fresh.view(r).json for r in readers)

        tables.listeners.append(compare)
        party = Party(client, game, "Ann", "Bo")
        bot = Bot(party, also=[])
        bot.play_to(20)
        if game == "kingdom":  # Nobody can leave until the newcomer is let in, after this turn.
            party.play_until(lambda view: view["state"]["play"]["step"] == "scene")
        party.join("Cy")
        bot.play_to(50)
        party.players[1].send("propose_rewind", moves=1)
        bot.play_to(55)
        later = tables.clock() + timedelta(days=4)
        tables.clock = lambda: later
        bot.play_to(80)

    assert len(compared) >= 3 * 80
    assert all(compared)


def test_a_view_that_two_threads_make_at_once_is_never_sent_for_another_seat(client, monkeypatch):
    party = Party(client, "court", "Ann", "Bo", "Cy")
    party.players[0].act("start")
    table, make = client.app.state.site.tables.load(party.table), Match.view

    def overtaken(match, reader, public):
        monkeypatch.undo()
        assert snapshot.view(reader).json
        return make(match, reader, public)

    for _ in range(20):  # The second view frees the first, whose memory is soon used again.
        snapshot = TableSnapshot(table)
        monkeypatch.setattr(Match, "view", overtaken)
        snapshot.view("s2")

        for seat in ("s3", "s1"):
            assert snapshot.view(seat).json == TableSnapshot(table).view(seat).json


class Pick(Action):
    """Pick one."""

    which: int = 0


def offered(label="Pick", **fields):
    return Summary.of(Pick).offered(Offer(label, fields), "any")


def test_offers_that_differ_in_any_way_are_written_apart():
    two = {1: "One", 2: "Two"}
    narrowings = [
        *(OneOf(two), OneOf(two, 1), OneOf(two, 2), OneOf({1: "One"}), OneOf({1: "1"})),
        *(SomeOf(two), SomeOf(two, 1), SomeOf(two, most=1), SomeOf(two, default=[1])),
        *(Between(0, 2), Between(1, 2), Between(0, 1), Between(0, 2, 1)),
        *(Prefilled("one"), Prefilled("two"), Prefilled(1), Prefilled(2), SomeOf({1: "One"})),
        *(OneOf(two, required=False), Between(0, 2, required=False), Prefilled("one", True)),
    ]
    offers = [offered(which=each) for each in narrowings]

    written = json.loads(b"[%b]" % whole_json(offers))

    assert written == [each.as_json() for each in offers]


def test_labels_that_read_alike_each_keep_their_author():
    sources = [{"text": "s1:1"}, {"text": "s2:1"}]

    assert [source_of(offered(sourced("Max", each)).label) for each in sources] == sources
