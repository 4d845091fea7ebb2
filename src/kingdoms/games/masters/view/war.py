"""What a player sees of war and treaties."""

from pydantic import BaseModel

from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.state import World


class WarView(BaseModel):
    """What everybody sees."""


class OwnWarView(BaseModel):
    """The reader's own part."""


def public_war(game: World) -> WarView:
    return WarView()


def own_war(game: World, hero: Hero) -> OwnWarView | None:
    return None
