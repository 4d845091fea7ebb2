"""Traits and their ranks (D1.3)."""

from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from kingdoms.engine import Limit, Name, named

MOST_TRAITS = Limit("duel-dice.traits", 60, highest=60)
MOST_RANKS = 10


class Situation(StrEnum):
    COMBAT = "combat"
    SOCIAL = "social"
    OTHER = "other"

    @property
    def phrase(self) -> str:
        return {
            Situation.COMBAT: "combat",
            Situation.SOCIAL: "a social situation",
            Situation.OTHER: "a situation that is neither combat nor social",
        }[self]


SITUATIONS = {situation: situation.capitalize() for situation in Situation}


class Kind(StrEnum):
    PROFESSION = "profession"
    MANEUVER = "maneuver"
    TECHNIQUE = "technique"
    OTHER = "other"


class Rank(StrEnum):
    READY = "ready"
    SPENT = "spent"
    EXHAUSTED = "exhausted"

    @property
    def label(self) -> str:
        return "ready" if self is Rank.READY else self.capitalize()


RankCount = Annotated[int, Field(ge=1, le=MOST_RANKS)]
Situations = Annotated[list[Situation], Field(max_length=len(Situation))]


class WrittenTrait(BaseModel):
    """A Trait as a player writes it down."""

    model_config = ConfigDict(extra="forbid", strict=False)

    name: Name = Field(title="Trait")
    ranks: RankCount = Field(title="Ranks")
    kind: Kind = Field(default=Kind.OTHER, title="Kind")
    suits: Situations = Field(default_factory=lambda: list(Situation), title="Suits")


class Trait(BaseModel):
    id: int
    name: str
    kind: Kind
    suits: list[Situation]
    ranks: list[Rank]
    excepted: bool = False
    """The Storyguide allows one refresh although the Trait does not suit (D5.3)."""

    def call(self, name: str) -> None:
        self.name = named(f"trait-{self.id}", name)

    def suited_to(self, situation: Situation) -> bool:
        """In a social situation the book itself decides for two kinds (D5.3)."""
        if situation is Situation.SOCIAL and self.kind in {Kind.PROFESSION, Kind.MANEUVER}:
            return self.kind is Kind.PROFESSION
        return situation in self.suits

    def turn(self, was: Rank, now: Rank) -> None:
        """Change one rank, if there is such a one. Ranks wear from the right."""
        places = [place for place, rank in enumerate(self.ranks) if rank is was]
        if places:
            self.ranks[places[0 if now is Rank.READY else -1]] = now

    def recover(self, worn: Rank) -> None:
        self.ranks = [Rank.READY if rank is worn else rank for rank in self.ranks]
