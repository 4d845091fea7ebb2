"""A character's sheet (D1.2 to D1.4)."""

from enum import StrEnum

from pydantic import BaseModel, Field

from kingdoms.engine import Stack
from kingdoms.games.duel_dice.pieces.challenges import Result
from kingdoms.games.duel_dice.pieces.dice import Die
from kingdoms.games.duel_dice.pieces.steps import ChallengeStep
from kingdoms.games.duel_dice.pieces.trait_lists import TraitList
from kingdoms.games.duel_dice.pieces.traits import Trait

TOKENS = 3


class Shade(StrEnum):
    LIGHT = "light"
    DARK = "dark"


class Morality(StrEnum):
    MORAL = "moral"
    IMMORAL = "immoral"

    def shade_of(self, die: Die) -> Shade:
        return Shade.LIGHT if (self is Morality.MORAL) == (die is Die.FAVORED) else Shade.DARK


class Disaster(BaseModel):
    text: str = ""
    """Empty until the Storyguide has written it."""


class Character(BaseModel):
    name: str
    morality: Morality
    about: str
    picture: str = ""
    traits: list[Trait] = Field(default_factory=list)
    drama: int = 0
    momentum: int = 0
    tokens: int = TOKENS
    disaster: Disaster | None = None
    disasters_taken: int = 0
    pasted: TraitList | None = None
    """A list that waits for its player to confirm it."""
    steps: Stack[ChallengeStep] = Field(default_factory=Stack[ChallengeStep])
    result: Result | None = None
    """How their last challenge ended. It lies on the table until the next is framed."""

    @property
    def may_reroll(self) -> bool:
        """For a character whose dice have landed (D5.1)."""
        return self.momentum > 0 and self.steps.top.challenge.first_roll is None

    def trait(self, id: int | None) -> Trait | None:
        return next((trait for trait in self.traits if trait.id == id), None)

    def lose_exceptions(self) -> None:
        """An exception to what suits lasts only as long as the situation (D5.3)."""
        for trait in self.traits:
            trait.excepted = False

    def move_on(self, step: ChallengeStep) -> None:
        """A new step is a new occasion, so a tap meant for the last one is refused."""
        self.steps.clear()
        self.steps.push(step)
