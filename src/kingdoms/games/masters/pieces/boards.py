"""Boards, their squares, and how they lie against each other (M3.1, M9.1)."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from pydantic import Field

from kingdoms.engine.saved import Saved

SMALLEST, LARGEST = 8, 32
COLUMNS = (*ascii_uppercase, *(f"A{letter}" for letter in "ABCDEF"))
DIRECTIONS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

_KEY = re.compile(r"([0-9]{1,3}):([A-Z]{1,2})([0-9]{1,2})")


class Ground(StrEnum):
    """What is on a square, as it is written in a drawing."""

    MEADOW = "."
    FOREST = "f"
    LAKESIDE = "l"
    STORE = "S"
    CAVE = "C"
    CASTLE = "K"
    ROOM = "R"
    FLOOR = "_"
    ORE = "o"
    EXIT = "X"


OPEN_GROUND = frozenset({Ground.MEADOW, Ground.FOREST, Ground.LAKESIDE, Ground.FLOOR})

HOMELAND = (
    "....ff.f",
    "..f..Rff",
    "...S...f",
    "ff.....R",
    "f..lR...",
    "..lll..f",
    ".K.ll.Cf",
    "f...ffff",
)
CAVE = (
    "X_______",
    "____o___",
    "_______o",
    "_o______",
    "________",
    "____o___",
    "_______o",
    "__o_____",
)


class Place(NamedTuple):
    board: int
    x: int
    y: int

    @property
    def square(self) -> str:
        return f"{COLUMNS[self.x]}{self.y + 1}"

    @property
    def key(self) -> str:
        """How moves and views name it: `1:D3` is square D3 of board 1."""
        return _key(self)

    @classmethod
    def read(cls, key: str) -> "Place | None":
        named = _KEY.fullmatch(key)
        if not named or named[2] not in COLUMNS:
            return None
        return cls(int(named[1]), COLUMNS.index(named[2]), int(named[3]) - 1)

    def steps_to(self, other: "Place") -> int:
        """On the same board."""
        return abs(self.x - other.x) + abs(self.y - other.y)


@lru_cache(maxsize=4096)
def place_of(key: str) -> Place:
    place = Place.read(key)
    if place is None:
        raise ValueError(f"{key} names no square")
    return place


def square_of(key: str) -> str:
    """As a sentence names it, without its board's number."""
    return key.partition(":")[2]


@lru_cache(maxsize=4096)
def _key(place: Place) -> str:
    return f"{place.board}:{place.square}"


@lru_cache(maxsize=1024)
def _squares_of(board: int, rows: tuple[str, ...], grounds: tuple[str, ...]) -> tuple[Place, ...]:
    squares = ((x, y, on) for y, row in enumerate(rows) for x, on in enumerate(row))
    return tuple(Place(board, x, y) for x, y, on in squares if on in grounds)


class Berth(NamedTuple):
    """Where a board lies among those of one land. Boards in neighbouring berths are joined."""

    land: int
    column: int
    row: int

    def towards(self, direction: str) -> "Berth":
        across, down = DIRECTIONS[direction]
        return Berth(self.land, self.column + across, self.row + down)


class Sight(Saved):
    """Something that a player named (M3.6, M9.5)."""

    name: str
    about: str = ""


class Board(Saved):
    id: int
    name: str
    rows: tuple[str, ...]
    berth: Berth | None = None
    """None for a cave."""
    joins: dict[str, int] = Field(default_factory=dict)
    """The board in each direction."""
    passages: dict[str, Place] = Field(default_factory=dict)
    """Where each cave mouth, exit and portal leads, by its square."""
    sights: dict[str, Sight] = Field(default_factory=dict)

    @property
    def size(self) -> int:
        return len(self.rows)

    @property
    def is_cave(self) -> bool:
        return self.berth is None

    @property
    def way_out(self) -> Place:
        """A cave's exit. Its other passages are portals."""
        return next(self.find(Ground.EXIT))

    def holds(self, x: int, y: int) -> bool:
        size = len(self.rows)
        return 0 <= x < size and 0 <= y < size

    def find(self, *grounds: str) -> Iterator[Place]:
        return iter(_squares_of(self.id, self.rows, grounds))
