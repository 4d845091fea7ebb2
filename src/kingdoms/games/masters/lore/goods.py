"""Everything that a hero can own (M2), and how much of it can be carried (M1.9).

A good is named by its id everywhere. A set gem is part of the id: `iron_sword+topaz`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from kingdoms.engine import listed
from kingdoms.games.masters.lore.gems import GEMS, Gem, Gift, Setting
from kingdoms.games.masters.lore.runes import MOST_AGATES, RUNES


class Kind(StrEnum):
    GOLD = "gold"
    WEAPON = "weapon"
    SMALL_WEAPON = "small_weapon"
    ARROWS = "arrows"
    HELMET = "helmet"
    CHEST_PLATE = "chest_plate"
    LEGGINGS = "leggings"
    GAUNTLETS = "gauntlets"
    SHIELD = "shield"
    RING = "ring"
    POTION = "potion"
    RUNE = "rune"
    SUPPLY = "supply"
    PICK = "pick"
    TOOL = "tool"
    WORKSHOP = "workshop"
    """Stays at the house."""
    GEM = "gem"
    ORE = "ore"
    MATERIAL = "material"
    TREASURE = "treasure"


WEAPONS = frozenset({Kind.WEAPON, Kind.SMALL_WEAPON})
ARMOUR = frozenset({Kind.HELMET, Kind.CHEST_PLATE, Kind.LEGGINGS, Kind.GAUNTLETS, Kind.SHIELD})
GEAR = WEAPONS | ARMOUR | {Kind.RING}

POCKETS = {
    "gems": 8,
    "agates": 20,
    "petrified wood": 20,
    "silver ore": 5,
    "gold ore": 5,
    "platinum ore": 5,
    "ropes": 3,
    "arrows": 50,
    "picks": 1,
    "main weapons": 1,
    "small weapons": 1,
    "carts": 1,
    "chests": 1,
    "tents": 1,
}
TENT_HEALS = 20
_QUIVER = 50


@dataclass(frozen=True, slots=True)
class Good:
    id: str
    name: str
    kind: Kind
    price: int = 0
    """At the store, for one `lot`. Nothing if the store does not sell it."""
    power: int = 0
    """Damage, defence, health healed, extra ore or agates carved, by its kind."""
    about: str = ""
    pocket: str | None = None
    style: str = ""
    """Which weapon, or which rune."""
    lot: int = 1
    gem: Gem | None = None
    gift: Gift | None = None


def _good(
    name: str, kind: Kind, price: int = 0, about: str = "", pocket: str | None = None
) -> Good:
    return Good(name.lower().replace(" ", "_"), name, kind, price, about=about, pocket=pocket)


def _graded(
    noun: str, kind: Kind, about: str, grades: Mapping[str, tuple[int, int]], pocket: str | None
) -> Iterator[Good]:
    for grade, (price, power) in grades.items():
        good = _good(f"{grade} {noun}".strip(), kind, price, about.format(power), pocket)
        yield replace(good, power=power, style=noun)


# Each grade is (price, power).
_BLADES = {  # M2.1
    "Wood": (50, 3),
    "Stone": (100, 5),
    "Iron": (700, 8),
    "Steel": (1200, 10),
    "Diamond": (2000, 17),
}
_BOWS = {"Maple": (300, 5), "Yew": (1000, 10)}  # M2.2
_ARROWS = {"Stone": (50, 2), "Steel": (85, 3), "Diamond": (120, 5)}
_SIDEARMS = {"Metal rod": (250, 3), "Dagger": (400, 5), "Hatchet": (600, 7)}
_THROWN = {"Rock": (50, 2), "Shuriken": (200, 5), "Knife": (600, 7)}
_METALS = ("Wood", "Chain", "Iron", "Steel", "Diamond")
_ARMOUR = {  # M2.4
    Kind.HELMET: ((50, 3), (100, 5), (400, 7), (700, 12), (1500, 20)),
    Kind.CHEST_PLATE: ((100, 4), (200, 6), (500, 9), (800, 15), (2000, 21)),
    Kind.LEGGINGS: ((50, 3), (100, 5), (400, 7), (700, 12), (1500, 20)),
    Kind.GAUNTLETS: ((30, 2), (90, 4), (300, 7), (600, 12), (1200, 20)),
}
_SHIELDS = {"Small": (100, 4), "Medium": (300, 6), "Large": (1000, 10)}  # M2.5
_POTIONS = {"Small": (25, 25), "Medium": (50, 50), "Large": (80, 80)}
_PICKS = {"Iron": (500, 0), "Steel": (1000, 1), "Diamond": (1500, 2)}  # M2.7


def _arms() -> Iterator[Good]:
    for blade in ("axe", "sword", "spear"):
        yield from _graded(blade, Kind.WEAPON, "{} damage", _BLADES, "main weapons")
    yield from _graded("bow", Kind.WEAPON, "{} damage, with arrows", _BOWS, "main weapons")
    for arrows in _graded("arrows", Kind.ARROWS, "+{} damage a shot", _ARROWS, "arrows"):
        yield replace(arrows, lot=_QUIVER)
    yield from _graded("", Kind.SMALL_WEAPON, "{} damage", _SIDEARMS, "small weapons")
    for thrown in _graded("", Kind.SMALL_WEAPON, "{} damage, thrown", _THROWN, "small weapons"):
        yield replace(thrown, style="thrown")
    for kind, grades in _ARMOUR.items():
        metals = dict(zip(_METALS, grades, strict=True))
        yield from _graded(kind.replace("_", " "), kind, "+{} health", metals, None)
    yield from _graded("shield", Kind.SHIELD, "+{} health", _SHIELDS, None)


def _supplies() -> Iterator[Good]:
    yield from _graded("potion", Kind.POTION, "Heals {}", _POTIONS, None)
    yield _good("Rope", Kind.SUPPLY, 100, "Climbs to near a cave’s exit, once", "ropes")
    yield _good("Cart", Kind.SUPPLY, 200, "Takes you home, once", "carts")
    yield _good("Tent", Kind.SUPPLY, 200, f"Sleep through a battle and heal {TENT_HEALS}", "tents")
    yield _good("Chest", Kind.SUPPLY, 2000, "Keeps gold, gems and ore where you fall", "chests")
    for pick in _graded("pick", Kind.PICK, "", _PICKS, "picks"):
        yield replace(pick, about=f"Mines gems, or {1 + pick.power} ore a find")
    yield _good("Shovel", Kind.TOOL, 3000, "Digs for agates and petrified wood")
    yield _good("Carving blade", Kind.TOOL, 400, "Carves runes")
    yield _good("Hammer", Kind.TOOL, 1000, "Sets gems, with an anvil")
    yield _good("Pack upgrade", Kind.TOOL, 3000, "Doubles what you can carry")
    yield _good("Forge", Kind.WORKSHOP, 1000, "Turns ore into bars")
    yield _good("Ring mold", Kind.WORKSHOP, 500, "Makes rings, with a forge")
    yield _good("Anvil", Kind.WORKSHOP, 2000, "Sets gems, with a hammer")


def _finds() -> Iterator[Good]:
    yield _good("Tier 2 pick", Kind.PICK, about="Mines tier 2 gems", pocket="picks")
    for gem in GEMS.values():
        yield _good(gem.name, Kind.GEM, about=f"A tier {gem.tier} gem", pocket="gems")
    for metal in ("Silver", "Gold", "Platinum"):
        yield _good(f"{metal} ore", Kind.ORE, about="For the forge", pocket=f"{metal.lower()} ore")
        yield _good(f"{metal} bar", Kind.MATERIAL, about="For a ring")
    yield _good("Agate", Kind.MATERIAL, about="For runes", pocket="agates")
    yield _good("Petrified wood", Kind.MATERIAL, about="For runes", pocket="petrified wood")
    yield _good("Pet food", Kind.MATERIAL, about="A day’s meals and water for a pet")
    yield _good("Enchanted iron", Kind.TREASURE, about="Elves make a horseshoe of it")
    yield _good("Lucky horseshoe", Kind.TREASURE, about="Doubles your group’s gold rewards")
    yield _good("Sacred stone", Kind.TREASURE, about="A tenth of a time gate")
    yield Good(
        "blood_stone_half", "Half a blood-stained stone", Kind.TREASURE, about="Sacred, once"
    )
    yield _good("Book and Staff", Kind.TREASURE, about="Unlocks Magic")
    yield _good("Pipe and Box", Kind.TREASURE, about="Unlocks Alchemy")


def _jewelled(plain: Good, setting: Setting) -> Iterator[Good]:
    for gem in GEMS.values():
        gift = gem.gift(setting)
        yield replace(
            plain,
            id=f"{plain.id}+{gem.id}",
            name=f"{plain.name} with {gem.name}",
            price=0,
            about=". ".join(filter(None, (plain.about, str(gift)))),
            gem=gem,
            gift=gift,
        )


def _crafts() -> Iterator[Good]:
    yield from _jewelled(_good("Silver ring", Kind.RING), Setting.SILVER_RING)
    yield from _jewelled(_good("Gold ring", Kind.RING), Setting.GOLD_RING)
    yield from _jewelled(_good("Platinum ring", Kind.RING), Setting.PLATINUM_RING)
    for plain in _arms():
        if plain.kind in GEAR:
            yield from _jewelled(plain, Setting.ARMOUR if plain.kind in ARMOUR else Setting.WEAPON)
    for rune in RUNES.values():
        for agates in range(1, MOST_AGATES + 1):
            name, about = f"{rune.effect.title()} rune ({agates})", rune.about.format(agates)
            yield Good(rune.good(agates), name, Kind.RUNE, 0, agates, about, style=rune.effect)


GOODS = {
    good.id: good
    for good in (_good("Gold", Kind.GOLD), *_arms(), *_supplies(), *_finds(), *_crafts())
}
WARES = {good.id: good for good in GOODS.values() if good.price}
"""What the store sells."""


def amount_of(good: str, count: int) -> str:
    """`30 gold`, `Jade`, `Agate × 4`."""
    if good == "gold":
        return f"{count} gold"
    return GOODS[good].name if count == 1 else f"{GOODS[good].name} × {count}"


def described(goods: Mapping[str, int]) -> str:
    return listed(amount_of(good, count) for good, count in goods.items()) or "nothing"
