"""Other heroes: answering them, a clan, and a hammer that is sold on from hand to hand (M9)."""

from kingdoms.games.masters.lore.goods import WARES
from kingdoms.games.masters.playtest.growing import earn
from kingdoms.games.masters.playtest.outlook import WAIT, Choice, Outlook, do

HAMMER = WARES["hammer"]
HEROES_A_HAMMER = 3
SECOND_HAND_PRICE = HAMMER.price // 2


def answer(me: Outlook) -> Choice | None:
    """The bot trusts its friends, and says yes to all that they ask."""
    return me.plainly("accept") or me.plainly("answer_vow") or me.plainly("cast_vote", aye=True)


def _has_an_offer_open(me: Outlook) -> bool:
    return any(deal.by == me.hero.seat for deal in me.view.deals)


def gather_a_clan(me: Outlook) -> Choice | None:
    """Its Charisma adds to every member's attack."""
    strangers = [hero.seat for hero in me.view.roll[1:] if not hero.clan]
    if me.rank or not strangers or _has_an_offer_open(me):
        return None
    return me.plainly("invite", hero=strangers[0])


def await_the_hammer(me: Outlook) -> Choice | None:
    """Only the first of those who share one pays the store's price."""
    if not me.rank % HEROES_A_HAMMER or HAMMER.id in me.goods:
        return None
    return earn(me, SECOND_HAND_PRICE) or WAIT


def sell_the_hammer(me: Outlook) -> Choice | None:
    heirs = me.view.roll[me.rank + 1 :] if (me.rank + 1) % HEROES_A_HAMMER else []
    if not heirs or HAMMER.id not in me.hero.pack or _has_an_offer_open(me):
        return None
    price = {"gold": SECOND_HAND_PRICE}
    return do("offer_trade", to=heirs[0].seat, gives={HAMMER.id: 1}, wants=price)
