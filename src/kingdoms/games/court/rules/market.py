"""Buying gear and hiring assassins (C1.7, C5)."""

from pydantic import Field

from kingdoms.engine import (
    Between,
    Context,
    Event,
    Limit,
    MaybeLine,
    Name,
    Narrowing,
    Offer,
    Omitted,
    OneOf,
    Refusal,
    Seat,
    Tone,
    phrase,
)
from kingdoms.games.court.pieces.characters import Character
from kingdoms.games.court.pieces.gear import Kind, Ware, pounds
from kingdoms.games.court.pieces.skills import ATTACKS, Skill
from kingdoms.games.court.pieces.stock import ASSASSINS
from kingdoms.games.court.rules.move import (
    GmMove,
    Id,
    Move,
    acting,
    actor,
    names,
    own_character,
)
from kingdoms.games.court.rules.notes import check_author, note_field, record_deed
from kingdoms.games.court.rules.npcs import wait_unseen
from kingdoms.games.court.state import Court

MOST_ADDED_WARES = Limit("court.added_wares", 40)
MOST_ASSASSINS = Limit("court.assassins", 10)
"""For one character. A limit on the whole table would tell of the others' hirings."""


def _buyers(game: Court, seat: Seat) -> list[Character]:
    """The GM buys for anyone at any time, which is how a note buys in secret (C6.3)."""
    if seat == game.gm:
        game.require_play()
        return sorted(game.living, key=lambda character: -character.wealth)
    me = own_character(game, seat)
    if not game.market_open and not me.outfitting:
        raise Refusal("The market is closed. You could pass a note to buy in secret.", "C5.7")
    return [me]


def _afford(buyer: Character, price: int) -> None:
    if price > buyer.wealth:
        why = f"That costs {pounds(price)}, and {buyer.name} has {pounds(buyer.wealth)}."
        raise Refusal(why, "C5.7")


def _priced(buyers: list[Character], prices: dict[str, tuple[str, int]]) -> OneOf:
    """What the first and richest of them can pay for."""
    if not buyers:
        raise Refusal("There is nobody to pay for it.")
    buyer = buyers[0]
    _afford(buyer, min(price for _, price in prices.values()))
    choices = {
        id: f"{name}, {pounds(price)}"
        for id, (name, price) in prices.items()
        if price <= buyer.wealth
    }
    why = f"{buyer.name} has {pounds(buyer.wealth)}, which does not buy that."
    return OneOf(choices, why=why, rule="C5.7")


class Purchase(Move):
    """What buying and hiring share."""

    secret = True
    who: Id | None = Field(default=None, title="Who pays")
    note: Id | None = Field(default=None, title="Because of a note")

    @classmethod
    def _paying(cls, game: Court, seat: Seat, buyers: list[Character]) -> dict[str, Narrowing]:
        note = note_field(game) if seat == game.gm else Omitted()
        return {"who": acting(game, seat, buyers, "There is nobody to pay."), "note": note}

    def confidants(self, game: Court, seat: Seat) -> set[Seat]:
        return game.privy(actor(game, seat, self.who))

    def _check_payment(self, game: Court, seat: Seat, price: int) -> None:
        _afford(actor(game, seat, self.who), price)
        check_author(game, self.note, actor(game, seat, self.who))


class Bought(Event):
    tone = Tone.BOOKKEEPING
    says = "In secret, {who} buys: {item}, for {price}."
    who: str
    item: str
    price: str


class Buy(Purchase):
    """Spend wealth on gear. No other player sees it until you draw it or put it on (C5.7)."""

    item: Id = Field(title="What")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        buyers = _buyers(game, seat)
        items = _priced(buyers, {w.id: (w.name, w.price) for w in game.wares.values()})
        label = "Buy for someone" if seat == game.gm else "Buy"
        return Offer(label, {"item": items, **cls._paying(game, seat, buyers)})

    def check(self, game: Court, seat: Seat) -> None:
        self._check_payment(game, seat, game.ware(self.item).price)

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        buyer, ware = actor(game, seat, self.who), game.ware(self.item)
        game.pay(buyer, -ware.price)
        buyer.pack(ware.id)
        buyer.count_purchase(ware.id, 1)
        bought = Bought(who=buyer.name, item=ware.name, price=pounds(ware.price))
        table.tell(bought, to=game.privy(buyer))
        record_deed(game, self.note, phrase("Bought: {}.", ware.name), table)


class Returned(Event):
    tone = Tone.BOOKKEEPING
    says = "In secret, {who} returns: {item}."
    who: str
    item: str


class ReturnPurchase(Move):
    """Until you enter the court you can change your mind, at the full price (C1.7)."""

    secret = True
    item: Id = Field(title="What")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        me = own_character(game, seat)
        if not me.outfitting:
            raise Refusal("The market takes things back only before you enter the court.")
        why = "You can return only what you bought. Put away what you hold or wear first."
        if not (items := {id: game.ware(id).name for id in me.returnable}):
            raise Refusal(why, "C1.7")
        return Offer("Return", {"item": OneOf(items, why=why, rule="C1.7")})

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        me, ware = own_character(game, seat), game.ware(self.item)
        me.unpack(ware.id)
        me.count_purchase(ware.id, -1)
        game.pay(me, ware.price)
        table.tell(Returned(who=me.name, item=ware.name), to=game.privy(me))


class AssassinHired(Event):
    says = "In secret, {who} pays {price} for the death of {target} ({grade})."
    who: str
    target: str
    grade: str
    price: str


class HireAssassin(Purchase):
    """Pay for a murder. The Game Master runs the assassin, who waits unseen and chooses the
    moment (C5.5)."""

    grade: Id = Field(title="Assassin")
    target: Id = Field(title="To kill")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        buyers = [one for one in _buyers(game, seat) if one.assassins_hired < MOST_ASSASSINS]
        if not buyers:
            raise Refusal(f"A character hires at most {MOST_ASSASSINS} assassins.")
        grades = _priced(buyers, {id: (a.label, a.price) for id, a in ASSASSINS.items()})
        others = [one for one in game.at_court if one is not buyers[0]]
        if not others:
            raise Refusal("There is nobody to have killed.")
        targets = OneOf(names(game.at_court if seat == game.gm else others), default=others[0].id)
        fields = {"grade": grades, "target": targets, **cls._paying(game, seat, buyers)}
        return Offer("Hire an assassin", fields)

    def check(self, game: Court, seat: Seat) -> None:
        self._check_payment(game, seat, ASSASSINS[self.grade].price)
        if self.target == self.who:
            raise Refusal("Pick someone else as the target.", field="target")

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        buyer, grade = actor(game, seat, self.who), ASSASSINS[self.grade]
        target = game.characters[self.target].name
        game.pay(buyer, -grade.price)
        buyer.assassins_hired += 1
        assassin = wait_unseen(game, grade.stock_type, "Hooded stranger", typed=False)
        assassin.errand = phrase("{}, hired by {} to kill {}.", grade.label, buyer.name, target)
        price = pounds(grade.price)
        hired = AssassinHired(who=buyer.name, target=target, grade=grade.label, price=price)
        table.tell(hired, to=game.privy(buyer))
        record_deed(game, self.note, assassin.errand, table)


class MarketChanged(Event):
    tone = Tone.BOOKKEEPING
    open: bool

    def headline(self) -> str:
        return f"The market {'opens' if self.open else 'closes'}."


class SetMarket(GmMove):
    """While the market is open, players buy for themselves (C5.7)."""

    open: bool = Field(title="The market is")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        verb, state = ("Close", "Closed") if game.market_open else ("Open", "Open")
        why = "The market is that way already."
        return Offer(f"{verb} the market", {"open": OneOf({not game.market_open: state}, why=why)})

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        game.market_open = self.open
        table.tell(MarketChanged(open=self.open))


class WareAdded(Event):
    tone = Tone.BOOKKEEPING
    says = "The market now sells: {item}, for {price}."
    item: str
    price: str


class AddWare(GmMove):
    """Put gear of your own in the market: a weapon, armour, a shield or anything else (C5.6)."""

    name: Name = Field(title="Name")
    price: int = Field(title="Price, in £")
    kind: Kind = Field(title="What kind of thing?")
    about: MaybeLine = Field(default="", title="What is it for?")
    skill: Skill = Field(default=Skill.BRAWLING, title="A weapon’s skill")
    damage: int = Field(default=0, title="A weapon’s damage")
    parry: int = Field(default=0, title="A sword’s parry bonus")
    two_handed: bool = Field(default=False, title="A weapon that takes both hands")
    armour: int = Field(default=0, title="The rating of armour or a shield")
    penalty: int = Field(default=0, title="Armour’s penalty to initiative")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        if len(game.added_wares) >= MOST_ADDED_WARES:
            raise Refusal(f"The market has room for {MOST_ADDED_WARES} wares of yours.")
        kinds = (Kind.OTHER, Kind.WEAPON, Kind.ARMOUR, Kind.SHIELD)
        small = Between(0, 20, default=0, required=False)
        skills = {skill: skill.label for skill in ATTACKS}
        fields: dict[str, Narrowing] = {
            "price": Between(0, 1_000_000, default=100),
            "kind": OneOf({kind: kind.capitalize() for kind in kinds}),
            "skill": OneOf(skills, default=Skill.BRAWLING, required=False),
            **dict.fromkeys(("damage", "parry", "armour", "penalty"), small),
        }
        return Offer("Add to the market", fields)

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        weapon = self.kind is Kind.WEAPON
        ware = Ware(
            id=game.new_id("ware"),
            name=self.name,
            price=self.price,
            kind=self.kind,
            about=self.about,
            skill=self.skill if weapon else None,
            damage=self.damage,
            parry=self.parry,
            two_handed=weapon and self.two_handed,
            armour=self.armour,
            initiative=-self.penalty,
            ours=True,
        )
        game.added_wares[ware.id] = ware
        table.tell(WareAdded(item=ware.name, price=pounds(ware.price), words=self.about))


ACTIONS = (Buy, ReturnPurchase, HireAssassin, SetMarket, AddWare)
