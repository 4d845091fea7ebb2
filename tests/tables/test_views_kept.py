"""What is carried from one move's views to the next is what would have been worked out anew."""

import pytest

from benchmarks.latency import Bot
from kingdoms.engine.registry import installed_games
from kingdoms.tables.views.snapshot import TableSnapshot
from tests.support.api import Party, client_in


@pytest.mark.parametrize("game", installed_games())
def test_a_table_that_stays_open_shows_what_one_just_loaded_does(game, tmp_path):
    with client_in(tmp_path) as client:
        tables, party = client.app.state.site.tables, Party(client, game, "Ann", "Bo", "Cy")
        kept, compared = [], []

        def compare(snapshot):
            kept[:] = [snapshot]
            fresh = TableSnapshot(tables.load(party.table))
            compared.extend(
                snapshot.view(r).json == fresh.view(r).json for r in fresh.table.readers
            )

        tables.listeners.append(compare)
        bot = Bot(party, also=[])
        bot.play_to(30)
        party.players[1].send("propose_rewind", moves=1)
        bot.play_to(60)

    assert len(compared) >= 4 * 60
    assert all(compared)
