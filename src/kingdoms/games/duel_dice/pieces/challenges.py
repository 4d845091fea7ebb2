"""A challenge, from its framing to its result (D2.2)."""

from pydantic import BaseModel, Field

from kingdoms.games.duel_dice.pieces.dice import Outcome, Roll
from kingdoms.games.duel_dice.pieces.traits import Situation

EASIEST, HARDEST = 2, 6
MOST_ADVANTAGES = 9


class Advantage(BaseModel):
    """One that the player paid for: with a rank of `trait`, or else with Momentum."""

    id: int
    name: str
    trait: int | None = None


class Challenge(BaseModel):
    id: int
    stakes: str
    opponent: str
    situation: Situation
    even_target: int
    advantages: int
    against: int
    bought: list[Advantage] = Field(default_factory=list)
    shift: int = 0
    """How far the Storyguide moved the target from the table's suggestion."""
    reckless: bool = False
    first_roll: Roll | None = None
    """The roll that was given up for a re-roll."""

    @property
    def _reckoned(self) -> int:
        return self.even_target + self.against - self.advantages - len(self.bought) + self.shift

    @property
    def target(self) -> int:
        return self.target_with(0)

    def target_with(self, more_advantages: int) -> int:
        return min(max(self._reckoned - more_advantages, EASIEST), HARDEST)

    def set_target(self, target: int | None) -> None:
        """Overrule the suggestion, or with None follow it. Later Advantages count from here."""
        self.shift = 0
        if target is not None:
            self.shift = target - self._reckoned


class Result(BaseModel):
    challenge: Challenge
    roll: Roll
    outcome: Outcome


def needs(target: int) -> str:
    return "a 6" if target == HARDEST else f"{target} or more"
