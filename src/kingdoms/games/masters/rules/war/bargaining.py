"""What things are worth to a rival, and how it rates its chances in a war (M11.13)."""

from kingdoms.engine import Refusal
from kingdoms.games.masters.lore import rivals as lore
from kingdoms.games.masters.lore.goods import GOODS, Kind
from kingdoms.games.masters.lore.realm import BLOCK_PRICE, COURSES, Graduate, Product
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.pieces.war import Lot, Party, Treaty
from kingdoms.games.masters.rules.war import lots
from kingdoms.games.masters.rules.war.forces import health_of, own_force
from kingdoms.games.masters.rules.war.parties import are_estranged, kingdom
from kingdoms.games.masters.rules.war.toll import middling_kills
from kingdoms.games.masters.state import World

EVEN = 100
"""The `odds` of a fair war."""
_WEEKS = {degree.graduate: degree.week for course in COURSES.values() for degree in course}


def _worth(thing: str, count: int) -> int:
    if thing in lots.PRODUCTS:
        return lore.PRODUCT_WORTH[Product(thing)] * count
    if thing in lots.GRADUATES:
        return lore.WORTH_A_WEEK_OF_STUDY * _WEEKS[Graduate(thing)] * count
    if thing == lots.LAND:
        return BLOCK_PRICE * count
    good = GOODS[thing]
    if good.price:
        return good.price * count // good.lot
    return (lore.GEM_WORTH if good.kind is Kind.GEM else lore.FIND_WORTH) * count


def asks(lot: Lot) -> int:
    """The gold for which a rival parts with this."""
    things = sum(_worth(thing, n) for thing, n in lot.items() if thing != "gold")
    return lot.get("gold", 0) + things + things * lore.MARKUP // 100


def pays(realm: Realm, lot: Lot) -> int:
    """Half of what it is worth, and nothing for a graduate of a kind that it has."""
    wanted = {
        t: 1 if t in lots.GRADUATES else n for t, n in lot.items() if t not in realm.graduates
    }
    gold = wanted.pop("gold", 0)
    return gold + sum(_worth(thing, count) for thing, count in wanted.items()) // 2


def objection(game: World, treaty: Treaty) -> Refusal | None:
    """Why the rival to whom a treaty is put would not sign it."""
    realm, war = kingdom(game, treaty.to), game.affairs.war_of(treaty.to)
    if (treaty.gives or treaty.wants) and war and treaty.by in war.parties:
        return Refusal(f"{realm.name} does not trade with its enemy.", "M11.13")
    if treaty.alliance and are_estranged(game, treaty.by, treaty.to):
        return Refusal(f"{realm.name} will not ally with a kingdom of your karma.", "M11.13")
    if refusal := lots.cannot_give(game, treaty.to, treaty.wants, "wants"):
        return refusal
    price = asks(treaty.wants) + (lore.ALLIANCE_WORTH if treaty.alliance else 0)
    if (short := price - pays(realm, treaty.gives)) > 0:
        return Refusal(f"{realm.name} wants {short} gold more for that.", "M11.13", "gives")
    return None


def odds(game: World, party: Party, enemy: Party) -> int:
    """How long it would last, as a percent of how long its enemy would, if both attack daily."""
    ours, theirs = kingdom(game, party), kingdom(game, enemy)

    def might(realm: Realm) -> int:
        return health_of(realm) * middling_kills(own_force(game, realm))

    return EVEN * might(ours) // max(might(theirs), 1)
