"""A challenge, from its framing to its result (D2.2)."""

from pydantic import BaseModel, Field

from kingdoms.games.duel_dice.pieces.dice import EASIEST, HARDEST, Outcome, Roll
from kingdoms.games.duel_dice.pieces.traits import Situation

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
    def net(self) -> int:
        return self.advantages + len(self.bought) - self.against

    @property
    def target(self) -> int:
        return self.target_with(0)

    def target_with(self, more_advantages: int) -> int:
        return target_for(self.even_target + self.shift, self.net + more_advantages)

    def set_target(self, target: int | None) -> None:
        """Overrule the suggestion, or with None follow it. What is bought counts on top."""
        suggested = self.even_target - self.advantages + self.against
        self.shift = 0 if target is None else target - suggested


class Result(BaseModel):
    challenge: Challenge
    roll: Roll
    outcome: Outcome
    forced: bool = False
    """The dice allowed no other outcome."""


def target_for(even_target: int, net_advantage: int) -> int:
    return min(max(even_target - net_advantage, EASIEST), HARDEST)


def needs(target: int) -> str:
    return "a 6" if target == HARDEST else f"{target} or more"
