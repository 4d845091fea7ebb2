"""What the templates of a kingdom use: its tables, its land on the map, and its panorama."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

from markupsafe import Markup
from pydantic_core import to_json

from kingdoms.games.masters.lore import realm as lore
from kingdoms.games.masters.lore.realm import Job
from kingdoms.games.masters.page.mapping import SQUARE
from kingdoms.games.masters.pieces.boards import DIRECTIONS, Place, place_of
from kingdoms.games.masters.pieces.realm import block_at, squares_from
from kingdoms.games.masters.rules.celestial.blessing import FRAUD, FRAUD_KARMA
from kingdoms.games.masters.rules.creatures.riders import KARMA_A_HALF_STONE
from kingdoms.games.masters.rules.creatures.wizards import WIZARD_KARMA
from kingdoms.games.masters.rules.karma import DEEDS, KILLINGS, LEARNED, WAYS, most_at_no_cost
from kingdoms.games.masters.rules.realm.land import blocks_left
from kingdoms.games.masters.rules.realm.morale import zeal
from kingdoms.games.masters.rules.realm.stores import amount
from kingdoms.games.masters.view.domains import Domain, Site
from kingdoms.games.masters.view.war import RivalView
from kingdoms.games.masters.view.world import Listing

_SKYLINE, _CROWD = 9, 18
"""How many buildings and villagers the panorama has room for."""
_EDGES = {"north": "M{x} {y}h1", "east": "M{r} {y}v1", "south": "M{x} {b}h1", "west": "M{x} {y}v1"}


def decree(move: str, /, **fields: Any) -> Markup:
    """Attributes that make a ruler's move. They read no offer, so the page stays as it is while
    the hero walks and fights, and a tap at the wrong time is told why."""
    return Markup('data-does="{}" data-fields="{}"').format(move, to_json(fields).decode())


@lru_cache(maxsize=256)
def outline(blocks: tuple[str, ...], board: int) -> tuple[str, str]:
    """SVG paths, in squares, of a kingdom's land on one board and of its border."""
    land = [at for key in blocks for at in block_at(place_of(key)) if at.board == board]
    inside = set(land)
    border = [
        _EDGES[way].format(x=x, y=y, r=x + 1, b=y + 1)
        for _, x, y in land
        for way, (across, down) in DIRECTIONS.items()
        if (board, x + across, y + down) not in inside
    ]
    return "".join(f"M{x} {y}h1v1h-1z" for _, x, y in land), "".join(border)


def neighbours_homes(roll: Sequence[Listing], me: str, board: int) -> frozenset[Place]:
    """Those on this board that the reader does not share (M10.1)."""
    keys = {hero.home for hero in roll} - {hero.home for hero in roll if hero.seat == me}
    return frozenset(home for home in map(place_of, keys) if home.board == board)


def for_sale(
    board: int, rows: tuple[str, ...], domains: Sequence[Domain], homes: frozenset[Place]
) -> Sequence[Place]:
    claimed = tuple(place_of(key) for domain in domains for key in domain.blocks)
    return blocks_left(Place(board, 0, 0), rows, claimed, homes)


def box(key: str, width: int = 1, height: int = 1, inset: int = 0) -> Markup:
    """The attributes that lay a shape over squares of the map."""
    _, x, y = place_of(key)
    return Markup(
        f'x="{x * SQUARE + inset}" y="{y * SQUARE + inset}" '
        f'width="{width * SQUARE - 2 * inset}" height="{height * SQUARE - 2 * inset}"'
    )


def characters(rivals: Mapping[str, RivalView]) -> dict[int, str]:
    """Of each rival, by its kingdom's id, which gives its land a colour."""
    return {int(party[1:]): rival.character for party, rival in rivals.items()}


def underfoot(domains: Sequence[Domain], key: str) -> tuple[str, str] | None:
    """The names of the kingdom that holds a square, and of the building on it, if any."""
    at = place_of(key)
    for domain in domains:
        if any(at in block_at(place_of(corner)) for corner in domain.blocks):
            sites = (
                s for s in domain.sites if at in squares_from(place_of(s.corner), s.width, s.height)
            )
            return domain.name, next((site.name for site in sites), "")
    return None


def skyline(sites: Sequence[Site]) -> Iterator[tuple[Site, int]]:
    """The newest buildings, each with its place to either side of the ruler's house."""
    for n, site in enumerate(sites[-_SKYLINE + 1 :]):
        yield site, (n // 2 + 1) * (-1 if n % 2 else 1)


def crowd(people: Mapping[Job, int]) -> list[Job]:
    """Villagers to draw: all of a few, and otherwise some of each job, in proportion."""
    everyone = max(sum(people.values()), _CROWD)
    return [job for job, n in people.items() if n for _ in range(max(n * _CROWD // everyone, 1))]


TEMPLATE_VALUES: dict[str, Any] = {
    "KARMA_DEEDS": DEEDS,
    "KILLINGS": KILLINGS,
    "FRAUD": FRAUD,
    "FRAUD_KARMA": FRAUD_KARMA,
    "LEARNED": LEARNED,
    "KARMA_WAYS": dict(WAYS),
    "KARMA_A_HALF_STONE": KARMA_A_HALF_STONE,
    "WIZARD_KARMA": WIZARD_KARMA,
    "JOBS": {
        Job.BUILDER: "Each raises a square a day.",
        Job.FARMER: "With a well, each feeds ten soldiers.",
        Job.WORKER: "Each industry needs one.",
        Job.SOLDIER: "Every ten make a flip in war.",
        Job.SAILOR: "A soldier who crews a ship.",
    },
    "STANCES": {
        "offensive": (
            "Morale never falls under 55.",
            "Waits are 2 days longer, and Charisma is 20% lower.",
            "Any kingdom may bring you to war, and peaceful ones will not trade.",
        ),
        "neutral": (
            "Monsters leave 5 more gold.",
            "Troops need no pay in peace.",
            "You trade with all, and can host a deal between opposites.",
        ),
        "peaceful": (
            "Waits are a day shorter, and troops never need pay.",
            "Monsters leave 5 less gold. Those in caves have 2 less attack, and Dark Riders 3.",
            "Elves always welcome you. Dwarfs ask 1500 for tier 2 gems and 8000 for the pick.",
        ),
    },
    "box": box,
    "characters": characters,
    "crowd": crowd,
    "decree": decree,
    "for_sale": for_sale,
    "in_store": amount,
    "most_at_no_cost": most_at_no_cost,
    "neighbours_homes": neighbours_homes,
    "outline": outline,
    "realm_lore": lore,
    "skyline": skyline,
    "underfoot": underfoot,
    "zeal": zeal,
}
