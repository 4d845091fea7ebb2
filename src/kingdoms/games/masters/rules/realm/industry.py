"""Industries: their staff, their fees and what they make (M13.1 to M13.5)."""

from collections.abc import Iterator

from pydantic import Field

from kingdoms.engine import Offer, OneOf, Refusal, Seat, counted, phrase
from kingdoms.games.masters.lore import realm as lore
from kingdoms.games.masters.lore.realm import FEES, OUTPUTS, Graduate, Job, Product, Purpose
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Building, Industry, Realm
from kingdoms.games.masters.rules.karma import wait_days
from kingdoms.games.masters.rules.move import Decree
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.buildings import AGRICULTURE
from kingdoms.games.masters.rules.realm.crown import RulersMove, alarm, pay, require_realm
from kingdoms.games.masters.rules.realm.stores import amount, store
from kingdoms.games.masters.state import DAYS_A_MONTH, World

_GRADES = {0: "Let it stop"} | {g: f"Quality {g}, for {fee} a month" for g, fee in FEES.items()}
_ARMS = {p.value: made.many.title() for p, made in OUTPUTS.items() if p is not Product.FSU}


def quality(realm: Realm, grade: int) -> int:
    """M12.6 and M13.2."""
    if Graduate.ADVANCED_TOOLS in realm.graduates:
        grade += lore.TOOLS_QUALITY
    if Graduate.WRITER in realm.graduates and realm.has(Purpose.LIBRARY):
        grade += lore.LIBRARY_QUALITY
    return grade


def cannot_make(realm: Realm, product: Product) -> str:
    """What is lacking, or nothing."""
    if product is Product.FSU:
        return "" if realm.has_agriculture else AGRICULTURE
    if Graduate.METALSMITH not in realm.graduates:
        return Graduate.METALSMITH.one
    needed = OUTPUTS[product].graduates
    return counted(needed, "Military graduate") if realm.military_graduates < needed else ""


def staffing(realm: Realm) -> Iterator[tuple[Building, Industry, str]]:
    """Each industry, with what it lacks besides its fee. The oldest are staffed first."""
    workers, graduates = realm.people[Job.WORKER], sum(realm.graduates.values())
    for building, industry in realm.industries():
        if not industry.grade and realm.age >= industry.paid_until:
            lack = "your order to start again"
        elif not (workers and graduates):
            lack = "a graduate of its own" if workers else "a worker"
        elif not (lack := cannot_make(realm, industry.product)):
            workers, graduates = workers - 1, graduates - 1
        yield building, industry, lack


def days_to_batch(game: World, realm: Realm, industry: Industry) -> int:
    return wait_days(game, realm, OUTPUTS[industry.product].days) - industry.worked


def _pay_fee(play: Play, realm: Realm, building: Building, industry: Industry) -> bool:
    fee = FEES[industry.grade]
    if pay(play.game, realm, fee):
        industry.paid_grade, industry.paid_until = industry.grade, realm.age + DAYS_A_MONTH
        play.say(
            "{realm} pays {fee} gold for a month of {building}.",
            realm=realm.name,
            fee=fee,
            building=building.name,
        )
    elif industry.paid_grade:
        industry.paid_grade = 0
        alarm(
            play,
            realm,
            phrase(
                "{building} stops: {realm} lacks its fee of {fee} gold.",
                building=building.name,
                realm=realm.name,
                fee=fee,
            ),
        )
    return industry.paid_grade > 0


def work(play: Play, realm: Realm) -> None:
    for building, industry, lack in staffing(realm):
        if lack:
            continue
        if realm.age >= industry.paid_until and not _pay_fee(play, realm, building, industry):
            continue
        industry.worked += 1
        if days_to_batch(play.game, realm, industry) <= 0:
            product, industry.worked = industry.product, 0
            store(realm, product, OUTPUTS[product].batch, quality(realm, industry.paid_grade))
            # Food is made daily, and would crowd the story.
            if product is not Product.FSU:
                play.say(
                    "{building} makes {goods}.",
                    building=building.name,
                    goods=amount(product, OUTPUTS[product].batch),
                )


def spoil(play: Play, realm: Realm) -> None:
    while realm.stores and realm.stores[0].spoils < realm.age:
        batch = realm.stores.pop(0)
        if batch.product is not Product.FSU:
            play.say(
                "Spoiled in the stores of {realm}: {goods}.",
                realm=realm.name,
                goods=amount(batch.product, batch.count),
            )


class RunIndustry(RulersMove, Decree):
    """Set what an industry makes, and the quality that its next monthly fee pays for (M13.2)."""

    building: int = Field(title="Industry")
    grade: int | None = Field(default=None, title="Its fee")
    product: Product | None = Field(default=None, title="A military industry makes")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        industries = {b.id: b.name for b in require_realm(game, hero).buildings if b.industry}
        if not industries:
            raise Refusal(
                "You have no industry. It takes an Advanced Engineer to build one.", "M13.1"
            )
        fields = {
            "building": OneOf(industries),
            "grade": OneOf(_GRADES, required=False),
            "product": OneOf(_ARMS, required=False),
        }
        return Offer("Run an industry", fields)

    def check(self, game: World, seat: Seat) -> None:
        realm = require_realm(game, game.heroes[seat])
        if self.product is None:
            return
        if realm.building(self.building).purpose is Purpose.FOOD_INDUSTRY:
            raise Refusal("A food industry makes only FSUs.", "M13.3", "product")
        if lack := cannot_make(realm, self.product):
            raise Refusal(f"Making {OUTPUTS[self.product].many} needs {lack}.", "M13.4", "product")

    def play(self, play: Play, hero: Hero) -> None:
        building = require_realm(play.game, hero).building(self.building)
        industry = building.industry
        assert industry
        if self.product and self.product is not industry.product:
            industry.product, industry.worked = self.product, 0
        if self.grade is not None:
            industry.grade = self.grade
        terms = (
            f"for {FEES[industry.grade]} gold a month" if industry.grade else "until its month ends"
        )
        play.say(
            "{building} will make {product}, {terms}.",
            building=building.name,
            product=OUTPUTS[industry.product].many,
            terms=terms,
        )


ACTIONS = (RunIndustry,)
