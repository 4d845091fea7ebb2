"""An Avatar's way to the Wheel, and its twelve clicks (M15.13 to M15.15)."""

from kingdoms.games.masters.lore.realm import SQUARE_PRICE
from kingdoms.games.masters.playtest.crafts import carve
from kingdoms.games.masters.playtest.growing import earn
from kingdoms.games.masters.playtest.keeping_well import sleep
from kingdoms.games.masters.playtest.outlook import WAIT, Choice, Outlook, do
from kingdoms.games.masters.playtest.settling import clear_a_plot


def give_the_pet_away(me: Outlook) -> Choice | None:
    return me.plainly("give_pet")


def build_a_shrine(me: Outlook) -> Choice | None:
    if me.view.celestial.hall.thrones[me.hero.seat].shrine:
        return None
    return clear_a_plot(me) or earn(me, SQUARE_PRICE) or me.plainly("build_shrine")


def wait_for_companions(me: Outlook) -> Choice | None:
    """Whoever is not an Avatar when the Wheel comes round is left to turn it all again."""
    return WAIT if len(me.view.celestial.avatars) < len(me.view.roll) else None


def meet_the_avatars(me: Outlook) -> Choice | None:
    return next((do("roam_hall", to=seat) for seat in me.heavens.unmet), None)


def keep_a_vow(me: Outlook) -> Choice | None:
    if not (vow := me.ascent.vow):
        return do("take_vow", feat="craft")
    if vow.done:
        return None
    return WAIT if me.heavens.awaited else carve(me)


def turn_the_wheel(me: Outlook) -> Choice | None:
    return me.plainly("turn_wheel") or sleep(me, me.heavens.days_to_click)
