"""Feeding an army, paying it and arming it (M11.1 to M11.4, M13.5)."""

from pydantic import Field

from kingdoms.engine import Offer, OneOf, Refusal, counted, phrase
from kingdoms.games.masters.lore import realm as lore
from kingdoms.games.masters.lore.realm import Graduate, Job, Product, Purpose, Stance, Wage
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.rules.karma import stance
from kingdoms.games.masters.rules.move import Decree
from kingdoms.games.masters.rules.play import HEADS, Play
from kingdoms.games.masters.rules.realm.crown import (
    RulersMove,
    alarm,
    buy,
    cannot_afford,
    flip_for,
    pay,
    require_realm,
)
from kingdoms.games.masters.rules.realm.people import lose_people
from kingdoms.games.masters.rules.realm.stores import amount, issue, stock, take_stock
from kingdoms.games.masters.state import World


def farms_feed(realm: Realm) -> int:
    """How many soldiers (M11.1, M12.3)."""
    if not realm.has(Purpose.WELL):
        return 0
    tools = 2 if Graduate.ADVANCED_TOOLS in realm.graduates else 1
    return realm.people[Job.FARMER] * lore.SOLDIERS_A_RATION * tools


def _fsus_for(soldiers: int) -> int:
    return max(-(-soldiers // lore.SOLDIERS_A_RATION), 0)


def rations(realm: Realm, in_store: int) -> int | None:
    """The FSUs that the army eats in a day, with so many in store. None if it goes hungry."""
    if realm.policy.rations == "first" and in_store >= (whole := _fsus_for(realm.soldiers)):
        return whole
    needed = _fsus_for(realm.soldiers - farms_feed(realm))
    return needed if needed <= (0 if realm.policy.rations == "never" else in_store) else None


def feed(play: Play, realm: Realm) -> None:
    army, fsus = realm.army, rations(realm, stock(realm, Product.FSU))
    if fsus is not None:
        eaten = take_stock(realm, Product.FSU, fsus)
        is_fine = all(batch.quality >= lore.FINE_FOOD for batch in eaten)
        army.hungry_days, army.dined_well = 0, is_fine and fsus == _fsus_for(realm.soldiers)
        return
    army.hungry_days, army.dined_well = army.hungry_days + 1, False
    if army.hungry_days == 1:
        alarm(
            play,
            realm,
            phrase("The army of {realm} is starving. It needs more farmers.", realm=realm.name),
        )
    coin = flip_for(play, realm)
    dead = lose_people(realm, 2 if coin == HEADS else 4)
    play.narrate(
        "Hunger kills {people} in {realm}.",
        coin,
        people=counted(dead, "person", "people"),
        realm=realm.name,
    )


def wages(game: World, realm: Realm) -> Wage:
    """For the whole army (M11.3, M14.5, M14.6)."""
    each, days = lore.WAR_WAGE if realm.at_war else lore.PEACE_WAGE
    match stance(game, realm):
        case Stance.PEACEFUL:
            each = 0
        case Stance.NEUTRAL if not realm.at_war:
            each = 0
    return Wage(each * realm.soldiers, days)


def pay_wages(play: Play, realm: Realm) -> None:
    army, (gold, days) = realm.army, wages(play.game, realm)
    if not gold:
        army.paid_on, army.unpaid = realm.age, False
    elif realm.age >= army.paid_on + days:
        was_unpaid, army.paid_on = army.unpaid, realm.age
        army.unpaid = not (realm.policy.pay and pay(play.game, realm, gold))
        if not army.unpaid:
            play.say("{realm} pays its army {gold} gold.", realm=realm.name, gold=gold)
        elif was_unpaid or not realm.policy.pay:
            play.say("The army of {realm} goes unpaid.", realm=realm.name)
        else:
            alarm(
                play,
                realm,
                phrase(
                    "{realm} lacks {gold} gold for wages. Morale falls by 20.",
                    realm=realm.name,
                    gold=gold,
                ),
            )


class PayArmy(RulersMove, Decree):
    """Pay the wages that were missed, and the army has its 20 morale back (M11.3)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        realm = require_realm(game, hero)
        if not realm.army.unpaid:
            raise Refusal("Your army is owed nothing.")
        if refusal := cannot_afford(hero, gold := wages(game, realm).gold, "Paying the army"):
            raise refusal
        return Offer(f"Pay {gold} gold in wages")

    def play(self, play: Play, hero: Hero) -> None:
        realm = require_realm(play.game, hero)
        buy(hero, gold := wages(play.game, realm).gold)
        realm.army.unpaid = False
        play.say("{realm} pays its army {gold} gold.", realm=realm.name, gold=gold)


class IssueArms(RulersMove, Decree):
    """Military goods spoil in store. Issued to the army, they keep (M13.5)."""

    product: Product = Field(title="What")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        realm = require_realm(game, hero)
        arms = {b.product.value: b.product for b in realm.stores if b.product is not Product.FSU}
        if not arms:
            raise Refusal("You have no military goods in store.")
        labels = {id: amount(product, stock(realm, product)) for id, product in arms.items()}
        return Offer("Issue to the army", {"product": OneOf(labels)})

    def play(self, play: Play, hero: Hero) -> None:
        realm = require_realm(play.game, hero)
        count = stock(realm, self.product)
        take_stock(realm, self.product, count)
        issue(realm, self.product, count)
        play.say(
            "{realm} issues {goods} to its army.",
            realm=realm.name,
            goods=amount(self.product, count),
        )


ACTIONS = (PayArmy, IssueArms)
