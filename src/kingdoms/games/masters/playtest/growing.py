"""Making a hero who can pay for the road: points, gear, and the hunting that buys it."""

from kingdoms.games.masters.lore.goods import WARES
from kingdoms.games.masters.lore.growth import Stat
from kingdoms.games.masters.lore.runes import CARVING_NEEDS
from kingdoms.games.masters.playtest.keeping_well import go_to_own_land, rest
from kingdoms.games.masters.playtest.outlook import Choice, Outlook, do

POTION, POTIONS = WARES["large_potion"], 5
STUDIES = (
    (Stat.ENDURANCE, 40),
    (Stat.STRENGTH, 80),
    (Stat.INTELLIGENCE, 100),
    (Stat.CHARISMA, CARVING_NEEDS),
)
"""Endurance pays at every later level, and Intelligence 100 sets a Topaz in a weapon."""


def spend_points(me: Outlook) -> Choice | None:
    if not (points := me.hero.points):
        return None
    for stat, aim in STUDIES:
        if (short := aim - me.hero.stats[stat].total) > 0:
            return do("spend_points", **{stat: min(short, points)})
    return do("spend_points", strength=points)


def hunt(me: Outlook, **aim: int) -> Choice:
    """Near healing land, and only to the next level, so that its points are put to use."""
    return rest(me) or go_to_own_land(me, within=3) or do("hunt", level=me.hero.level + 1, **aim)


def earn(me: Outlook, gold: int) -> Choice | None:
    """Nothing, once the hero carries that much."""
    if me.hero.gold >= gold:
        return None
    if "gold" in me.hero.house:
        return me.go_to("home") or do("fetch", item="gold", count=me.hero.house["gold"])
    return hunt(me, gold=gold)


def buy(me: Outlook, *wares: str) -> Choice | None:
    """Those not yet owned, in one visit to the store."""
    owned = {good.partition("+")[0] for good in me.goods}
    if not (wanted := [ware for ware in wares if ware not in owned]):
        return None
    price = sum(WARES[ware].price for ware in wanted)
    return earn(me, price) or me.go_to("store") or do("buy", item=wanted[0])


def carry_potions(me: Outlook) -> Choice | None:
    """A defeat costs all the gold carried, so a full purse is worth insuring."""
    if POTION.id in me.hero.pack or me.hero.gold < 4 * POTIONS * POTION.price:
        return None
    return rest(me) or me.go_to("store") or do("buy", item=POTION.id, count=POTIONS)


def reach_level(me: Outlook, level: int) -> Choice | None:
    return hunt(me) if me.hero.level < level else None
