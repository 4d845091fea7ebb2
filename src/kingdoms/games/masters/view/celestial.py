"""What a player sees of the Celestial Realm."""

from pydantic import BaseModel

from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.state import World


class CelestialView(BaseModel):
    """What everybody sees."""


class OwnCelestialView(BaseModel):
    """The reader's own part."""


def public_celestial(game: World) -> CelestialView:
    return CelestialView()


def own_celestial(game: World, hero: Hero) -> OwnCelestialView | None:
    return None
