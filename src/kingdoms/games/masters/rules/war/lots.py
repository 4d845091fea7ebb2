"""What changes hands in a treaty or a war: counting it, taking it and handing it over."""

from collections.abc import Mapping

from kingdoms.engine import Refusal, counted, listed, phrase
from kingdoms.games.masters.lore.goods import GOODS, amount_of
from kingdoms.games.masters.lore.realm import Graduate, Product
from kingdoms.games.masters.pieces.hero import Bag
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.pieces.war import Lot, Party
from kingdoms.games.masters.rules.carrying import add, add_all, keep, shortfall, spend, take_all
from kingdoms.games.masters.rules.groups.deals import MOST_KINDS, check_goods, in_use
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm import stores
from kingdoms.games.masters.rules.realm.crown import earn
from kingdoms.games.masters.rules.realm.land import bare_blocks, cede
from kingdoms.games.masters.rules.realm.learning import add_graduate, spare
from kingdoms.games.masters.rules.war.parties import hero_of, kingdom, kingdom_if_any, name_of
from kingdoms.games.masters.state import World

LAND, DEED = "land", "deed"
PRODUCTS, GRADUATES = frozenset(Product), frozenset(Graduate)
OF_A_KINGDOM = frozenset({LAND, DEED, *PRODUCTS, *GRADUATES})


def worded(thing: str, count: int) -> str:
    if thing in PRODUCTS:
        return stores.amount(Product(thing), count)
    if thing in GRADUATES:
        return Graduate(thing).label + (f" × {count}" if count > 1 else "")
    if thing == LAND:
        return f"{counted(count, 'block')} of land"
    return "the deed" if thing == DEED else amount_of(thing, count)


def described(lot: Mapping[str, int]) -> str:
    return listed(worded(thing, count) for thing, count in lot.items()) or "nothing"


def goods_in(lot: Lot) -> Bag:
    return {thing: count for thing, count in lot.items() if thing in GOODS}


def check_lot(lot: Lot, field: str) -> None:
    if len(lot) > MOST_KINDS:
        raise Refusal(f"A deal holds {MOST_KINDS} kinds of things a side.", field=field)
    check_goods({thing: n for thing, n in lot.items() if thing not in OF_A_KINGDOM}, field)
    if lot.get(DEED, 1) > 1:
        raise Refusal("A kingdom has one deed.", "M10.1", field)


def _purses(game: World, party: Party) -> list[Bag]:
    hero = hero_of(game, party)
    return [hero.house, hero.pack] if hero else [kingdom(game, party).treasury]


def movables(realm: Realm) -> Lot:
    """The arms, stores and graduates that a kingdom could part with."""
    held: Lot = {product.value: count for product, count in realm.army.arms.items()}
    for batch in realm.stores:
        add(held, batch.product.value, batch.count)
    for graduate in realm.graduates:
        add(held, graduate.value, spare(realm, graduate))
    return held


def holdings(game: World, realm: Realm) -> Lot:
    """What a kingdom could part with, besides gold, goods and its deed. Never holds a zero."""
    held = movables(realm)
    if len(realm.blocks) > 1:
        add(held, LAND, min(len(bare_blocks(game, realm)), len(realm.blocks) - 1))
    return held


def cannot_give(game: World, party: Party, lot: Lot, field: str | None = None) -> Refusal | None:
    realm = kingdom_if_any(game, party)
    held = holdings(game, realm) | {DEED: 1} if realm and lot.keys() & OF_A_KINGDOM else {}
    if short := shortfall(lot, held, *_purses(game, party)):
        if (hero := hero_of(game, party)) and (worn := in_use(hero, short)):
            return Refusal(
                phrase("{} is using {}, and must take it off.", hero.name, worn), field=field
            )
        why = " Only a bare block can go, and never the last." if LAND in short else ""
        return Refusal(
            phrase(
                "{party} lacks {short}.{why}",
                party=name_of(game, party),
                short=described(short),
                why=why,
            ),
            field=field,
        )
    return None


def collect(game: World, party: Party, goods: Bag) -> None:
    spend(goods, *_purses(game, party))
    add_all(game.affairs.held, goods)


def deliver(play: Play, party: Party, goods: Bag) -> None:
    """A ruler's gold goes to the house, where a lost battle cannot take it."""
    game, rest = play.game, dict(goods)
    take_all(game.affairs.held, goods)
    if realm := kingdom_if_any(game, party):
        earn(game, realm, rest.pop("gold", 0))
    if hero := hero_of(game, party):
        keep(play, hero, rest)
    else:
        add_all(kingdom(game, party).treasury, rest)


def _ship(giver: Realm, taker: Realm, product: Product, count: int) -> None:
    """Stores go first, and spoil when they would have. What was issued stays issued."""
    for batch in stores.take_stock(giver, product, count):
        stores.store(taker, product, batch.count, batch.quality, batch.spoils - giver.age)
        count -= batch.count
    if count:
        stores.issue(giver, product, -count)
        stores.issue(taker, product, count)


def hand_over(play: Play, giver: Party, taker: Party, lot: Lot) -> None:
    """All but a deed, which changes who the parties are."""
    game, goods = play.game, goods_in(lot)
    collect(game, giver, goods)
    deliver(play, taker, goods)
    for thing, count in lot.items():
        if thing in goods or thing == DEED:
            continue
        source, target = kingdom(game, giver), kingdom(game, taker)
        if thing in PRODUCTS:
            _ship(source, target, Product(thing), count)
        elif thing in GRADUATES:
            add_graduate(source, Graduate(thing), -count)
            add_graduate(target, Graduate(thing), count)
        else:
            for corner in bare_blocks(game, source)[::-1][:count]:
                cede(source, target, corner)
