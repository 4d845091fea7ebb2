"""Playing cards, and what they are worth in a test (C2.1 to C2.6)."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from kingdoms.games.court.pieces.skills import Attribute, House, Skill

Card = str
"""A rank and a suit's initial, as `10H` or `QS`. Jokers are `joker1`, `joker2` and so on."""
Term = tuple[str, int]
"""One part of a modifier, as `("Martial", 3)`."""

HAND_SIZE, JOKERS, CARDS_PER_TEST = 5, 2, 1
"""Unless the group chooses otherwise."""
MOST_IN_HAND, MOST_JOKERS, MOST_PER_TEST = 13, 8, 5
ACE, JOKER = 14, 0
_RANKS = {**{str(pips): pips for pips in range(2, 11)}, "J": 11, "Q": 12, "K": 13, "A": ACE}
_COURT_CARDS = {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
_SUITS = {house[0].upper(): house for house in House}


class Face(NamedTuple):
    rank: str
    suit: House | None
    value: int
    name: str


@cache
def face(card: Card) -> Face:
    if card.startswith("joker"):
        return Face("Joker", None, JOKER, "Joker")
    rank, suit = card[:-1], _SUITS[card[-1]]
    return Face(rank, suit, _RANKS[rank], f"{_COURT_CARDS.get(rank, rank)} of {suit.label}")


def full_deck(jokers: int) -> list[Card]:
    suited = [rank + suit for suit in _SUITS for rank in _RANKS]
    return suited + [f"joker{number + 1}" for number in range(jokers)]


class Luck(IntEnum):
    """What a play counts as before any sum is made. The higher wins outright."""

    JOKER = -1
    PLAIN = 0
    ACE = 1

    @classmethod
    def of(cls, cards: Sequence[Card]) -> "Luck":
        values = {face(card).value for card in cards}
        return cls.JOKER if JOKER in values else cls.ACE if ACE in values else cls.PLAIN


def skill_terms(
    attributes: Mapping[Attribute, int], ranks: Mapping[Skill, int], rank_bonus: int, skill: Skill
) -> list[Term]:
    return [
        (skill.attribute.label, attributes[skill.attribute]),
        (skill.label, ranks.get(skill, 0) * rank_bonus),
    ]


def value_of(cards: Sequence[Card], terms: Sequence[Term]) -> int:
    return sum(face(card).value for card in cards) + sum(amount for _, amount in terms)


def passes(cards: Sequence[Card], terms: Sequence[Term], difficulty: int) -> bool:
    luck = Luck.of(cards)
    return luck is Luck.ACE or (luck is Luck.PLAIN and value_of(cards, terms) >= difficulty)
