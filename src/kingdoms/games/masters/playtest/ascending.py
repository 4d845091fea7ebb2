"""The time gate, and the three tasks that make an Avatar (M15.1 to M15.11)."""

from kingdoms.games.masters.lore.goods import GOODS, Kind
from kingdoms.games.masters.lore.pets import FOOD, TRAPPER_FEE
from kingdoms.games.masters.playtest.crafts import carve_an_offering
from kingdoms.games.masters.playtest.keeping_well import go_to_own_land, rest
from kingdoms.games.masters.playtest.outlook import WAIT, Choice, Outlook, do
from kingdoms.games.masters.view.onward import SMALL_CHANGE

DAYS_OF_FOOD = 4


def build_the_gate(me: Outlook) -> Choice | None:
    return None if me.ascent.gate else go_to_own_land(me) or me.plainly("build_gate")


def pass_the_gate(me: Outlook) -> Choice | None:
    """With no Amethyst ring the gate takes gold and gems, so those stay in the house."""
    if me.is_seated:
        return None
    for good, count in me.hero.pack.items():
        if GOODS[good].kind is Kind.GEM or (good == "gold" and count > SMALL_CHANGE):
            return me.go_to("home") or do("stow", item=good, count=count)
    return go_to_own_land(me) or me.plainly("pass_gate")


def win_the_blessing(me: Outlook) -> Choice | None:
    rite = me.ascent.rite
    if me.ascent.blessed:
        return None
    if rite.offered:
        return go_to_own_land(me) or me.attempt("await_blessing") or WAIT
    if not rite.spirit_gate:
        return rest(me) or do("seek_spirit_gate")
    return carve_an_offering(me) or me.go(rite.spirit_gate) or do("offer_rune")


def take_in_a_novice(me: Outlook) -> Choice | None:
    return None if me.ascent.newcomer else me.plainly("make_novice")


def _pay_the_trapper(me: Outlook, hut: str) -> Choice:
    for gem, fee in TRAPPER_FEE.items():
        if (short := fee - me.hero.pack.get(gem, 0)) > 0:
            return me.go_to("home") or do("fetch", item=gem, count=short)
    return me.go(hut) or do("hire_trapper")


def catch_a_pet(me: Outlook) -> Choice | None:
    if not (pet := me.ascent.pet):
        return me.plainly("choose_pet")
    if pet.lives != "wild":
        return None
    if resting := rest(me):
        return resting
    if FOOD not in me.hero.pack:
        return do("forage", days=DAYS_OF_FOOD)
    if not pet.tracks:
        return me.attempt("seek_tracks") or WAIT
    if not pet.trapper:
        return do("seek_trapper")
    if not pet.hired:
        return _pay_the_trapper(me, pet.trapper)
    return me.go(pet.tracks) or me.attempt("catch_pet") or WAIT
