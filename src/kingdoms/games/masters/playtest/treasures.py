"""What creatures give for gems: the tier 2 pick, sacred stones and the wizards' gifts (M8)."""

from collections import Counter

from kingdoms.games.masters.lore.barters import BARTERS, GEMS_A_STONE, GIFTS, barters_at
from kingdoms.games.masters.lore.gems import GEMS, gems_of_tier
from kingdoms.games.masters.lore.goods import POCKETS
from kingdoms.games.masters.lore.realm import Stance
from kingdoms.games.masters.playtest.growing import earn, hunt
from kingdoms.games.masters.playtest.keeping_well import (
    go_to_own_land,
    go_underground,
    keep_habits,
    sleep,
)
from kingdoms.games.masters.playtest.outlook import WAIT, Choice, Outlook, do
from kingdoms.games.masters.view.onward import promised_gems

PICK = BARTERS["dwarf"]["tier_2_pick"]
_FINE_GEMS = [gem.id for gem in gems_of_tier(2)]


def find_a_dwarf(me: Outlook) -> Choice:
    seeking = go_underground(me) or me.attempt("seek", creature="dwarf")
    return seeking or me.attempt("wait", minutes=30) or WAIT


def get_the_pick(me: Outlook) -> Choice | None:
    if me.goods[PICK.id]:
        return None
    prices = barters_at("dwarf", me.realm.stance is Stance.PEACEFUL)
    return earn(me, prices[PICK.id].costs["gold"]) or find_a_dwarf(me)


def _fine_gems(me: Outlook) -> Counter[str]:
    return Counter({gem: me.goods[gem] for gem in _FINE_GEMS})


def spare_gems(me: Outlook) -> Counter[str]:
    return _fine_gems(me) - promised_gems(me.ascent.pet, me.goods)


def stones_lacking(me: Outlook) -> int:
    return 0 if me.ascent.gate else max(me.heavens.stones_needed - sum(me.heavens.stones), 0)


def _carried(me: Outlook) -> Counter[str]:
    return Counter({gem: me.hero.pack[gem] for gem in _FINE_GEMS if gem in me.hero.pack})


def mine_gems(me: Outlook, for_stones: bool = True) -> Choice | None:
    enough_spare = spare_gems(me).total() >= GEMS_A_STONE * stones_lacking(me) * for_stones
    if enough_spare and _fine_gems(me) >= promised_gems(me.ascent.pet, me.goods):
        return None
    if me.scene.at_home and (gem := next((gem for gem in GEMS if gem in me.hero.pack), None)):
        return do("stow", item=gem, count=me.hero.pack[gem])
    if me.hero.pockets.get("gems", (0, 0))[0] >= POCKETS["gems"]:
        return me.go_to("home")
    return go_underground(me) or do("keep_mining")


def _pack_spare_gems(me: Outlook) -> Choice | None:
    """At home: as many as fit, with the promised ones left behind."""
    carried, spare = _carried(me), spare_gems(me)
    for gem, count in (carried - spare).items():
        return do("stow", item=gem, count=count)
    room = POCKETS["gems"] - me.hero.pockets.get("gems", (0, 0))[0]
    for gem, count in (spare - carried).items():
        return do("fetch", item=gem, count=min(count, room)) if room else None
    return None


def stone_on_offer(me: Outlook) -> Choice | None:
    """At a meeting with Elves."""
    payable = _carried(me) & spare_gems(me) if stones_lacking(me) else Counter()
    for barter in BARTERS["elves"].values():
        if "sacred_stone" in barter.gets and Counter(barter.costs) <= payable:
            return me.attempt("swap", barter=barter.id)
    return None


def gather_stones(me: Outlook) -> Choice | None:
    if not stones_lacking(me):
        return None
    if me.scene.at_home and (packing := _pack_spare_gems(me)):
        return packing
    if (_carried(me) & spare_gems(me)).total() < GEMS_A_STONE:
        return me.go_to("home")
    return hunt(me)


def look_out_for_elves(me: Outlook) -> Choice | None:
    return keep_habits(me, seek=["elves"] if stones_lacking(me) and spare_gems(me) else [])


def look_for_a_wizard(me: Outlook) -> Choice | None:
    """The flip comes once a month, so it is kept until the gems for a gift are in hand."""
    can_pay = any(
        not me.goods[gift.id] and Counter(gift.costs) <= me.goods for gift in GIFTS.values()
    )
    return me.attempt("seek", creature="wizard") if can_pay else None


def win_the_gifts(me: Outlook) -> Choice | None:
    if all(me.goods[gift.id] for gift in GIFTS.values()):
        return None
    return go_to_own_land(me) or me.attempt("await_wizard") or sleep(me)
