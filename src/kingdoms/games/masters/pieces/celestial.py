"""One hero's way from the time gate to the Wheel (M15). Squares are named by their keys."""

from typing import Literal

from pydantic import Field

from kingdoms.engine import Seat
from kingdoms.engine.saved import Saved
from kingdoms.games.masters.lore.wheel import Feat
from kingdoms.games.masters.pieces.pet import Pet

GATE_STONES = 10


class Gate(Saved):
    place: str
    dark: bool


class Rite(Saved):
    """Task one, honestly (M15.5) or by fraud (M15.6)."""

    spirit_gate: str | None = None
    offered: bool = False
    vigil_minute: int | None = None
    """While back in the kingdom after the offering: when the flip may be made."""
    feigning: bool = False
    feigning_day: int = 0
    """The first day of the fraud's next flip."""
    heads: int = 0


class Newcomer(Saved):
    """Whom the hero brought in (M15.7)."""

    name: str
    people: str = ""
    seat: Seat | None = None
    """None for a novice whom the table keeps."""
    companions: list[Pet] = Field(default_factory=list)


class Vow(Saved):
    """The task that an Avatar has taken on for the next click (M15.13)."""

    feat: Feat | None
    """None for a task in the Avatar's own words."""
    words: str
    agreed: list[Seat] = Field(default_factory=list)
    tally: int | None = None
    """How often the feat had been done when all had agreed. None until they have."""
    attested: list[Seat] = Field(default_factory=list)
    done: bool = False


class Ascent(Saved):
    gate: Gate | None = None
    rite: Rite = Field(default_factory=Rite)
    blessed: Literal["honestly", "by fraud"] | None = None
    inviting: bool = False
    newcomer: Newcomer | None = None
    pet: Pet | None = None
    avatar: bool = False

    in_future: bool = False
    visiting: Seat | None = None
    """Whose kingdom the Avatar last walked to in the Hall, if not their own."""
    met: list[Seat] = Field(default_factory=list)
    vow: Vow | None = None
    clicks: int = 0
    click_day: int = 0
    """The first day of the next click."""

    shrines_read: list[str] = Field(default_factory=list)
    red_cap: str | None = None
    """The name of the hero who brought this one in."""
    companions: list[Pet] = Field(default_factory=list)
    """Given by Avatars."""
