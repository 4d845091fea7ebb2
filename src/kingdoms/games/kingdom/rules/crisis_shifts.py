"""A Touchstone checking or erasing a Crisis box (K2.7, K8.5, K8.13)."""

from enum import StrEnum

from kingdoms.engine import Context, Event, OneOf, Seat
from kingdoms.games.kingdom.pieces.items import Item, Kind
from kingdoms.games.kingdom.pieces.sheets import Role
from kingdoms.games.kingdom.state import Kingdom

MOST_REMEMBERED = 30
"""How many of a Crisis card's changes stay open to Challenge."""


class Shift(StrEnum):
    NEITHER = "neither"
    CHECK = "check"
    ERASE = "erase"


def shift_choice(game: Kingdom, neither: bool) -> OneOf:
    choices = {Shift.NEITHER: "Leave Crisis as it is"} if neither else {}
    if not game.crisis.full:
        choices[Shift.CHECK] = "Check a Crisis box: things are worse"
    if game.crisis.checks:
        choices[Shift.ERASE] = "Erase a Crisis check: things are calmer"
    return OneOf(choices, rule="K2.8")


class CrisisShifted(Event):
    who: str
    worse: bool

    def headline(self) -> str:
        if self.worse:
            return f"{self.who} sees the Kingdom fraying, and checks Crisis."
        return f"{self.who} sees the Kingdom calming, and erases a Crisis check."


def shift_crisis(game: Kingdom, seat: Seat, table: Context, shift: Shift, words: str) -> Item:
    change = 1 if shift is Shift.CHECK else -1
    game.crisis.mark(change, by=seat)
    item = game.establish(Kind.CRISIS_SHIFT, seat, words, role=Role.TOUCHSTONE, shift=change)
    for old in [each for each in game.items if each.shift][:-MOST_REMEMBERED]:
        game.items.remove(old)
    table.tell(CrisisShifted(by=seat, who=game.name(seat), worse=change > 0, words=words))
    return item
