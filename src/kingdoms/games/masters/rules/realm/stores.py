"""What a kingdom keeps in store, and what it has issued to its army (M13.5)."""

from kingdoms.engine import counted
from kingdoms.games.masters.lore.realm import OUTPUTS, SHELF_LIVES, Product
from kingdoms.games.masters.pieces.realm import Batch, Realm


def amount(product: Product, count: int) -> str:
    return counted(count, OUTPUTS[product].one, OUTPUTS[product].many)


def stock(realm: Realm, product: Product) -> int:
    return sum([batch.count for batch in realm.stores if batch.product is product])


def issue(realm: Realm, product: Product, count: int) -> None:
    """Hand goods to the army. A count below zero uses them up."""
    arms = realm.army.arms
    arms[product] = arms.get(product, 0) + count
    if not arms[product]:
        del arms[product]


def store(
    realm: Realm, product: Product, count: int, quality: int, days: int | None = None
) -> None:
    """Take in goods that are new, or that have `days` left. Arms are issued if that is policy."""
    if realm.policy.issue and product is not Product.FSU:
        issue(realm, product, count)
        return
    if days is None:
        days = next(life for best, life in SHELF_LIVES.items() if quality <= best)
    new = Batch(product=product, count=count, quality=quality, spoils=realm.age + days)
    for batch in realm.stores:
        if (batch.product, batch.quality, batch.spoils) == (product, quality, new.spoils):
            batch.count += count
            return
    realm.stores = sorted([*realm.stores, new], key=lambda batch: batch.spoils)


def take_stock(realm: Realm, product: Product, count: int) -> list[Batch]:
    """Up to so many, those nearest to spoiling first."""
    taken = []
    for batch in realm.stores:
        if batch.product is product and (some := min(count, batch.count)):
            taken.append(batch.but(count=some))
            batch.count -= some
            count -= some
    realm.stores = [batch for batch in realm.stores if batch.count]
    return taken
