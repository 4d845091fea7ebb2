"""The chance of falling over several battles, by plain rounds (M3.3, M3.4, M4.4, M8.6, M9.5)."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import comb
from typing import NamedTuple

from kingdoms.games.masters.lore import foes
from kingdoms.games.masters.lore.gems import Boon
from kingdoms.games.masters.lore.goods import Kind
from kingdoms.games.masters.lore.growth import Stat
from kingdoms.games.masters.lore.wheel import HARMONY, HARMONY_CALM
from kingdoms.games.masters.pieces.boards import Place
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.rules import sums
from kingdoms.games.masters.rules.carrying import of_kind
from kingdoms.games.masters.rules.movement import STRIDES
from kingdoms.games.masters.state import World

Chances = dict[int, float]
_NEGLIGIBLE = 1e-4
_FAR = 8
"""How many squares each way a square on another board is taken to be."""


class Traveller(NamedTuple):
    health: int
    """With the potions that they would drink."""
    attack: int
    level: int
    ward: int
    dodges: bool

    @classmethod
    def of(cls, game: World, hero: Hero) -> "Traveller":
        potions = of_kind(hero.pack, Kind.POTION) if hero.habits.drink_below else []
        return cls(
            hero.health + sum(potion.power * hero.pack[potion.id] for potion in potions),
            sums.attack(game, hero),
            hero.level,
            sums.boon(hero, Boon.WARD) + (HARMONY_CALM if game.hall.focus is HARMONY else 0),
            bool(sums.boon(hero, Boon.DODGE)),
        )


class Leg(NamedTuple):
    across: int
    down: int
    in_cave: bool


def _nearest(across: int, down: int, coins: str) -> tuple[int, int]:
    """Where an order to travel goes on these coins, as what is left of the way."""
    length, directions = STRIDES[coins]
    steps = range(1, length + 1)
    ends = [(abs(across - n), down) for n in steps if "east" in directions]
    ends += [(across, abs(down - n)) for n in steps if "south" in directions]
    return min(ends, key=lambda left: sum(left) + (0.5 if all(left) else 0))


def _arrivals(across: int, down: int) -> Iterator[float]:
    """The chance of arriving on each turn."""
    walking = {(across, down): 1.0}
    while sum(walking.values()) > _NEGLIGIBLE:
        before, walking = walking, defaultdict(float)
        for left, chance in before.items():
            for coins in STRIDES:
                walking[_nearest(*left, coins)] += chance / len(STRIDES)
        yield walking.pop((0, 0), 0)


def _hits(attack: int, foe_health: int, most: int) -> Chances:
    """How many hits a hero takes before the foe falls, up to `most`."""
    blows = (foes.WEAK_BLOW, attack, attack + foes.CRITICAL_BONUS)
    standing, struck, hits = Counter({foe_health: 1}), 0, defaultdict[int, float](float)
    while standing:
        before, standing, struck = standing, Counter(), struck + 1
        for left, runs in before.items():
            standing.update(
                {left - blow: runs * blows.count(blow) for blow in blows if left > blow}
            )
        felling = len(blows) * before.total() - standing.total()
        for taken in range(most + 1 if felling else 0):
            hits[taken] += felling * comb(struck - 1 + taken, taken) / 4 ** (struck + taken)
    return hits


def _damage_a_battle(hero: Traveller, mights: list[foes.Might]) -> Chances:
    """Against any one of these. What would fell the hero is left out."""
    damage = defaultdict[int, float](float)
    for might in mights:
        each = max(might.attack - hero.ward, 0)
        for hits, chance in _hits(hero.attack, might.health, min(hero.health, 40)).items():
            if chance > _NEGLIGIBLE**2:
                damage[max(hits - hero.dodges, 0) * each] += chance / len(mights)
    return {amount: chance for amount, chance in damage.items() if amount < hero.health}


def _beasts(level: int, in_cave: bool = False) -> list[foes.Might]:
    breeds = foes.IN_CAVES if in_cave else foes.ABOVE_GROUND
    return [foes.might_of(breed, level) for breed in breeds.values()]


def _damage_a_turn(hero: Traveller, in_cave: bool) -> Chances:
    battle = _damage_a_battle(hero, _beasts(hero.level, in_cave))
    return {amount: chance / 2 for amount, chance in battle.items()} | {
        0: (1 + battle.get(0, 0)) / 2
    }


def _after(wounds: Chances, turn: Chances, health: int) -> Chances:
    after = defaultdict[int, float](float)
    for had, before in wounds.items():
        for more, chance in turn.items():
            if had + more < health and before * chance > _NEGLIGIBLE**2:
                after[had + more] += before * chance
    return after


@lru_cache(maxsize=256)
def _risk(hero: Traveller, legs: tuple[Leg, ...]) -> float:
    wounds = {0: 1.0}
    for across, down, in_cave in legs:
        turn, arrived = _damage_a_turn(hero, in_cave), defaultdict[int, float](float)
        for chance in _arrivals(across, down):
            # No foe waits at the end of the way, but one may at the cave's exit.
            before, wounds = wounds, _after(wounds, turn, hero.health)
            for had, alive in (wounds if in_cave else before).items():
                arrived[had] += alive * chance
        wounds = arrived
    return max(1 - sum(wounds.values()), 0)


@lru_cache(maxsize=256)
def chance_against_several(health: int, attack: int, mights: tuple[foes.Might, ...]) -> float:
    """Of beating them one after another. What a blow has to spare does not reach the next."""
    hero, wounds = Traveller(health, attack, level=0, ward=0, dodges=False), {0: 1.0}
    battles = {might: _damage_a_battle(hero, [might]) for might in set(mights)}
    for might in mights:
        wounds = _after(wounds, battles[might], health)
    # What was left out as negligible must not make it look certain either way.
    return min(max(sum(wounds.values()), _NEGLIGIBLE), 1 - _NEGLIGIBLE)


def chance_of_falling(game: World, hero: Hero, haven: Place) -> float:
    here, legs = hero.place, []
    if game.in_cave(hero):
        way_out = game.boards[here.board].way_out
        legs = [Leg(abs(here.x - way_out.x), abs(here.y - way_out.y), True)]
        here = game.above_ground(here)
    if here.board != haven.board:
        legs.append(Leg(_FAR, _FAR, False))
    elif not hero.on_cloud:
        legs.append(Leg(abs(here.x - haven.x), abs(here.y - haven.y), False))
    return _risk(Traveller.of(game, hero), tuple(leg for leg in legs if leg.across or leg.down))


@lru_cache(maxsize=256)
def _risk_of_the_castle(hero: Traveller, bosses: tuple[foes.Might, ...]) -> float:
    wounds, room = _damage_a_battle(hero, list(bosses)), _damage_a_battle(hero, _beasts(hero.level))
    for _ in range(foes.CASTLE_ROOMS):
        wounds = _after(wounds, room, hero.health)
    return max(1 - sum(wounds.values()), 0)


def chance_of_falling_in_the_castle(game: World, hero: Hero) -> float:
    tripled = foes.ABOVE_GROUND.values() if game.options.boss_health == "triple" else [None]
    bosses = (foes.might_of_boss(hero.level, hero.stats[Stat.STRENGTH], each) for each in tripled)
    return _risk_of_the_castle(Traveller.of(game, hero), tuple(bosses))
