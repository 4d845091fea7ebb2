"""Making a hero who can pay for the road: points, gear, and the hunting that buys it."""

from kingdoms.games.masters.bot.keeping_well import keep_habits, rest
from kingdoms.games.masters.bot.outlook import Choice, Outlook, do
from kingdoms.games.masters.lore.goods import WARES
from kingdoms.games.masters.lore.growth import Stat
from kingdoms.games.masters.lore.runes import CARVING_NEEDS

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
    """No further than the next level, so that its points are put to use."""
    if me.view.board.is_cave:
        return do("travel", to=me.view.landmarks["cave"])
    return rest(me) or do("hunt", level=me.hero.level + 1, **aim)


def earn(me: Outlook, gold: int) -> Choice | None:
    """Nothing, once the hero carries that much."""
    if me.hero.gold >= gold:
        return None
    if "gold" in me.hero.house:
        return me.go_to("home") or do("fetch", item="gold", count=me.hero.house["gold"])
    return keep_habits(me, dig_for="gold") or hunt(me, gold=gold)


def buy(me: Outlook, *wares: str) -> Choice | None:
    """Those not yet owned, in one visit to the store."""
    owned = {good.partition("+")[0] for good in me.goods}
    if not (wanted := [ware for ware in wares if ware not in owned]):
        return None
    price = sum(WARES[ware].price for ware in wanted)
    return earn(me, price) or me.go_to("store") or do("buy", item=wanted[0])


def reach_level(me: Outlook, level: int) -> Choice | None:
    return hunt(me) if me.hero.level < level else None
