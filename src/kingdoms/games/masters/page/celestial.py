"""What the templates of the Celestial Realm use."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, get_args
from urllib.parse import quote

from kingdoms.games.masters.lore import pets
from kingdoms.games.masters.lore.firsts import FIRSTS, First
from kingdoms.games.masters.lore.hall import REGIONS
from kingdoms.games.masters.lore.road import CHAPTER_OF, CHAPTERS
from kingdoms.games.masters.lore.wheel import PATHS, VIRTUES, virtue_at
from kingdoms.games.masters.pieces.boards import place_of
from kingdoms.games.masters.pieces.hall import Charge, Division, Throne
from kingdoms.games.masters.pieces.plaid import DYES, SETT, Plaid
from kingdoms.games.masters.pieces.realm import block_at
from kingdoms.games.masters.rules.karma import stance_at
from kingdoms.games.masters.view.domains import Domain

_PICTURES = {
    "battle": "slime",
    "weapon": "i-sword",
    "level": "hero",
    "cave": "cave",
    "habit": "i-flag",
    "armour": "i-helmet",
    "elves": "elf",
    "boss": "ogre",
    "seasoned": "wolf",
    "dwarf": "dwarf",
    "ring_made": "i-ring",
    "outpost": "pennant",
    "clever": "i-rune",
    "jewels": "i-gem",
    "renown": "hero",
    "villager": "v-builder",
    "mine": "vein",
    "land": "trees",
    "castle": "castle",
    "geologist": "vein",
    "wits": "i-rune",
    "dwarfs": "dwarf",
    "pick": "i-pick",
    "stones": "stone",
    "book": "wizard",
    "pipe": "wizard",
    "ring": "i-ring",
    "gate": "time-gate",
    "hall": "isle",
    "spirit_gate": "spirit-gate",
    "rune": "i-rune",
    "offering": "spirit-gate",
    "blessing": "spirit",
    "newcomer": "red-cap",
    "pet": "pet-cat",
    "food": "flowers",
    "tracks": "tracks",
    "trapper": "hut",
    "fee": "i-gem",
    "catch": "pet-cat",
    "meeting": "hero",
    "gift": "pet-cat",
    "shrine": "shrine",
    "vow": "wheel",
    "wheel": "wheel",
}
"""A symbol for each step of the road."""


class Isles(NamedTuple):
    columns: int
    rows: int
    placed: list[tuple[str, Throne, int, int]]
    """Each kingdom by its seat, with its column and row from the top left."""


def isles(thrones: Mapping[str, Throne]) -> Isles:
    columns, rows = [t.column for t in thrones.values()], [t.row for t in thrones.values()]
    left, top = min(columns), min(rows)
    placed = [(seat, t, t.column - left, t.row - top) for seat, t in thrones.items()]
    return Isles(max(columns) - left + 1, max(rows) - top + 1, placed)


def lands_on(domains: Iterable[Domain], board: int) -> set[tuple[int, int]]:
    corners = (place_of(key) for domain in domains for key in domain.blocks)
    return {(at.x, at.y) for corner in corners if corner.board == board for at in block_at(corner)}


def road_taken(firsts: Mapping[str, int]) -> list[tuple[str, int, list[tuple[First, int]]]]:
    """Each chapter's title and first day, with what the hero first did in it. Days count from 1."""
    chapters: list[tuple[str, int, list[tuple[First, int]]]] = []
    for key, day in firsts.items():
        if key.startswith("chapter_"):
            chapters.append((CHAPTERS[int(key.removeprefix("chapter_")) - 1].title, day + 1, []))
        elif chapters and not key.startswith(("mined_", "stone_", "earned_plaid")):
            chapters[-1][2].append((FIRSTS[key], day + 1))
    return chapters


def as_file(plaid: Plaid) -> str:
    """An address that holds the picture itself, so that saving it asks nothing of the server."""
    return f"data:image/svg+xml,{quote(plaid.picture)}"


TEMPLATE_VALUES: dict[str, Any] = {
    "CHARGES": get_args(Charge),
    "DIVISIONS": get_args(Division),
    "DYES": DYES,
    "PATHS": PATHS,
    "REGIONS": REGIONS,
    "SETT": SETT,
    "CHAPTERS": CHAPTERS,
    "CHAPTER_OF": CHAPTER_OF,
    "STEP_PICTURES": _PICTURES,
    "VIRTUES": VIRTUES,
    "road_taken": road_taken,
    "as_file": as_file,
    "isles": isles,
    "lands_on": lands_on,
    "pets": pets,
    "stance_at": stance_at,
    "virtue_at": virtue_at,
}
