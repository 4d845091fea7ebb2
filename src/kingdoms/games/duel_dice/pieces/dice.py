"""What a roll lets a player do (D2.3 to D2.7, D3.2, D4.1)."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

FACES = range(1, 7)
EASIEST, HARDEST = 2, 6


class RecklessForces(StrEnum):
    ALWAYS = "always"
    WHEN_NEEDED = "when_needed"


FORCES = RecklessForces.ALWAYS
"""Unless the group chooses otherwise."""


class Die(StrEnum):
    FAVORED = "favored"
    OPPOSED = "opposed"

    @property
    def label(self) -> str:
        return f"{self.capitalize()} die"


class Price(StrEnum):
    TOKEN = "token"
    DISASTER = "disaster"


@dataclass(slots=True)
class Roll:
    favored: int
    opposed: list[int]
    """Two faces in a Reckless roll."""
    by_hand: bool = False

    @property
    def reckless(self) -> bool:
        return len(self.opposed) > 1

    def succeeds(self, die: Die, target: int) -> bool:
        """Two Opposed successes count as one (D3.1)."""
        return (self.favored if die is Die.FAVORED else max(self.opposed)) >= target

    def __str__(self) -> str:
        return f"Favored {self.favored}, Opposed {' and '.join(map(str, self.opposed))}"


class Outcome(NamedTuple):
    """One way to end a challenge."""

    relied_on: Die | None
    """None for a failure."""
    momentum: int = 0
    price: Price | None = None


FAILURE = Outcome(None)


def outcomes(roll: Roll, target: int, price: Price | None, forces: RecklessForces) -> list[Outcome]:
    """What the player may choose from, cheapest first.

    `price` is what an Opposed die would cost them, or None if they cannot pay.
    """
    favored, opposed = roll.succeeds(Die.FAVORED, target), roll.succeeds(Die.OPPOSED, target)
    honest = Outcome(Die.FAVORED, momentum=1 if opposed else 0) if favored else FAILURE
    if not opposed or price is None:
        return [honest]
    tempting = Outcome(Die.OPPOSED, momentum=2 if favored else 0, price=price)  # D2.5
    forced = roll.reckless and (forces is RecklessForces.ALWAYS or not favored)
    return [tempting] if forced else [honest, tempting]
