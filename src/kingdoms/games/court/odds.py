"""Exact chances of passing a test, found by putting every best play to the rules (C2)."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from math import comb

from kingdoms.games.court.pieces.cards import (
    CARDS_PER_TEST,
    HAND_SIZE,
    JOKER,
    JOKERS,
    Card,
    Luck,
    face,
    full_deck,
    passes,
    value_of,
)
from kingdoms.games.court.pieces.skills import DIFFICULTIES, HIGHEST_DIFFICULTY
from kingdoms.odds import Chances, Parameter, Question

Cards = tuple[Card, ...]


@lru_cache(maxsize=64)
def _best_plays(hand_size: int, jokers: int, cards_per_test: int) -> Counter[Cards]:
    """How many hands have each best play, found by dealing rank by rank from the Aces down."""
    deck = sorted(full_deck(jokers), key=lambda card: -face(card).value)
    # One play stands for all that are worth the same, which keeps their number small.
    examples: dict[tuple[int, Luck, int], Cards] = {}
    dealt = Counter[tuple[int, Cards]]({(0, ()): 1})
    for value, group in groupby(deck, key=lambda card: face(card).value):
        alike, before, dealt = tuple(group), dealt, Counter()
        for (held, play), hands in before.items():
            for taken in range(min(len(alike), hand_size - held) + 1):
                best = play
                # A Joker would spoil the rest, so it is played only from a hand of nothing else.
                if taken and len(play) < cards_per_test and not (play and value == JOKER):
                    best = (play + alike[:taken])[:cards_per_test]
                    best = examples.setdefault((len(best), Luck.of(best), value_of(best, ())), best)
                dealt[held + taken, best] += hands * comb(len(alike), taken)
    return Counter({play: hands for (held, play), hands in dealt.items() if held == hand_size})


def _passing(plays: Counter[Cards], modifier: int, difficulty: int) -> Fraction:
    terms = [("modifier", modifier)]
    passed = sum(hands for play, hands in plays.items() if passes(play, terms, difficulty))
    return Fraction(passed, plays.total())


def chances(
    modifier: int,
    difficulty: int,
    hand_size: int = HAND_SIZE,
    jokers: int = JOKERS,
    cards_per_test: int = CARDS_PER_TEST,
) -> Chances:
    best = _best_plays(hand_size, jokers, cards_per_test)
    return {
        "random_card": _passing(_best_plays(1, jokers, 1), modifier, difficulty),
        "best_of_hand": _passing(best, modifier, difficulty),
    }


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
)
