"""How fast Kingdom of Masters' answers late in a game: single moves, and long orders.

    .venv/bin/python -m benchmarks.masters_late

A bot plays honestly until its kingdom is seated in the Hall of Time. In the crowd, 32 bots form one
clan and claim land, and each then becomes a copy of that hero. Each table is put on a real server,
and moves are timed as in `latency`.
"""

import argparse
import asyncio
import statistics
from copy import deepcopy
from types import SimpleNamespace

from benchmarks.latency import Bot, measure, report, serving
from benchmarks.masters import timed
from kingdoms.engine.filling import plain
from kingdoms.games.masters import GAME
from kingdoms.simulation.bot_table import FIRST_MOMENT, BotTable
from tests.games.masters.pilgrimage import Moment, pilgrimage
from tests.support.api import Remote, client_in
from tests.support.keeping import stored


def crowd_of(heroes, solo):
    [veteran], [kingdom] = solo.state.heroes.values(), solo.state.realms.values()
    table = BotTable.begin(GAME, heroes, "1")
    game = table.match.state
    while len(game.realms) < heroes or not all(hero.clan for hero in game.heroes.values()):
        table.step()
    game.battles, game.deals = {}, {}
    for n, (seat, hero) in enumerate(game.heroes.items()):
        realm = game.realms[hero.realm]
        own = {name: getattr(hero, name) for name in ("seat", "name", "home", "clan", "realm")}
        game.heroes[seat] = deepcopy(veteran).but(**own, place=realm.blocks[0])
        own = {name: getattr(realm, name) for name in ("id", "name", "ruler", "blocks")}
        game.realms[realm.id] = deepcopy(kingdom).but(**own)
        own = {"kingdom": realm.name, "master": hero.name, "column": n % 6, "row": n // 6}
        game.hall.thrones[seat] = solo.state.hall.thrones["s1"].but(**own)
    assert not list(GAME.faults(game))
    # As at any busy table, some are between turns, some walking and some in a battle.
    for n, seat in enumerate(game.heroes):
        for _ in range(n % 16):
            offer = next(offer for offer in table.match.offers(seat) if offer.primary)
            move = {"type": offer.type, **plain(offer.schema)}
            table.match.act(seat, move, table.match.context(FIRST_MOMENT))
    return table.match


def long_orders(player, count):
    """The milliseconds of each hunt that runs its whole course."""
    player.act("set_habits", riders="fight", bosses="fight", stop_below=0, rest_below=70, seek=[])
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


def time_table(server, client, match, moves):
    with client_in(server.database.parent) as offline:
        seats = stored(offline, Moment(match, FIRST_MOMENT, [], match.state.host))
    players = [Remote(client, each.table, each.token, each.seat) for each in seats]
    bot = Bot(SimpleNamespace(players=players), also=[])
    report(f"a late move, {len(players)} connected", asyncio.run(measure(server.url, bot, moves)))
    orders = long_orders(players[-1], 12)
    middle, slowest = statistics.median(orders), max(orders)
    print(f"  a 200-turn order: median {middle:.0f} ms, slowest {slowest:.0f} ms, of {len(orders)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--heroes", type=int, default=32, help="how many are in the crowd")
    parser.add_argument("--moves", type=int, default=200, help="how many to time")
    asked = parser.parse_args()
    solo = pilgrimage(1).before("seek_spirit_gate").match
    tables = [solo, crowd_of(asked.heroes, solo)]
    with serving() as (server, client):
        for match in tables:
            time_table(server, client, match, asked.moves)


if __name__ == "__main__":
    main()
