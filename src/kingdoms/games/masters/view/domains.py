"""Every kingdom's land and buildings, as the map shows them to all."""

from functools import lru_cache
from typing import NamedTuple

from kingdoms.engine import Seat
from kingdoms.games.masters.lore.realm import Purpose
from kingdoms.games.masters.pieces.realm import Building
from kingdoms.games.masters.state import World


class Site(NamedTuple):
    id: int
    purpose: Purpose
    name: str
    corner: str
    width: int
    height: int
    built: int

    @property
    def is_finished(self) -> bool:
        return self.built == self.width * self.height


class Domain(NamedTuple):
    id: int
    name: str
    ruler: Seat | None
    blocks: tuple[str, ...]
    """The top left square of each 2 by 2."""
    sites: tuple[Site, ...]


# Land seldom changes, and pages compare the same objects fastest.
_domain = lru_cache(maxsize=1024)(Domain)


def site(b: Building) -> Site:
    return Site(b.id, b.purpose, b.name, b.corner.key, b.width, b.height, b.built)


def domains(game: World) -> list[Domain]:
    return [
        _domain(
            r.id, r.name, r.ruler, tuple([b.key for b in r.blocks]), tuple(map(site, r.buildings))
        )
        for r in game.realms.values()
    ]
