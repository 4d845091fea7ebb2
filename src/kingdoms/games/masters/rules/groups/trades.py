"""Trading between heroes (M9.7)."""

from pydantic import Field

from kingdoms.engine import Offer, OneOf, Prefilled, Refusal, Seat
from kingdoms.games.masters.lore.goods import GEAR, GOODS, Good, described
from kingdoms.games.masters.pieces.deals import Deal
from kingdoms.games.masters.pieces.hero import Bag, Hero
from kingdoms.games.masters.pieces.steps import OUT_OF_BATTLE
from kingdoms.games.masters.rules import gear
from kingdoms.games.masters.rules.carrying import add, keep, no_room, spend
from kingdoms.games.masters.rules.groups import deals
from kingdoms.games.masters.rules.groups.deals import Goods, without_zeros
from kingdoms.games.masters.rules.move import Move
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.store import REPLACING, hand_over
from kingdoms.games.masters.rules.war.parties import are_estranged
from kingdoms.games.masters.state import World


def _cannot_fit(hero: Hero, gives: Bag, gets: Bag) -> Refusal | None:
    """Gear and picks are never in the way, since they can go to the house."""
    after = hero.but(pack=dict(hero.pack))
    spend(gives, after.pack)
    for good, count in gets.items():
        if GOODS[good].kind in REPLACING:
            continue
        if refusal := no_room(after, GOODS[good], count):
            return refusal
        add(after.pack, good, count)
    return None


def _estranged(game: World, one: Seat, other: Seat) -> Refusal | None:
    if not are_estranged(game, one, other):
        return None
    return Refusal(
        "An offensive kingdom and a peaceful one trade only by a treaty that a neutral one hosts.",
        "M14.4",
    )


def cannot_trade(game: World, deal: Deal, hero: Hero) -> Refusal | None:
    maker = game.heroes[deal.by]
    if game.battle_of(maker):
        return Refusal(f"{maker.name} is in a battle. Try again when it is over.", "M9.7")
    return (
        _estranged(game, deal.by, hero.seat)
        or deals.cannot_pay(game, deal, hero, "M9.7")
        or _cannot_fit(hero, deal.wants, deal.gives)
        or _cannot_fit(maker, deal.gives, deal.wants)
    )


def _is_better(hero: Hero, good: Good) -> bool:
    """Than what is in its place. A bow needs arrows and both hands, so its owner decides."""
    if good.kind not in GEAR or good.style == "bow":
        return False
    old = gear.worn_in(hero, gear.slot_for(hero, good))
    return old is None or (old.kind is good.kind and not old.gem and old.power < good.power)


def _receive(play: Play, hero: Hero, goods: Bag) -> None:
    for id, count in goods.items():
        if is_better := _is_better(hero, GOODS[id]):
            hand_over(play, hero, GOODS[id], 1)
        keep(play, hero, {id: count - is_better})


def trade(play: Play, deal: Deal, hero: Hero) -> None:
    maker = play.game.heroes[deal.by]
    sides = ((maker, hero, deal.gives), (hero, maker, deal.wants))
    for giver, _, goods in sides:
        spend(goods, *deals.within_reach(giver, deal.kind))
    for giver, taker, goods in sides:
        if goods:
            play.narrate(
                "{giver} gives {taker} {goods}.",
                giver=giver.name,
                taker=taker.name,
                goods=described(goods),
            )
            _receive(play, taker, goods)


class OfferTrade(Move):
    """Offer gold or goods from your pack or house. It is traded whole, or not at all (M9.7)."""

    during = OUT_OF_BATTLE
    to: Seat | None = Field(default=None, title="To")
    gives: Goods = Field(default_factory=dict, title="You give")
    wants: Goods = Field(default_factory=dict, title="You want")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        deals.require_room_to_propose(game, hero)
        to = OneOf({None: "Whoever takes it first", **deals.others(game, hero)}, required=False)
        wants = Prefilled({"gold": 10}, required=True)
        return Offer("Offer a trade", {"to": to, "wants": wants}, occasion="any")

    def check(self, game: World, seat: Seat) -> None:
        gives, wants = without_zeros(self.gives), without_zeros(self.wants)
        if not gives and not wants:
            raise Refusal("Put something on at least one side of the trade.", field="gives")
        deals.check_goods(gives, "gives", game.heroes[seat], "trade")
        deals.check_goods(wants, "wants")
        if self.to and (refusal := _estranged(game, seat, self.to)):
            raise refusal

    def play(self, play: Play, hero: Hero) -> None:
        deal = Deal(id=play.game.next_number(), kind="trade", by=hero.seat, to=self.to)
        deal.gives, deal.wants = without_zeros(self.gives), without_zeros(self.wants)
        deals.propose(play, deal)


ACTIONS = (OfferTrade,)
