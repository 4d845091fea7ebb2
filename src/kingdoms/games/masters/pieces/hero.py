"""A hero, as saved. Whatever can be worked out from this is in `rules.sums`."""

from enum import StrEnum
from typing import Literal, NamedTuple

from pydantic import Field

from kingdoms.engine import Seat, Stack
from kingdoms.engine.saved import Saved
from kingdoms.games.masters.lore.growth import STARTING_HEALTH, Stat
from kingdoms.games.masters.pieces.boards import Place
from kingdoms.games.masters.pieces.celestial import Ascent
from kingdoms.games.masters.pieces.news import News
from kingdoms.games.masters.pieces.plaid import Plaid
from kingdoms.games.masters.pieces.steps import HeroStep, Roaming

Bag = dict[str, int]
"""How many of each good, gold included. Never holds a zero."""
Creature = Literal["dwarf", "elves", "wizard"]
"""Those for whom a hero may choose to flip."""
RiderAnswer = Literal["ask", "give", "fight"]
BossAnswer = Literal["ask", "known", "fight"]


class Slot(StrEnum):
    MAIN_HAND = "main_hand"
    OFF_HAND = "off_hand"
    HELMET = "helmet"
    CHEST_PLATE = "chest_plate"
    LEGGINGS = "leggings"
    GAUNTLETS = "gauntlets"
    LEFT_RING = "left_ring"
    RIGHT_RING = "right_ring"


class Beat(NamedTuple):
    """One thing that happened, and the flips that decided it, if any did (M0.1)."""

    coins: str
    text: str


class Aura(NamedTuple):
    power: int
    last_turn: int


class Clan(NamedTuple):
    id: int
    name: str


class Habits(Saved):
    """Standing answers (M0.7). The limits are percentages of full health."""

    drink_below: int = 40
    stop_below: int = 30
    rest_below: int = 0
    dig_for: Literal["gold", "agates"] = "gold"
    seek: list[Creature] = Field(default_factory=list)
    riders: RiderAnswer = "ask"
    bosses: BossAnswer = "ask"
    whole_book: bool = False


class Calendar(Saved):
    """A hero's own time (M0.3), and when each wait ends. Days count from 0."""

    minute: int = 0
    dwarf_minute: int = 0
    elves_turn: int = 10
    riders_day: int = 3
    wizard_day: int = 0
    castle_day: int = 0
    mining_turn: int = 0
    naming_turn: int = 1
    ferry_minute: int = 0


class Hero(Saved):
    seat: Seat
    name: str
    people: str
    home: Place
    place: Place
    stats: dict[Stat, int]
    points: int = 0
    level: int = 0
    experience: int = 0
    """Towards the next level."""
    vigour: int = STARTING_HEALTH
    """Maximum health without gear."""
    health: int = STARTING_HEALTH

    worn: dict[Slot, str] = Field(default_factory=dict)
    pack: Bag = Field(default_factory=dict)
    house: Bag = Field(default_factory=dict)
    chests: dict[str, Bag] = Field(default_factory=dict)
    """What waits where the hero fell, by the square's key."""
    big_pack: bool = False
    shield_shattered: bool = False
    auras: dict[str, Aura] = Field(default_factory=dict)

    turns: int = 0
    kills: int = 0
    bosses: int = 0
    """How many have appeared in the wild."""
    crossings: int = 0
    edges: dict[str, int] = Field(default_factory=dict)
    """The edge last touched on each axis of this board."""
    hideout_crossing: int | None = None
    """While hunting the Riders: the crossing at which the next flip is due."""
    meetings: dict[str, int] = Field(default_factory=dict)
    karma: dict[str, int] = Field(default_factory=dict)
    """By cause, besides those that `karma` reads from deeds."""
    deeds: dict[str, int] = Field(default_factory=dict)
    """How many times each thing was done."""
    firsts: dict[str, int] = Field(default_factory=dict)
    """The day of each of `lore.firsts`, and on which each chapter began, in order."""
    foes: dict[str, int] = Field(default_factory=dict)
    """Each species that was met, with how many were beaten."""
    chapter: int = 0
    """The furthest that has been announced."""
    plain_moves: int = 0
    """Since the road last showed something new."""
    wayside: int = 0
    """How many of `lore.wayside` they have seen."""
    pages: list[str] = Field(default_factory=list)
    """Those of the Book that have been announced."""
    clan: Clan | None = None
    plaid: Plaid | None = None
    realm: int | None = None
    on_cloud: bool = False
    companion: str | None = None
    """The weapon of the Freed Mind who travels with them (M12.7)."""
    ascent: Ascent = Field(default_factory=Ascent)

    calendar: Calendar = Field(default_factory=Calendar)
    habits: Habits = Field(default_factory=Habits)
    steps: Stack[HeroStep] = Field(default_factory=Stack[HeroStep])
    lately: list[Beat] = Field(default_factory=list)
    """The coins still lying on the table from the last move."""
    news: list[News] = Field(default_factory=list)
    alarm: str = ""
    """What needs the player, since their last move. A sleep or an order stops for it (M0.7)."""

    @property
    def gold(self) -> int:
        return self.pack.get("gold", 0)

    @property
    def at_home(self) -> bool:
        return self.place == self.home

    @property
    def is_roaming(self) -> bool:
        return type(self.steps.top) is Roaming
