"""Playing cards, and the deck, hand and discard pile that each seat has (C2.1, C2.4)."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple, Self

from pydantic import BaseModel, Field

from kingdoms.engine import Context, Seat
from kingdoms.games.court.pieces.skills import House

Card = str
"""A rank and a suit's initial, as `10H` or `QS`. Jokers are `joker1`, `joker2` and so on."""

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


class Deck(BaseModel):
    seat: Seat
    pile: list[Card] = Field(default_factory=list)
    hand: list[Card] = Field(default_factory=list)
    face_down: list[Card] = Field(default_factory=list)
    """Committed to a contest. They stay off the discard pile, where the GM would see them."""
    discards: list[Card] = Field(default_factory=list)

    @classmethod
    def dealt(cls, seat: Seat, jokers: int, hand_size: int, table: Context) -> Self:
        deck = cls(seat=seat, discards=full_deck(jokers))
        deck.refill(hand_size, table)
        return deck

    @property
    def cards(self) -> list[Card]:
        return self.pile + self.hand + self.face_down + self.discards

    def lay(self, cards: Sequence[Card]) -> None:
        self.hand = [card for card in self.hand if card not in cards]
        self.face_down += cards

    def take_back(self, cards: Sequence[Card], *, to_hand: bool) -> None:
        self.face_down = [card for card in self.face_down if card not in cards]
        (self.hand if to_hand else self.pile).extend(cards)

    def discard(self, cards: Sequence[Card]) -> None:
        self.face_down = [card for card in self.face_down if card not in cards]
        self.discards += cards

    def shuffle(self, table: Context) -> None:
        self.pile = table.shuffled(f"deck:{self.seat}", self.pile)

    def draw(self, table: Context) -> Card:
        if not self.pile:
            self.pile, self.discards = self.discards, []
            self.shuffle(table)
        return self.pile.pop()

    def refill(self, size: int, table: Context) -> None:
        while len(self.hand) < size:
            self.hand.append(self.draw(table))
