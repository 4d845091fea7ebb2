"""Random play for longer than the test suite can afford.

    python -m tests.conformance.fuzz kingdom --seconds 120

It prints each failure with the seed that repeats it, and the actions that it never reached.
"""

import argparse
import sys
from collections import Counter
from itertools import count
from time import monotonic

from kingdoms.engine.registry import installed_games
from tests.conformance.checks import Nonconforming, RandomPlay, some_options


def fuzz(game, seconds, first_seed, moves):
    """Play game after game, and return how many failed."""
    began, taken, tally = monotonic(), Counter(), Counter()
    sizes = range(game.min_seats, min(game.max_seats, 9) + 1)
    for seed in count(first_seed):
        play = RandomPlay.begin(game, sizes[seed % len(sizes)], seed, some_options(game, seed))
        try:
            play.run(moves)
        except Nonconforming as fault:
            print(f"seed {seed}: {fault}")
            tally["failed"] += 1
        taken += play.whims.taken
        tally.update(games=1, finished=play.match.finished, secrets=play.secrets_compared)
        if monotonic() - began > seconds:
            break
    print(f"{taken.total()} moves, {taken.total() / (monotonic() - began):.0f} a second")
    print(dict(tally), "\nrarest:", dict(taken.most_common()[-8:]))
    print("never reached:", [slug for slug in game.repertoire.actions if not taken[slug]])
    return tally["failed"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=installed_games())
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--moves", type=int, default=1500, help="at most, in each game")
    asked = parser.parse_args()
    sys.exit(bool(fuzz(installed_games()[asked.game], asked.seconds, asked.seed, asked.moves)))
