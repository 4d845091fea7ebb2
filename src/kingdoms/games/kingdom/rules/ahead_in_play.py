"""Passing, checking and settling ahead, so that play by post moves (K0.7)."""

from pydantic import Field

from kingdoms.engine import (
    Offer,
    OneOf,
    Refusal,
    Seat,
    Words,
    clipped,
    phrase,
)
from kingdoms.games.kingdom.options import Pace
from kingdoms.games.kingdom.pieces.cards import CARD_LABELS, CardName
from kingdoms.games.kingdom.pieces.items import ON_CARD, Item, Kind, labels
from kingdoms.games.kingdom.pieces.plans import Plan
from kingdoms.games.kingdom.procedure.ahead import Ahead, plan
from kingdoms.games.kingdom.procedure.move import Move, narrated
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.procedure.windows import Pass
from kingdoms.games.kingdom.rules.ending import require_in_play
from kingdoms.games.kingdom.rules.reactions import Reactions
from kingdoms.games.kingdom.rules.resolution.consequences import (
    CallOff,
    LetHappen,
    Orders,
    Predictions,
)
from kingdoms.games.kingdom.rules.resolution.decision import Decision, Stalemate
from kingdoms.games.kingdom.rules.resolution.history import Recording
from kingdoms.games.kingdom.rules.resolution.interrupts import Resolution, ResolutionStep
from kingdoms.games.kingdom.rules.resolution.popular_reaction import PopularReaction
from kingdoms.games.kingdom.rules.resolution.reflection import KeepWishOrFear, Reflection
from kingdoms.games.kingdom.rules.time_passes import GoodAndBad
from kingdoms.games.kingdom.rules.turn import CheckCard, Checking
from kingdoms.games.kingdom.state import Kingdom


def _require_may_plan(game: Kingdom, seat: Seat, only_once: type[Move] | None = None) -> None:
    require_in_play(game)
    game.character(seat)
    if only_once and only_once.slug in game.plans.get(seat, {}):
        raise Refusal("You have given that answer already.")


def passing(game: Kingdom) -> Plan:
    windows: tuple[type[KingdomStep], ...] = (Reactions,)
    label, until = "Pass on the reactions", Reactions.slug
    if game.steps.find(Resolution):
        windows = Decision, Stalemate, Orders, Predictions, PopularReaction
        label, until = "Pass on the rest of this resolution", Resolution.slug
    return plan(label, Pass(), *windows, lapses_with=until, repeats=True)


def unsettled(game: Kingdom, seat: Seat) -> list[Item]:
    own = [item for item in game.items if item.owner == seat and item.kind in ON_CARD]
    return [item for item in own if item.controlled and item.standing and item.happens is None]


def settling(label: str, action: Move, item: Item, until: type[KingdomStep]) -> Plan:
    moment = Orders if item.kind is Kind.ORDER else Predictions
    return plan(label, action, moment, lapses_with=until.slug, item=item.id)


class PlanPass(Ahead):
    """Pass on the coming reactions, or on the rest of this resolution. A vote or another duty
    of your Role still waits for you (K0.7)."""

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        _require_may_plan(game, seat, only_once=Pass)
        if game.steps.find(ResolutionStep):
            occasion = game.steps.get(Resolution).occasion
            return Offer("Pass on the rest of this resolution", occasion=occasion)
        if (reactions := game.steps.find(Reactions)) and not reactions.opened:
            return Offer("Pass on the coming reactions", occasion=reactions.occasion)
        raise Refusal("No reactions or resolution lie ahead just now.")

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        return {Pass.slug: passing(game)}


class PlanCheck(Ahead):
    """Choose now which card you will check at the end of your turn. A Touchstone gives up the
    extra say over Crisis by it (K0.7)."""

    card: CardName = Field(title="Which card?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        _require_may_plan(game, seat)
        return Offer("Choose your next check", {"card": OneOf(CARD_LABELS)})

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        label = f"Check {self.card.label} at the end of your turn"
        return {CheckCard.slug: plan(label, CheckCard(card=self.card), Checking)}


class PlanOutcome(Ahead):
    """Say now what becomes of your order or prediction if its side wins (K0.7)."""

    item: int = Field(title="Which?")
    happens: bool = Field(default=True, title="It happens")
    words: Words = Field(default="", title="What does your character see?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        _require_may_plan(game, seat)
        if not (mine := unsettled(game, seat)):
            raise Refusal("You control no order or prediction that is still to be settled.")
        # By text, whether words are needed depends on the outcome.
        aloud = narrated(game, "words") if game.pace is Pace.VOICE else {}
        return Offer("Settle an order or prediction ahead", {"item": OneOf(labels(mine)), **aloud})

    def check(self, game: Kingdom, seat: Seat) -> None:
        if game.pace is Pace.TEXT and not (self.happens or self.words.strip()):
            raise Refusal("This table plays by text, so write out what stops it.", "K0.1", "words")

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        item = game.item(self.item)
        outcome = "happens" if self.happens else "does not happen"
        label = phrase("“{}” {}", clipped(item.text), outcome)
        action = (LetHappen if self.happens else CallOff)(item=item.id, words=self.words)
        return {item.key: settling(label, action, item, until=Recording)}


class PlanKeep(Ahead):
    """Keep your Wish or Fear the next time that you are asked (K0.7)."""

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        _require_may_plan(game, seat, only_once=KeepWishOrFear)
        return Offer("Keep your Wish or Fear next time")

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        keeping = plan("Keep your Wish or Fear", KeepWishOrFear(), Reflection, GoodAndBad)
        return {KeepWishOrFear.slug: keeping}


ACTIONS = (PlanPass, PlanCheck, PlanOutcome, PlanKeep)
