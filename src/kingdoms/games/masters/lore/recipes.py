"""What can be made at the house (M5.4 to M5.6)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from kingdoms.games.masters.lore.gems import Setting
from kingdoms.games.masters.lore.goods import ARMOUR, GOODS, Kind

SKILL_NEEDED = {
    (1, Setting.SILVER_RING): (50, 0),
    (1, Setting.GOLD_RING): (65, 0),
    (1, Setting.PLATINUM_RING): (65, 0),
    (1, Setting.ARMOUR): (80, 0),
    (1, Setting.WEAPON): (100, 0),
    (2, Setting.SILVER_RING): (150, 100),
    (2, Setting.GOLD_RING): (165, 100),
    (2, Setting.PLATINUM_RING): (165, 100),
    (2, Setting.ARMOUR): (250, 200),
    (2, Setting.WEAPON): (300, 300),
}
"""Intelligence and Dexterity, by the gem's tier and its setting."""


@dataclass(frozen=True, slots=True)
class Recipe:
    makes: str
    takes: Mapping[str, int]
    tools: tuple[str, ...]
    intelligence: int = 0
    dexterity: int = 0
    skill_rule: str = "M5.4"


def _recipes() -> Iterator[Recipe]:
    for metal in ("silver", "gold", "platinum"):
        yield Recipe(f"{metal}_bar", {f"{metal}_ore": 1}, ("forge",))
    for good in GOODS.values():
        if good.gem is None:
            continue
        base, tools = good.id.partition("+")[0], ("anvil", "hammer")
        setting = Setting.ARMOUR if good.kind in ARMOUR else Setting.WEAPON
        if good.kind is Kind.RING:
            setting, base, tools = (
                Setting(base),
                base.replace("ring", "bar"),
                ("forge", "ring_mold"),
            )
        skill, rule = SKILL_NEEDED[good.gem.tier, setting], "M5.5" if good.gem.tier == 1 else "M5.6"
        yield Recipe(good.id, {base: 1, good.gem.id: 1}, tools, *skill, rule)


RECIPES = {recipe.makes: recipe for recipe in _recipes()}
