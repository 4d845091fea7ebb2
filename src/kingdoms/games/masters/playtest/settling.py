"""A home, and land by the cave, where a miner needs healing most (M9.1, M10.1)."""

from kingdoms.games.masters.lore.realm import BLOCK_PRICE
from kingdoms.games.masters.pieces.boards import Ground, Place, place_of
from kingdoms.games.masters.pieces.realm import block_at
from kingdoms.games.masters.playtest.growing import earn
from kingdoms.games.masters.playtest.outlook import Choice, Outlook, do
from kingdoms.games.masters.view.world import MastersView

HEROES_A_BOARD = 4
"""Each needs two blocks or so, and rivals need some too."""


def _is_crowded(view: MastersView) -> bool:
    newest = view.lands[-1].id
    return sum(place_of(hero.home).board == newest for hero in view.figures) >= HEROES_A_BOARD


def move_in(view: MastersView, name: str) -> Choice | None:
    """On the newest board. If that is crowded, someone will draw another."""
    home = Place(view.lands[-1].id, 0, 0)
    return None if _is_crowded(view) else do("make_hero", name=name, home=home.key)


def make_room(me: Outlook) -> Choice | None:
    if not _is_crowded(me.view):
        return None
    return me.plainly("draw_board", name=f"March {len(me.view.lands)}")


def _block_by_the_cave(me: Outlook) -> Place | None:
    view = me.view
    land = next(land for land in view.lands if land.id == place_of(view.landmarks["home"]).board)
    span = range(len(land.rows))
    grounds = {Place(land.id, x, y): land.rows[y][x] for y in span for x in span}
    taken = {
        at for domain in view.domains for key in domain.blocks for at in block_at(place_of(key))
    }
    taken |= {place_of(hero.home) for hero in view.figures}
    for_sale = {at for at, ground in grounds.items() if ground != Ground.STORE} - taken
    cave = next(at for at, ground in grounds.items() if ground == Ground.CAVE)
    corners = (corner for corner in grounds if for_sale.issuperset(block_at(corner)))
    return min(corners, key=lambda at: min(map(cave.steps_to, block_at(at))), default=None)


def _claim(me: Outlook, **fields: str) -> Choice | None:
    if not (corner := _block_by_the_cave(me)):
        return None
    return earn(me, BLOCK_PRICE) or do("claim_land", at=corner.key, **fields)


def found_a_kingdom(me: Outlook) -> Choice | None:
    return None if me.view.realm else _claim(me, name=f"{me.hero.name}’s Vale")


def clear_a_plot(me: Outlook) -> Choice | None:
    """Nothing, while there is a square to build on."""
    return None if me.realm.plots else _claim(me)
