"""A battle or duel in progress. It belongs to the world, since several heroes may be in it."""

from enum import StrEnum

from pydantic import Field

from kingdoms.engine import Seat
from kingdoms.engine.saved import Saved
from kingdoms.games.masters.lore.foes import Breed
from kingdoms.games.masters.pieces.hero import Bag


class Cause(StrEnum):
    WILD = "wild"
    """It came by a flip, so a tent can replace it."""
    CHOSEN = "chosen"
    CASTLE = "castle"
    HIDEOUT = "hideout"
    DUEL = "duel"


class Foe(Saved):
    breed: Breed
    species: str
    name: str
    tripled: Breed | None = None
    """The flipped foe whose health a boss triples, under that option."""
    attack: int = 0
    health: int = 0
    most_health: int = 0
    experience: int = 0
    maimed: bool = False


class Fighter(Saved):
    """What one hero has used and gained in this battle."""

    rounds: int = 0
    attacks: int = 0
    skill_used: bool = False
    threw: bool = False
    edge: int = 0
    """What a skill adds to the next normal or critical attack."""
    runes: dict[str, int] = Field(default_factory=dict)
    engaged: bool = False
    """Whether they have begun a round against the present foe."""
    dodged: bool = False
    maimed: bool = False
    fights_on_to: int | None = None
    """Under an order to fight on: the health below which it stops."""
    stake: Bag = Field(default_factory=dict)


class Battle(Saved):
    id: int
    cause: Cause
    fighters: dict[Seat, Fighter]
    """In the order of their next rounds."""
    foe: Foe | None = None
    """None in a duel."""
    to_come: int = 0
    """How many more of the same foe wait their turn."""
    room: int = 0
    """How many rooms of the castle lie behind it."""
    rounds: int = 0
    begun: bool = False

    def rival_of(self, seat: Seat) -> Seat:
        return next(other for other in self.fighters if other != seat)
