"""The character sheet (C1.2)."""

from pydantic import BaseModel, Field

from kingdoms.engine import Seat, named
from kingdoms.games.court.pieces.gear import Goods, Kind
from kingdoms.games.court.pieces.skills import Attribute, House, Skill
from kingdoms.games.court.pieces.wounds import Severity, Wound

MOST_AMBITIONS = 5


class Ambition(BaseModel):
    number: int
    text: str
    involves: str = ""
    revealed: bool = False
    award: int | None = None
    """The prestige that it earned, once achieved."""


class Grudge(BaseModel):
    """A ready character's ambition that waits for its rival to be played."""

    rival: int
    text: str


class Character(BaseModel):
    id: str
    seat: Seat | None = None
    """None for those whom the GM runs."""
    player: str = ""
    """Who made them, if a player did. Only these characters can win."""
    name: str
    role: str
    house: House | None = None
    role_skills: list[Skill] = Field(default_factory=list)
    attributes: dict[Attribute, int]
    ranks: dict[Skill, int]
    traits: str = ""
    picture: str = ""
    relationships: dict[str, str] = Field(default_factory=dict)
    """By the other character's id."""
    ambitions: list[Ambition] = Field(default_factory=list)
    ambitions_written: int = 0
    prestige: int = 0
    wealth: int = 0
    carried: dict[str, int] = Field(default_factory=dict)
    """How many of each ware, apart from those in `readied`."""
    readied: dict[Kind, str] = Field(default_factory=dict)
    wounds: list[Wound] = Field(default_factory=list)
    wounds_taken: int = 0
    turns_left: int = 0
    dead: bool = False
    outfitting: bool = False
    """New, and free to shop while the market is closed."""
    bought: dict[str, int] | None = None
    """What a newcomer has bought and not returned. None where no count is kept."""
    replaced: bool = False
    """Their player had made someone new before giving up their characters."""
    assassins_hired: int = 0
    unseen: bool = False
    """Known to the GM alone."""
    errand: str = ""
    """What an assassin was hired for."""
    first_id: str = ""
    """The id that they had while unseen."""
    given_name: str = ""
    """The name that the table gave them, until someone types another."""

    wants: str = ""
    hides: str = ""
    """What one of the GM's characters wants, and their secret. Known to the GM alone."""
    page: int | None = None
    """The page of the binder that a ready character was taken from."""
    grudges: list[Grudge] = Field(default_factory=list)

    def call(self, name: str) -> None:
        self.name = named(self.first_id or self.id, name)

    @property
    def dying(self) -> bool:
        return not self.dead and any(wound.severity is Severity.MORTAL for wound in self.wounds)

    @property
    def known_as(self) -> str:
        """What players may call this character."""
        return "Someone unseen" if self.unseen else self.name

    @property
    def returnable(self) -> list[str]:
        return [id for id in self.carried if self.bought is None or self.bought.get(id)]

    def count_purchase(self, ware: str, change: int) -> None:
        if self.bought is not None:
            self.bought[ware] = self.bought.get(ware, 0) + change

    def receive(self, goods: Goods) -> None:
        self.wealth += goods.pounds
        if goods.ware:
            self.pack(goods.ware.id)

    def part_with(self, goods: Goods) -> None:
        self.wealth -= goods.pounds
        if goods.ware:
            self.unpack(goods.ware.id)

    def pack(self, ware: str) -> None:
        self.carried[ware] = self.carried.get(ware, 0) + 1

    def unpack(self, ware: str) -> None:
        self.carried[ware] -= 1
        if not self.carried[ware]:
            del self.carried[ware]

    def stow(self, slot: Kind) -> None:
        if slot in self.readied:
            self.pack(self.readied.pop(slot))
