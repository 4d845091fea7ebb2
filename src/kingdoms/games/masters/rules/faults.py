"""What must be true of every state. Tests ask after each move."""

from collections import Counter
from collections.abc import Iterator

from kingdoms.games.masters.lore.goods import GOODS, POCKETS
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.rules import sums
from kingdoms.games.masters.rules.carrying import carried, limit
from kingdoms.games.masters.rules.celestial import course as celestial
from kingdoms.games.masters.rules.realm import faults as realms
from kingdoms.games.masters.rules.war import course as war
from kingdoms.games.masters.state import World

_WEAPON_POCKETS = ("main weapons", "small weapons")


def _hero_faults(game: World, hero: Hero) -> Iterator[str]:
    if not 0 < hero.health <= sums.most_health(game, hero):
        yield f"has {hero.health} health"
    for bag in (hero.pack, hero.house, *hero.chests.values()):
        yield from (f"has {n} of {good}" for good, n in bag.items() if n < 1 or good not in GOODS)
    for pocket in POCKETS:
        shared = _WEAPON_POCKETS if pocket == "main weapons" else (pocket,)
        if sum(carried(hero, each) - limit(hero, each) for each in shared) > 0:
            yield f"carries too many {pocket}"
    if not game.boards[hero.place.board].holds(hero.place.x, hero.place.y):
        yield "is off the board"


def faults(game: World) -> Iterator[str]:
    for hero in game.heroes.values():
        yield from (f"{hero.name} {fault}" for fault in _hero_faults(game, hero))
    fighting = {(b.id, h.seat) for h in game.heroes.values() if (b := game.battle_of(h))}
    if fighting != {(b.id, seat) for b in game.battles.values() for seat in b.fighters}:
        yield "Battles and heroes disagree about who is fighting"
    if 1 in Counter(hero.clan for hero in game.heroes.values() if hero.clan).values():
        yield "A clan has one member"
    yield from realms.faults(game)
    yield from war.faults(game)
    yield from celestial.faults(game)
