"""A kingdom, as saved. Its dates count its own days, so it can change rulers (M10 to M13)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from kingdoms.engine import Seat
from kingdoms.engine.saved import Saved
from kingdoms.games.masters.lore.realm import (
    BASE_QUALITY,
    COURSES,
    Graduate,
    Invention,
    Job,
    Product,
    Purpose,
    Rations,
    Training,
)
from kingdoms.games.masters.pieces.boards import Place

Rating = Annotated[int, Field(ge=1, le=10)]
Seeks = Literal["harmony", "wisdom", "knowledge"]


@lru_cache(maxsize=4096)
def _corners_around(place: Place) -> frozenset[Place]:
    """Of every block that would hold this square."""
    return frozenset(block_at(Place(place.board, place.x - 1, place.y - 1)))


@lru_cache(maxsize=4096)
def block_at(corner: Place) -> tuple[Place, ...]:
    """The 2 by 2 whose top left square this is."""
    board, x, y = corner
    return corner, Place(board, x + 1, y), Place(board, x, y + 1), Place(board, x + 1, y + 1)


@lru_cache(maxsize=4096)
def squares_from(corner: Place, width: int, height: int) -> tuple[Place, ...]:
    board, x, y = corner
    return tuple(Place(board, x + a, y + d) for d in range(height) for a in range(width))


class University(Saved):
    graduated: int = 0
    opened: int = 0
    """The day on which it was finished."""
    since: int = 0
    """The day of its last graduate."""
    choice: Graduate | None = None
    """Whom it gives once its course is run."""


class Industry(Saved):
    product: Product
    grade: int = BASE_QUALITY
    """The quality that the next fee will pay for, or 0 to let it stop."""
    paid_grade: int = 0
    paid_until: int = 0
    worked: int = 0
    """Days put into the next batch."""


class Building(Saved):
    id: int
    purpose: Purpose
    name: str
    corner: Place
    width: int = 1
    height: int = 1
    built: int = 0
    """How many of its squares stand."""
    university: University | None = None
    industry: Industry | None = None

    @property
    def size(self) -> int:
        return self.width * self.height

    @property
    def is_finished(self) -> bool:
        return self.built == self.width * self.height

    @property
    def squares(self) -> tuple[Place, ...]:
        return squares_from(self.corner, self.width, self.height)


class Lesson(Saved):
    kind: Training
    subject: str
    ends: int


class Unit(Saved):
    name: str
    size: int = 0
    trained: dict[Training, str] = Field(default_factory=dict)
    """What was learned, by its kind."""
    lesson: Lesson | None = None


class Army(Saved):
    units: list[Unit] = Field(default_factory=lambda: [Unit(name="The main body")])
    """Every soldier and sailor is in one. Recruits join the first."""
    arms: dict[Product, int] = Field(default_factory=dict)
    """Military goods that were issued, and so keep (M13.5)."""
    paid_on: int = 0
    """The last pay day, whether or not it was met."""
    unpaid: bool = False
    hungry_days: int = 0
    dined_well: bool = False


class Batch(Saved):
    product: Product
    count: int
    quality: int
    spoils: int
    """The last day on which it is good."""


class Policy(Saved):
    """The ruler's standing answers (M0.7)."""

    pay: bool = True
    rations: Rations = "reserve"
    issue: bool = True
    recruit: bool = True


class Religion(Saved):
    name: str
    peaceful: bool
    seeks: Seeks
    what_for: str = ""
    goal: str = ""
    commandments: str = ""
    focus: Rating = 5
    tolerance: Rating = 5
    obedience: Rating = 5
    worship: Rating = 5
    sacrifice: Rating = 5
    intent: str = ""
    motto: str = ""
    flaws: list[str] = Field(default_factory=list)
    bird: str = ""
    bird_why: str = ""


class Realm(Saved):
    id: int
    name: str
    ruler: Seat | None
    """None for one that the table runs."""
    treasury: dict[str, int] = Field(default_factory=dict)
    """The purse of a kingdom without a ruler. A ruler pays from their house and pack."""
    karma: dict[str, int] = Field(default_factory=dict)
    """Causes of its own, which stay with it whoever rules."""
    age: int = 0
    """The days that it has lived. Every date below is such an age."""
    born: int = 0
    """The day of its ruler's calendar on which its age was 0."""

    blocks: list[Place] = Field(default_factory=list)
    """The top left square of each 2 by 2."""
    buildings: list[Building] = Field(default_factory=list)
    people: dict[Job, int] = Field(default_factory=lambda: dict.fromkeys(Job, 0))
    army: Army = Field(default_factory=Army)
    graduates: dict[Graduate, int] = Field(default_factory=dict)
    """Never holds a zero."""
    inventions: list[Invention] = Field(default_factory=list)
    inventors: int = 0
    """How many Geniuses have made their invention."""
    stores: list[Batch] = Field(default_factory=list)
    religion: Religion | None = None
    policy: Policy = Field(default_factory=Policy)

    seated: bool = False
    """In the Hall of Time (M15.3)."""
    at_war: bool = False

    searches: int = 0
    """Flips for villagers used today."""
    warned: list[str] = Field(default_factory=list)
    """The present dangers of which the ruler has been told."""
    founded_on: int | None = None
    """When it last founded a university."""

    @property
    def population(self) -> int:
        return sum(self.people.values())

    @property
    def soldiers(self) -> int:
        """Sailors count as soldiers (M10.6)."""
        return self.people[Job.SOLDIER] + self.people[Job.SAILOR]

    @property
    def ships(self) -> int:
        """Those that have a sailor (M10.6)."""
        return min(self.army.arms.get(Product.SHIPS, 0), self.people[Job.SAILOR])

    @property
    def land(self) -> set[Place]:
        return {square for corner in self.blocks for square in block_at(corner)}

    @property
    def universities(self) -> list[Building]:
        return [each for each in self.buildings if each.university and each.is_finished]

    @property
    def has_agriculture(self) -> bool:
        """M10.7."""
        return self.people[Job.FARMER] > 0 and self.has(Purpose.WELL)

    @property
    def military_graduates(self) -> int:
        return sum([self.graduates.get(each.graduate, 0) for each in COURSES[Purpose.MILITARY]])

    def building(self, id: int) -> Building:
        return next(each for each in self.buildings if each.id == id)

    def owns(self, place: Place) -> bool:
        return not _corners_around(place).isdisjoint(self.blocks)

    def has(self, purpose: Purpose) -> bool:
        return any(each.purpose is purpose and each.is_finished for each in self.buildings)

    def faculties(self) -> Iterator[tuple[Building, University]]:
        return ((b, b.university) for b in self.buildings if b.university and b.is_finished)

    def industries(self) -> Iterator[tuple[Building, Industry]]:
        return ((b, b.industry) for b in self.buildings if b.industry and b.is_finished)
