"""Random play for longer than a test suite can afford.

    python -m kingdoms.conformance kingdom --seconds 120

It prints each failure with the seed that repeats it, and the actions that it never reached.
"""

import argparse
import sys
from itertools import count
from time import monotonic

from kingdoms.conformance import Nonconforming, check
from kingdoms.engine import Refusal


def fuzz(game: str, seconds: float, first_seed: int, moves: int) -> int:
    """Check seed after seed, and return how many failed."""
    deadline, failed, passed = monotonic() + seconds, 0, []
    for seed in count(first_seed):
        try:
            passed.append(check(game, seeds=[seed], moves=moves))
        except Nonconforming as fault:
            print(f"seed {seed}: {fault}")
            failed += 1
        if monotonic() > deadline:
            break
    if passed:
        games, finished = sum(run.games for run in passed), sum(run.finished for run in passed)
        print(f"{sum(run.moves for run in passed)} moves in {games} games, {finished} finished")
        never = set.intersection(*(set(run.never_taken) for run in passed))
        print("never reached:", ", ".join(sorted(never)) or "nothing")
    return failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m kingdoms.conformance")
    parser.add_argument("game")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=0, help="the first to try")
    parser.add_argument("--moves", type=int, default=1500, help="at most, in each game")
    asked = parser.parse_args()
    try:
        sys.exit(bool(fuzz(asked.game, asked.seconds, asked.seed, asked.moves)))
    except Refusal as refusal:
        sys.exit(refusal.message)
