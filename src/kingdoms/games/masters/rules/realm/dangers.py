"""Seeing hunger and unpaid bills coming, in time to stop a sleep or an order (M0.7)."""

from collections.abc import Iterator
from typing import NamedTuple

from kingdoms.engine import counted, joined, phrase
from kingdoms.games.masters.lore.realm import DAYS_A_WEEK, FEES, WAR_WAGE, Product
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.rules.karma import wait_days
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.army import farms_feed, rations, wages
from kingdoms.games.masters.rules.realm.crown import alarm, gold_of
from kingdoms.games.masters.rules.realm.industry import quality, staffing
from kingdoms.games.masters.rules.realm.stores import stock, store, take_stock
from kingdoms.games.masters.state import World

DAYS_OF_WARNING = 2


class Bill(NamedTuple):
    days: int
    gold: int
    what: str
    cause: str
    """A key for it, since two buildings can have one name."""
    short: int = 0
    """The gold that will be lacking, if no more comes in."""


def when(days: int) -> str:
    return "tomorrow" if days == 1 else f"in {counted(days, 'day')}"


def days_to_hunger(game: World, realm: Realm) -> int | None:
    """Found by living the coming week in a copy of the larder. None if the army eats all week."""
    if realm.soldiers <= farms_feed(realm):
        return None
    kitchens = [i for _, i, lack in staffing(realm) if not lack and i.product is Product.FSU]
    every, gold = wait_days(game, realm, 1), gold_of(game, realm)
    larder = realm.but(stores=[batch.but() for batch in realm.stores])
    for day in range(1, DAYS_A_WEEK + 1):
        larder.age += 1
        larder.stores = [batch for batch in larder.stores if batch.spoils >= larder.age]
        for kitchen in kitchens:
            grade = kitchen.paid_grade if larder.age < kitchen.paid_until else kitchen.grade
            is_paid = larder.age < kitchen.paid_until or (grade and gold >= FEES[grade])
            if is_paid and (min(kitchen.worked, every - 1) + day) % every == 0:
                store(larder, Product.FSU, 1, quality(realm, grade))
        if (fsus := rations(larder, stock(larder, Product.FSU))) is None:
            return day
        take_stock(larder, Product.FSU, fsus)
    return None


def bills(game: World, realm: Realm) -> Iterator[Bill]:
    """The next wages and fees, in the order in which they will be met."""
    due = []
    if realm.soldiers and realm.policy.pay and (wage := wages(game, realm)).gold:
        due.append(
            Bill(max(realm.army.paid_on + wage.days - realm.age, 1), wage.gold, "wages", "wages")
        )
    for building, industry, lack in staffing(realm):
        if industry.grade and not lack:
            days = max(industry.paid_until - realm.age, 1)
            due.append(Bill(days, FEES[industry.grade], building.name, f"fee-{building.id}"))
    gold = gold_of(game, realm) if due else 0
    for bill in sorted(due, key=lambda bill: bill.days):
        yield bill._replace(short=max(bill.gold - gold, 0))
        gold -= bill.gold if bill.gold <= gold else 0


def most_upkeep(realm: Realm) -> int:
    """Gold beyond this changes no forecast."""
    fees = [FEES.get(b.industry.grade, 0) for b in realm.buildings if b.industry]
    return WAR_WAGE.gold * realm.soldiers + sum(fees)


def dangers(game: World, realm: Realm) -> dict[str, str]:
    """What will soon do harm, by its cause."""
    found = {}
    if realm.soldiers and (days := days_to_hunger(game, realm)) and days <= DAYS_OF_WARNING:
        found["hunger"] = (
            f"Your army will starve {when(days)}: the farms feed {farms_feed(realm)} of "
            f"{counted(realm.soldiers, 'soldier')}."
        )
    for bill in bills(game, realm):
        if bill.short and bill.days <= DAYS_OF_WARNING:
            found[bill.cause] = phrase(
                "You lack {short} of the {gold} gold due {when} for {what}.",
                short=bill.short,
                gold=bill.gold,
                when=when(bill.days),
                what=bill.what,
            )
    return found


def warn(play: Play, realm: Realm) -> None:
    """Once for each danger, as it comes into sight."""
    found = dangers(play.game, realm)
    if new := [text for cause, text in found.items() if cause not in realm.warned]:
        alarm(play, realm, joined(" ", new))
    realm.warned = list(found)
