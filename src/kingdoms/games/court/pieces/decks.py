"""The deck, hand and discard pile that each seat has (C2.1, C2.4)."""

from collections.abc import Sequence
from typing import Self

from pydantic import BaseModel, Field

from kingdoms.engine import Context, Seat
from kingdoms.games.court.pieces.cards import Card, full_deck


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
