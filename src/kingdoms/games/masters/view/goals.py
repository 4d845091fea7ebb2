"""What next: the nearest goals, most pressing first. They are advice, and bind nobody."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice

from kingdoms.engine import counted
from kingdoms.games.masters.lore.goods import WARES, Good, Kind, described
from kingdoms.games.masters.lore.growth import experience_to_leave
from kingdoms.games.masters.pieces.hero import Hero, Slot
from kingdoms.games.masters.rules.battle.foes import boss_is_near
from kingdoms.games.masters.rules.celestial.blessing import CARVING_SKILL
from kingdoms.games.masters.state import World
from kingdoms.games.masters.view.advice import Goal, founding, nearest_land, saving_for
from kingdoms.games.masters.view.celestial import OwnCelestialView
from kingdoms.games.masters.view.counters import Fit, changes_on_buying
from kingdoms.games.masters.view.onward import onward_goal

MOST_GOALS = 3
"""Besides the next step of the road."""
_HEALTH_AN_ATTACK = 6
"""How the advice weighs armour against weapons."""
_WORTH_THE_WALK = 5
"""In health. The store buys nothing back, so smaller gains are soon thrown away."""
_LAND_LEVEL = 10
"""From about here, a battle's wounds cost more in potions than it pays."""
_WITS_LEVEL = 25
"""Early enough for the 100 points that carving asks, at 5 a level."""


def _healing(game: World, hero: Hero) -> Goal:
    how, place = "Sleep at your house.", "home"
    if hero.realm is not None:
        how, place = "Enter your land, or sleep on it.", nearest_land(game, hero) or hero.place.key
    return Goal("Heal", f"{how} A defeat costs all the gold you carry.", place=place)


def _spending(hero: Hero) -> Goal:
    how = "Strength shortens battles. To split them, see the Hero page below."
    unready = any(hero.stats[stat] < least for stat, least in CARVING_SKILL.items())
    if hero.level >= _WITS_LEVEL and unready and not hero.ascent.blessed:
        how = "The first task in the Hall will ask for 50 in both Charisma and Intelligence."
    return Goal(f"Spend {counted(hero.points, 'point')}", how, points=hero.points)


def _pressing(game: World, hero: Hero, most_health: int) -> Iterator[Goal]:
    if hero.health * 2 < most_health:
        yield _healing(game, hero)
    if (pet := hero.ascent.pet) and pet.unfed:
        yield Goal(f"Feed {pet.name}", f"Forage in the {pet.terrain}.", move="forage")
    if hero.points:
        yield _spending(hero)
    for key, chest in hero.chests.items():
        yield Goal("Go back for your chest", f"It holds {described(chest)}.", place=key)
    if not hero.kills and not game.battle_of(hero):
        yield Goal("Win your first battle", "Flip to move. After each move, heads brings a foe.")
    if hero.realm is None and hero.level >= _LAND_LEVEL:
        yield founding(hero)
    if hero.hideout_crossing is not None:
        left = counted(hero.hideout_crossing - hero.crossings, "more time")
        yield Goal("Find the Riders’ hideout", f"Cross the board {left}.")
    if boss_is_near(game, hero):
        yield Goal("A boss is near", "Any battle may bring it. Stay healed, and carry a potion.")


@lru_cache(maxsize=256)
def _improvements(fit: Fit) -> list[tuple[Good, str]]:
    """The wares that would only help, the best first. With bare hands, a weapon comes first."""
    gains = {id: (a, h) for id, (a, h) in changes_on_buying(fit).items() if a >= 0 and h >= 0}
    if Slot.MAIN_HAND not in dict(fit.worn):
        gains = {id: gain for id, gain in gains.items() if WARES[id].kind is Kind.WEAPON}
    worth = {id: a * _HEALTH_AN_ATTACK + h for id, (a, h) in gains.items()}
    ranked = sorted(
        ((id, gain) for id, gain in gains.items() if worth[id] >= _WORTH_THE_WALK),
        key=lambda it: -worth[it[0]],
    )
    return [(WARES[id], f"+{a} attack." if a else f"+{h} health.") for id, (a, h) in ranked]


def _better_gear(hero: Hero) -> Iterator[Goal]:
    """The best buy within reach, or else the cheapest that would help."""
    gold, wares = hero.gold, _improvements(Fit.of(hero))
    if wares:
        best = next((each for each in wares if each[0].price <= gold), None)
        yield saving_for(hero, *(best or min(wares, key=lambda each: each[0].price)))


def goals(game: World, hero: Hero, most_health: int, come: OwnCelestialView) -> list[Goal]:
    """The road's next step is always there. From the gate on, it comes before growing stronger."""
    level, progress = hero.level + 1, (hero.experience, experience_to_leave(hero.level))
    growing = Goal(
        f"Reach level {level}", "Battles give experience.", progress, hunt={"level": level}
    )
    pressing, onward = _pressing(game, hero, most_health), onward_goal(game, hero, come)
    if hero.ascent.gate or come.step == "gate":
        return [*islice(pressing, MOST_GOALS), onward]
    nearer = list(islice(chain(pressing, _better_gear(hero), [growing]), MOST_GOALS))
    return nearer if any(goal.text == onward.text for goal in nearer) else [*nearer, onward]
