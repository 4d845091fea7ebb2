"""What next: the nearest goals, most pressing first. They are advice, and bind nobody."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice

from kingdoms.engine import counted, listed
from kingdoms.games.masters.lore.barters import BARTERS
from kingdoms.games.masters.lore.goods import WARES, Good, Kind, described
from kingdoms.games.masters.lore.growth import experience_to_leave
from kingdoms.games.masters.lore.road import STEPS
from kingdoms.games.masters.pieces.celestial import Feat, Vow
from kingdoms.games.masters.pieces.hero import Hero, Slot
from kingdoms.games.masters.rules.battle.foes import boss_is_near
from kingdoms.games.masters.rules.carrying import of_kind, owns
from kingdoms.games.masters.rules.celestial.blessing import HEADS_IN_A_ROW
from kingdoms.games.masters.rules.celestial.vows import awaited
from kingdoms.games.masters.state import DAYS_A_MONTH, World
from kingdoms.games.masters.view.celestial import OwnCelestialView
from kingdoms.games.masters.view.counters import Fit, changes_on_buying

MOST_GOALS = 3
"""Besides the next step of the road."""
_HEALTH_AN_ATTACK = 6
"""How the advice weighs armour against weapons."""
_LAND_LEVEL = 10
"""From about here, a battle's wounds cost more in potions than it pays."""
_PICK_PRICE = BARTERS["dwarf"]["tier_2_pick"].costs["gold"]
_KEEPING: dict[Feat | None, tuple[str, str | None]] = {
    "boss": ("One waits in the castle every day.", "castle"),
    "craft": ("Rings and jewelled gear are made at your house, and runes anywhere.", "home"),
    "build": ("Begin one on your land, and keep a builder at it.", None),
    None: ("Another Avatar must be here to attest it. You can change your task.", None),
}


@dataclass(slots=True)
class Goal:
    text: str
    how: str
    progress: tuple[int, int] | None = None
    place: str | None = None
    """Where to go for it: a landmark's name, or a square's key."""
    hunt: dict[str, int] | None = None
    """The fields of the order to hunt that would reach it."""
    ware: str | None = None
    points: int = 0
    """To spend."""
    step: str | None = None
    """Of the road."""
    move: str | None = None
    """The action that reaches it, once it is offered."""
    days: int = 0
    """To let pass."""


def _saving_for(hero: Hero, ware: Good, why: str) -> Goal:
    text = f"Buy: {ware.name}"
    if hero.gold >= ware.price:
        return Goal(text, f"{why} You have the {ware.price} gold.", place="store", ware=ware.id)
    how = f"{why} It costs {ware.price} gold."
    return Goal(text, how, (hero.gold, ware.price), hunt={"gold": ware.price})


def _pressing(game: World, hero: Hero, most_health: int) -> Iterator[Goal]:
    if hero.health * 2 < most_health:
        how, place = "Sleep at your house.", "home"
        if hero.realm is not None:
            how = "Enter your land, or sleep on it."
            place = _own_land(game, hero) or hero.place.key
        yield Goal("Heal", f"{how} A defeat costs all the gold you carry.", place=place)
    if (pet := hero.ascent.pet) and pet.unfed:
        yield Goal(f"Feed {pet.name}", f"Forage in the {pet.terrain}.", move="forage")
    if hero.points:
        yield Goal(
            f"Spend {counted(hero.points, 'point')}",
            "Your sheet says what each stat does.",
            points=hero.points,
        )
    for key, chest in hero.chests.items():
        yield Goal("Go back for your chest", f"It holds {described(chest)}.", place=key)
    if not hero.kills and not game.battle_of(hero):
        yield Goal("Win your first battle", "Flip to move. After each move, heads brings a foe.")
    if hero.realm is None and hero.level >= _LAND_LEVEL:
        land_step = STEPS["land"]
        yield Goal(land_step.title, land_step.how, step="land", move=land_step.move)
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
    ranked = sorted(gains.items(), key=lambda it: -it[1][0] * _HEALTH_AN_ATTACK - it[1][1])
    return [(WARES[id], f"+{a} attack." if a else f"+{h} health.") for id, (a, h) in ranked]


def _better_gear(hero: Hero) -> Iterator[Goal]:
    """The best buy within reach, or else the cheapest that would help."""
    gold, wares = hero.gold, _improvements(Fit.of(hero))
    if wares:
        best = next((each for each in wares if each[0].price <= gold), None)
        yield _saving_for(hero, *(best or min(wares, key=lambda each: each[0].price)))


def _own_land(game: World, hero: Hero) -> str | None:
    """The nearest square of it, unless the hero is there."""
    realm = game.realm_of(hero)
    if realm is None or realm.owns(hero.place):
        return None
    here = hero.place
    nearest = min(
        realm.land, key=lambda p: (p.board != here.board, p.steps_to(here), p), default=None
    )
    return nearest.key if nearest else None


def _site(game: World, hero: Hero, step: str) -> str | None:
    """Where a step of the road is taken."""
    pet = hero.ascent.pet
    if step in ("gate", "hall", "blessing"):
        return _own_land(game, hero)
    if step in ("fee", "catch") and pet:
        return pet.trapper if step == "fee" else pet.tracks
    if step == "offering":
        return hero.ascent.rite.spirit_gate
    return "cave" if step in ("mine", "dwarfs", "pick") else None


def _vowed(game: World, hero: Hero, vow: Vow) -> Goal:
    text = f"Keep your vow to {vow.words}"
    if others := awaited(game, hero):
        to = "agree to it" if vow.tally is None else "attest it"
        return Goal(text, f"{listed(other.name for other in others)} must {to}.", step="vow")
    how, place = _KEEPING[vow.feat]
    return Goal(text, how, place=place, step="vow")


def _onward(game: World, hero: Hero, come: OwnCelestialView) -> Goal:
    """The next step of the road, or what it is waiting for."""
    id, step, ascent = come.step, STEPS[come.step], hero.ascent
    if id == "mine" and not of_kind(hero.pack, Kind.PICK):
        return _saving_for(hero, WARES["iron_pick"], "Mines gems and ore in caves.")
    if id == "rune" and not owns(hero, "carving_blade"):
        return _saving_for(hero, WARES["carving_blade"], "The spirit gate asks for a rune.")
    if id == "vow" and ascent.vow:
        return _vowed(game, hero, ascent.vow)
    if id == "blessing" and ascent.rite.feigning:
        how = "It takes three heads in a row, and one is flipped each day."
        heads, land = (ascent.rite.heads, HEADS_IN_A_ROW), _own_land(game, hero)
        return Goal("Keep up the show", how, heads, land, step=id, days=DAYS_A_MONTH)
    progress = (come.road.get(id, 0), step.need) if step.need > 1 else None
    goal = Goal(step.title, step.how, progress, _site(game, hero, id), step=id, move=step.move)
    if id == "pick" and (gold := hero.gold + hero.house.get("gold", 0)) < _PICK_PRICE:
        goal.progress, goal.hunt = (gold, _PICK_PRICE), {"gold": hero.gold + _PICK_PRICE - gold}
    elif id in ("book", "pipe"):
        goal.days = max(hero.calendar.wizard_day - game.day_of(hero), 0)
    elif id == "wheel":
        goal.days = come.days_to_click
    if goal.days:
        goal.how += f" The next chance comes in {counted(goal.days, 'day')}."
        goal.place = _own_land(game, hero)
    return goal


def goals(game: World, hero: Hero, most_health: int, come: OwnCelestialView) -> list[Goal]:
    """The road's next step is always there. From the gate on, it comes before growing stronger."""
    level, progress = hero.level + 1, (hero.experience, experience_to_leave(hero.level))
    growing = Goal(
        f"Reach level {level}", "Battles give experience.", progress, hunt={"level": level}
    )
    pressing, onward = _pressing(game, hero, most_health), _onward(game, hero, come)
    if hero.ascent.gate or come.step == "gate":
        return [*islice(pressing, MOST_GOALS), onward]
    nearer = list(islice(chain(pressing, _better_gear(hero), [growing]), MOST_GOALS))
    return nearer if any(goal.text == onward.text for goal in nearer) else [*nearer, onward]
