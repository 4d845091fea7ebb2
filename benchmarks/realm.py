"""What it costs to settle 30 days of a large kingdom.

    .venv/bin/python -m benchmarks.realm

Times are CPU time, in this process. The kingdom is set up as the tests' are, not played for.
"""

import statistics
import time
from datetime import timedelta

from kingdoms.games.masters.lore.realm import COURSES, INDUSTRIES, Graduate, Product
from kingdoms.games.masters.pieces.boards import Berth, Place
from kingdoms.games.masters.rules.boards import add_board
from kingdoms.games.masters.rules.realm.stores import store
from tests.games.masters.adventure import alone, give, saved
from tests.games.masters.realms import built, kept, ruler

SIDE = 32


def open_country(player):
    """The blocks of a new board of the largest size."""
    board = add_board(player.sitting.match.state, "The Downs", ("." * SIDE,) * SIDE, Berth(9, 0, 0))
    return [Place(board.id, x, y).key for y in range(0, SIDE, 2) for x in range(0, SIDE, 2)]


def large_realm(clock):
    """1,000 people, 20 universities, 40 industries, and an army that lives partly on FSUs."""
    ann = alone(clock=clock)
    everyone = dict.fromkeys(Graduate, 5)
    ruler(ann, 10**6, open_country(ann)[:64], 35, everyone, builder=940, farmer=20, worker=40)
    built(ann, "well", "library", *list(COURSES) * 5, *INDUSTRIES * 20)
    store(kept(ann), Product.FSU, 50, 90)
    ann.assign(soldier=450)
    saved(give(ann, level=60)).calendar.wizard_day = 100
    return ann


def cpu(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return (time.process_time() - began) * 1000


def thirty_days(clock):
    start = large_realm(clock)
    times = []
    for _ in range(9):
        ann = start.sitting.fork().players[0]
        match, age = ann.sitting.match, kept(ann).age
        table = match.context(ann.sitting.now + timedelta(days=30))
        if clock == "real":
            times.append(cpu(match.advance, table))
        else:
            times.append(cpu(match.act, ann.seat, {"type": "sleep", "days": 30}, table))
        assert kept(ann).age == age + 30
    print(f"30 days of a large kingdom, by the {clock} clock: {statistics.median(times):.1f} ms")


if __name__ == "__main__":
    for clock in ("turns", "real"):
        thirty_days(clock)
