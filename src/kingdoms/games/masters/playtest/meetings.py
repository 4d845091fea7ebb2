"""What to take from a creature before parting (M8)."""

from kingdoms.games.masters.lore.barters import GIFTS
from kingdoms.games.masters.playtest.crafts import gems_to_buy
from kingdoms.games.masters.playtest.outlook import Choice, Outlook
from kingdoms.games.masters.playtest.treasures import PICK, stone_on_offer


def meet(me: Outlook) -> Choice | None:
    treasures = [barter.id for barter in (PICK, *GIFTS.values()) if not me.goods[barter.id]]
    on_offer = me.choices("swap", "barter")
    for barter in (*treasures, *gems_to_buy(me)):
        if barter in on_offer:
            return me.attempt("swap", barter=barter)
    return stone_on_offer(me) or me.attempt("defy_riders") or me.attempt("part")
