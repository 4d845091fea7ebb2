"""Exact chances of passing a test, found by putting every best play to the rules (C2)."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from math import comb

from kingdoms.games.court.pieces.cards import (
    ACE,
    CARDS_PER_TEST,
    HAND_SIZE,
    JOKER,
    JOKERS,
    MOST_IN_HAND,
    MOST_JOKERS,
    MOST_PER_TEST,
    Card,
    face,
    full_deck,
    passes,
)
from kingdoms.games.court.pieces.skills import DIFFICULTIES, HIGHEST_DIFFICULTY
from kingdoms.odds import Chances, Parameter, Question

Cards = tuple[Card, ...]


@lru_cache(maxsize=64)
def _best_plays(hand_size: int, jokers: int, cards_per_test: int) -> Counter[Cards]:
    """How many hands have each best play, found by dealing rank by rank from the Aces down."""
    deck = sorted(full_deck(jokers), key=lambda card: -face(card).value)
    # One play stands for all that are worth the same, which keeps their number small.
    examples: dict[tuple[int, int], Cards] = {}
    plays, unfinished, lower = Counter[Cards](), Counter({(0, 0): 1}), len(deck)
    for value, group in groupby(deck, key=lambda card: face(card).value):
        alike, before, unfinished = tuple(group), unfinished, Counter()
        lower -= len(alike)
        for (held, total), hands in before.items():
            play = examples.get((held, total), ())
            for taken in range(min(len(alike), hand_size - held) + 1):
                # A Joker would spoil the rest, so it is played only from a hand of nothing else.
                added = 0 if play and value == JOKER else min(taken, cards_per_test - held)
                worth, ways = (held + added, total + added * value), hands * comb(len(alike), taken)
                best = play + alike[:added]
                if added and value == ACE:
                    plays[best] += ways * comb(lower, hand_size - taken)
                elif len(best) == cards_per_test or not lower:
                    # The play is settled, so the rest of the hand is any of the lower cards.
                    rest = comb(lower, hand_size - held - taken)
                    plays[examples.setdefault(worth, best)] += ways * rest
                else:
                    examples.setdefault(worth, best)
                    unfinished[worth] += ways
    return plays


@lru_cache(maxsize=1024)
def _passing(need: int, hand_size: int, jokers: int, cards_per_test: int) -> Fraction:
    plays = _best_plays(hand_size, jokers, cards_per_test)
    passed = sum(hands for play, hands in plays.items() if passes(play, (), need))
    return Fraction(passed, plays.total())


def chances(
    modifier: int,
    difficulty: int,
    hand_size: int = HAND_SIZE,
    jokers: int = JOKERS,
    cards_per_test: int = CARDS_PER_TEST,
) -> Chances:
    need = difficulty - modifier
    return {
        "random_card": _passing(need, 1, jokers, 1),
        "best_of_hand": _passing(need, hand_size, jokers, cards_per_test),
    }


def quick_options(
    hand_size: int = HAND_SIZE, jokers: int = JOKERS, cards_per_test: int = CARDS_PER_TEST
) -> dict[str, int] | None:
    if jokers > MOST_JOKERS or hand_size > MOST_IN_HAND:
        return None
    if not 1 <= cards_per_test <= min(hand_size, MOST_PER_TEST):
        return None
    return {"hand_size": hand_size, "jokers": jokers, "cards_per_test": cards_per_test}


ODDS = Question(
    about="Passing a test, with the top card or the best of a fresh hand (C2.2 to C2.6).",
    parameters=[
        Parameter("modifier", "All that is added to the card.", range(12), range(-200, 201)),
        Parameter(
            "difficulty",
            "The total to reach.",
            list(DIFFICULTIES),
            range(HIGHEST_DIFFICULTY + 1),
            labels={number: f"{number} {name}" for number, name in DIFFICULTIES.items()},
        ),
    ],
    figures={"random_card": "Top card", "best_of_hand": "Best of a hand"},
    chances=chances,
    example="--modifier 5 --option hand_size=3",
    options_type="kingdoms.games.court.options:CourtOptions",
    options=["hand_size", "jokers", "cards_per_test"],
    quick_options=quick_options,
)
