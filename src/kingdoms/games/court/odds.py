"""Exact chances of passing a test, found by putting every best play to the rules (C2)."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import comb

from kingdoms.games.court.pieces.cards import (
    CARDS_PER_TEST,
    HAND_SIZE,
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


def _highest(deck: list[Card], held: int, wanted: int) -> Iterator[tuple[Cards, int]]:
    """What the `wanted` highest of `held` cards can be, and in how many hands. Suits are alike."""
    if not wanted:
        yield (), comb(len(deck), held)
    elif deck:
        alike = sum(face(card).value == face(deck[0]).value for card in deck)
        for taken in range(min(alike, held) + 1):
            played = min(taken, wanted)
            for lower, hands in _highest(deck[alike:], held - taken, wanted - played):
                yield (*deck[:played], *lower), comb(alike, taken) * hands


@lru_cache(maxsize=64)
def _best_plays(hand_size: int, jokers: int, cards_per_test: int) -> Counter[Cards]:
    """How many hands have each best play. One play stands for all that are worth the same."""
    deck = sorted(full_deck(jokers), key=lambda card: -face(card).value)
    examples: dict[tuple[Luck, int], Cards] = {}
    plays = Counter[Cards]()
    for highest, hands in _highest(deck, hand_size, cards_per_test):
        # A Joker would spoil the rest, so it is played only from a hand of nothing else.
        play = tuple(card for card in highest if face(card).suit) or highest
        plays[examples.setdefault((Luck.of(play), value_of(play, ())), play)] += hands
    return plays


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
