"""Gems set in gear, which make late battles cheap, and the rune for the spirit gate (M5, M7)."""

from collections import Counter

from kingdoms.games.masters.lore.barters import BARTERS
from kingdoms.games.masters.lore.goods import ARMOUR, GOODS
from kingdoms.games.masters.playtest.company import await_the_hammer
from kingdoms.games.masters.playtest.growing import buy, earn, hunt
from kingdoms.games.masters.playtest.keeping_well import go_to_own_land
from kingdoms.games.masters.playtest.outlook import Choice, Outlook
from kingdoms.games.masters.playtest.treasures import find_a_dwarf
from kingdoms.games.masters.rules.celestial.blessing import OFFERING


def _settings(me: Outlook) -> dict[str, str]:
    """The gem for each plain thing worn: a Topaz dodges a hit, and a Diamond softens one."""
    plain = [good for id in me.hero.worn.values() if not (good := GOODS[id]).gem]
    return {good.id: "diamond" if good.kind in ARMOUR else "topaz" for good in plain}


def gems_to_buy(me: Outlook) -> Counter[str]:
    return Counter(_settings(me).values()) - me.goods if me.goods["anvil"] else Counter()


def set_gems(me: Outlook) -> Choice | None:
    if not (settings := _settings(me)):
        return None
    if shopping := await_the_hammer(me) or buy(me, "anvil", "hammer"):
        return shopping
    if lacking := gems_to_buy(me):
        price = sum(BARTERS["dwarf"][gem].costs["gold"] for gem in lacking.elements())
        return earn(me, price) or find_a_dwarf(me)
    good, gem = next(iter(settings.items()))
    return me.go_to("home") or me.attempt("craft", item=f"{good}+{gem}") or hunt(me)


def carve(me: Outlook) -> Choice:
    """For the spirit gate or for a vow. The order knows which rune is wanted."""
    tools = buy(me, "carving_blade", "shovel")
    return tools or go_to_own_land(me) or me.attempt("dig_and_carve") or hunt(me)


def carve_an_offering(me: Outlook) -> Choice | None:
    """One carving in eight is the right rune, so it takes a shovel to find agates enough."""
    return None if OFFERING in me.hero.pack else carve(me)
