"""The Hall of Time: the kingdoms seated there, the Wheel, and those who have gone beyond (M15)."""

from typing import Literal, NamedTuple

from pydantic import Field

from kingdoms.engine import Seat, phrase
from kingdoms.engine.saved import Saved
from kingdoms.games.masters.lore.wheel import Virtue, virtue_at
from kingdoms.games.masters.pieces.boards import DIRECTIONS
from kingdoms.games.masters.pieces.pet import Pet
from kingdoms.games.masters.pieces.plaid import Hue, Plaid

Division = Literal["plain", "halved", "quartered", "chevron", "bend"]
Charge = Literal["sun", "moon", "star", "tree", "tower", "wave", "flame", "key"]


class Arms(Saved):
    field: Hue
    division: Division
    charge: Charge

    @property
    def blazon(self) -> str:
        cut = {"plain": "", "chevron": " with a chevron", "bend": " with a bend"}
        return f"a {self.charge} on {self.field}{cut.get(self.division, f', {self.division}')}"


class Shrine(Saved):
    name: str
    saying: str
    arms: Arms
    squares: list[str]
    """The north-west corner first."""

    @property
    def inscription(self) -> str:
        return phrase("The stone of {} says: “{}”", self.name, self.saying)


class Throne(Saved):
    """A kingdom's place in the Hall. It outlasts its master (M15.4)."""

    kingdom: str
    master: str
    column: int
    row: int
    gate: str
    """The square at which visitors arrive."""
    dark: bool
    banished: bool = False
    region: str
    """What it will have become (M15.12)."""
    region_day: int = 0
    shrine: Shrine | None = None

    def touches(self, other: "Throne") -> bool:
        return abs(self.column - other.column) + abs(self.row - other.row) == 1


class Click(NamedTuple):
    avatar: str
    to: int


class Legend(Saved):
    """A hero who has entered Nirvana, as the last page and the chronicle remember them."""

    name: str
    people: str
    level: int
    days: int
    turns: int
    kills: int
    crossings: int
    clicks: int
    karma: int
    blessed: str
    newcomer: str
    pet: Pet | None
    plaid: Plaid | None
    firsts: dict[str, int] = Field(default_factory=dict)
    foes: dict[str, int] = Field(default_factory=dict)
    falls: int = 0


class Hall(Saved):
    thrones: dict[Seat, Throne] = Field(default_factory=dict)
    wheel: int = 0
    """Net clicks since it last went round. Forward is positive."""
    awake: bool = False
    """Whether there has been an Avatar. Until then no virtue is in focus."""
    last_click: Click | None = None
    legends: dict[Seat, Legend] = Field(default_factory=dict)

    @property
    def focus(self) -> Virtue | None:
        """The virtue whose effect every hero and kingdom feels (M15.14)."""
        return virtue_at(self.wheel) if self.awake else None

    def holds(self, seat: Seat) -> bool:
        """Whether this hero's kingdom is in the Hall now."""
        return seat in self.thrones and not self.thrones[seat].banished

    @property
    def seated(self) -> list[Seat]:
        return [seat for seat, throne in self.thrones.items() if not throne.banished]

    def shrine_at(self, square: str) -> Shrine | None:
        shrines = (throne.shrine for throne in self.thrones.values())
        return next((shrine for shrine in shrines if shrine and square in shrine.squares), None)

    def steps_from(self, start: Seat) -> dict[Seat, int]:
        """How many kingdoms lie on the way to each, itself included."""
        steps, reached = {start: 0}, [start]
        for here in reached:
            for seat, throne in self.thrones.items():
                if seat not in steps and throne.touches(self.thrones[here]):
                    steps[seat] = steps[here] + 1
                    reached.append(seat)
        return steps

    def free_places(self) -> dict[tuple[int, int], tuple[str, Throne]]:
        """Each that touches a kingdom, with its direction from the first such (M15.3)."""
        taken = {(throne.column, throne.row) for throne in self.thrones.values()}
        free: dict[tuple[int, int], tuple[str, Throne]] = {}
        for throne in self.thrones.values():
            for direction, (across, down) in DIRECTIONS.items():
                if (place := (throne.column + across, throne.row + down)) not in taken:
                    free.setdefault(place, (direction, throne))
        return free
