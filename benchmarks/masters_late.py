"""How fast Kingdom of Masters' answers late in a game: single moves, and long orders.

    .venv/bin/python -m benchmarks.masters_late
    .venv/bin/python -m benchmarks.masters_late --heroes 32 --keep crowd.json

Bots play honestly, as one clan, until every kingdom is seated in the Hall of Time. For 32 heroes
that takes some minutes, so `--keep` saves the table for the next run. It is then put on a real
server, and moves are timed as in `latency`.
"""

import argparse
import asyncio
import statistics
import tempfile
from pathlib import Path
from types import SimpleNamespace

import httpx

from benchmarks.latency import Bot, measure, report
from benchmarks.masters import timed
from kingdoms.engine.saving import load, save
from kingdoms.games.masters import GAME
from kingdoms.simulation.bot_table import FIRST_MOMENT, BotTable
from tests.games.masters.pilgrimage import Moment
from tests.support.api import Remote, client_in
from tests.support.keeping import stored
from tests.support.server import Server


def all_in_the_hall(heroes, kept):
    if kept and kept.exists():
        return load(kept.read_text(), {GAME.id: GAME})
    table = BotTable.begin(GAME, heroes, "1")
    while len(table.match.state.hall.thrones) < heroes:
        if not table.step():
            raise SystemExit(f"The bots stop short, after {table.moves} moves.")
    if kept:
        kept.write_text(save(table.match))
    return table.match


def long_orders(player, count):
    """The milliseconds of each hunt that runs its whole course."""
    player.act("set_habits", riders="fight", stop_below=0, rest_below=70, seek=[])
    view, times = player.view, []
    for _ in range(count):
        scene = view["state"]["scene"]
        if scene["step"] == "roaming":
            took, view = timed(player.act, "hunt")
            times += [took] if view["state"]["scene"]["turn"] - scene["turn"] == 200 else []
        else:
            move = Bot(SimpleNamespace(players=[player]), also=[]).choose()[1]
            view = player.act(move.pop("type"), **move)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--heroes", type=int, default=1)
    parser.add_argument("--moves", type=int, default=200, help="how many to time")
    parser.add_argument("--keep", type=Path, help="a file for the table that the bots reach")
    asked = parser.parse_args()
    match = all_in_the_hall(asked.heroes, asked.keep)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        httpx.Client(base_url=server.url, timeout=60) as client,
    ):
        with client_in(Path(folder)) as offline:
            seats = stored(offline, Moment(match, FIRST_MOMENT, [], match.state.host))
        players = [Remote(client, each.table, each.token, each.seat) for each in seats]
        bot = Bot(SimpleNamespace(players=players), also=[])
        times = asyncio.run(measure(server.url, bot, asked.moves))
        report(f"a late move, {len(players)} connected", times)
        orders = long_orders(players[-1], 12)
        middle, slowest = statistics.median(orders), max(orders)
        print(
            f"a late 200-turn order: median {middle:.0f} ms, slowest {slowest:.0f} ms, "
            f"of {len(orders)}"
        )


if __name__ == "__main__":
    main()
