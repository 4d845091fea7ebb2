"""What things are worth to a rival, and how it rates its chances in a war (M11.13)."""

from collections import Counter

from kingdoms.engine import Refusal
from kingdoms.games.masters.lore import rivals as lore
from kingdoms.games.masters.lore.goods import GOODS, Kind
from kingdoms.games.masters.lore.realm import BLOCK_PRICE, COURSES, Graduate, Product
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.pieces.war import Lot, Party, Treaty
from kingdoms.games.masters.rules.carrying import PLENTY, shortfall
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


def _wanted(realm: Realm, thing: str) -> int:
    """How many a rival would like to own."""
    if thing in lots.PRODUCTS:
        return lore.WANTED_IN_STOCK[Product(thing)] if realm.soldiers else 0
    if thing in lots.GRADUATES:
        return 1
    if thing == lots.LAND:
        return lore.MOST_BLOCKS
    good = GOODS[thing]
    if good.kind is Kind.GEM:
        return lore.GEMS_WANTED
    return lore.FINDS_WANTED if good.kind in (Kind.ORE, Kind.MATERIAL) else good.lot


def wants(realm: Realm, lot: Lot) -> Lot:
    """As much of it, gold aside, as a rival has a use for."""
    owned = Counter(lots.movables(realm) | realm.treasury | {lots.LAND: len(realm.blocks)})
    room = {thing: _wanted(realm, thing) - owned[thing] for thing in lot if thing != "gold"}
    return {thing: min(lot[thing], most) for thing, most in room.items() if most > 0}


def pays(realm: Realm, lot: Lot) -> int:
    """Half the worth of what it wants."""
    worth = sum(_worth(thing, count) for thing, count in wants(realm, lot).items())
    return lot.get("gold", 0) + worth // 2


def has_had_enough(game: World, treaty: Treaty) -> bool:
    """Whether the rival who signed a hero's treaty would now lose by another transfer."""
    is_rival = treaty.to in game.affairs.rivals and treaty.by in game.heroes
    return is_rival and pays(kingdom(game, treaty.to), treaty.gives) < asks(treaty.wants)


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
        spare = shortfall(treaty.gives, wants(realm, treaty.gives), {"gold": PLENTY})
        why = f" It has no use for {lots.described(spare)}." if spare else ""
        return Refusal(f"{realm.name} wants {short} gold more for that.{why}", "M11.13", "gives")
    return None


def odds(game: World, party: Party, enemy: Party) -> int:
    """How long it would last, as a percent of how long its enemy would, if both attack daily."""
    ours, theirs = kingdom(game, party), kingdom(game, enemy)

    def might(realm: Realm) -> int:
        return health_of(realm) * middling_kills(own_force(game, realm))

    return EVEN * might(ours) // max(might(theirs), 1)
