"""The Kingdom's sheet and the characters' sheets."""

from dataclasses import dataclass, field
from enum import StrEnum

from pydantic import BaseModel

from kingdoms.engine import Limit

MOST_LOCATIONS = Limit("kingdom.locations", 100, lowest=30)
MOST_SUPPORTING = Limit("kingdom.supporting_characters", 200)


class Role(StrEnum):
    POWER = "power"
    PERSPECTIVE = "perspective"
    TOUCHSTONE = "touchstone"

    @property
    def label(self) -> str:
        return ROLE_LABELS[self]


ROLE_LABELS = {role: role.capitalize() for role in Role}


class Outlook(StrEnum):
    WISH = "wish"
    FEAR = "fear"

    @property
    def lead(self) -> str:
        """What a character does who has it, up to the words that their player supplies."""
        return "wishes the Kingdom would" if self is Outlook.WISH else "fears the Kingdom will"


@dataclass(slots=True, kw_only=True)
class WishOrFear:
    outlook: Outlook
    text: str


@dataclass(slots=True, kw_only=True)
class Bond:
    to: int
    """The id of the character who sat to the left when it was made."""
    text: str


@dataclass(slots=True, kw_only=True)
class Character:
    id: int
    role: Role
    role_gained_in_turn: int = 0
    role_gained_after_scene: int = 0
    """How many scenes had begun by then."""
    name: str = ""
    about: str = ""
    locations: list[int] = field(default_factory=list)
    wish_or_fear: WishOrFear | None = None
    issue: str = ""
    bond: Bond | None = None
    pawn_of: str = ""


class SupportingCharacter(BaseModel):
    name: str
    about: str


@dataclass(slots=True, kw_only=True)
class KingdomSheet:
    name: str = ""
    concept: str = ""
    threats: list[str] = field(default_factory=list)
    locations: list[str] = field(default_factory=list)
    supporting: list[SupportingCharacter] = field(default_factory=list)


def alike(one: str, other: str) -> bool:
    """The same words, ignoring case and spacing."""
    return "".join(one.casefold().split()) == "".join(other.casefold().split())
