"""A pet, from the wish for one to the day it is given away (M15.8 to M15.10)."""

from typing import Literal

from kingdoms.engine import Seat, phrase
from kingdoms.engine.saved import Saved
from kingdoms.games.masters.lore.pets import Size, Terrain


class FoodRequest(Saved):
    """An agreement that waits for the other hero's signature."""

    to: Seat
    days: int
    gold: int


class Pet(Saved):
    name: str
    animal: str
    size: Size
    terrain: Terrain
    lives: Literal["wild", "tame", "given"] = "wild"

    tracks_minute: int = 0
    """When the next flip for tracks may be made."""
    tracking: bool = False
    """Whether each hour's flip is made as soon as it is due."""
    tracks: str | None = None
    crossings: int = 0
    """Towards the trapper. They count once there are both tracks and food."""
    trapper: str | None = None
    """The square of his hut."""
    hired: bool = False
    catch_day: int = 0
    """The first day of the next try."""
    lying_in_wait: bool = False
    """Whether each day's try is made as soon as it is due."""

    request: FoodRequest | None = None
    fed_day: int = 0
    """The last day whose meals are settled."""
    unfed: int = 0

    @property
    def called(self) -> str:
        return phrase("{} the {}", self.name, self.animal)
