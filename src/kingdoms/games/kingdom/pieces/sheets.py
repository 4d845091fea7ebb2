"""The Kingdom's sheet and the characters' sheets."""

from enum import StrEnum

from pydantic import BaseModel, Field

from kingdoms.engine.limits import Limit

MOST_LOCATIONS = Limit("kingdom.locations", 100, lowest=30)
MOST_SUPPORTING = Limit("kingdom.supporting_characters", 200)


class Role(StrEnum):
    POWER = "power"
    PERSPECTIVE = "perspective"
    TOUCHSTONE = "touchstone"

    @property
    def label(self) -> str:
        return self.capitalize()


class Outlook(StrEnum):
    WISH = "wish"
    FEAR = "fear"


class WishOrFear(BaseModel):
    outlook: Outlook
    text: str


class Bond(BaseModel):
    to: int
    """The id of the character who sat to the left when it was made."""
    text: str


class Character(BaseModel):
    id: int
    role: Role
    role_gained_in_turn: int = 0
    role_gained_after_scene: int = 0
    """How many scenes had begun by then."""
    name: str = ""
    about: str = ""
    locations: list[int] = Field(default_factory=list)
    wish_or_fear: WishOrFear | None = None
    issue: str = ""
    bond: Bond | None = None
    pawn_of: str = ""


class SupportingCharacter(BaseModel):
    name: str
    about: str


class KingdomSheet(BaseModel):
    name: str = ""
    concept: str = ""
    threats: list[str] = Field(default_factory=list)
    locations: list[str] = Field(default_factory=list)
    supporting: list[SupportingCharacter] = Field(default_factory=list)


def alike(one: str, other: str) -> bool:
    """The same words, ignoring case and spacing."""
    return "".join(one.casefold().split()) == "".join(other.casefold().split())
