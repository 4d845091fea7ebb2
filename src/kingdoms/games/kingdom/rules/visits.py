"""The one short step that ends a visit by post: all that the table can foresee (K0.11)."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from kingdoms.engine import (
    Context,
    Narrowing,
    Offer,
    Omitted,
    OneOf,
    Refusal,
    Seat,
    SomeOf,
    Words,
    clipped,
    phrase,
)
from kingdoms.games.kingdom.options import Pace
from kingdoms.games.kingdom.pieces.cards import CardName
from kingdoms.games.kingdom.pieces.items import Item
from kingdoms.games.kingdom.pieces.plans import Plan
from kingdoms.games.kingdom.pieces.sheets import Role
from kingdoms.games.kingdom.procedure.ahead import Ahead, plan, take_back
from kingdoms.games.kingdom.procedure.move import StartingFrom
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.procedure.windows import Pass, Window
from kingdoms.games.kingdom.rules.ahead_in_play import passing, settling, unsettled
from kingdoms.games.kingdom.rules.reactions import React, Reactions, held_reaction
from kingdoms.games.kingdom.rules.resolution.consequences import (
    Adopt,
    Consequences,
    LetHappen,
    PredictNow,
)
from kingdoms.games.kingdom.rules.resolution.decision import Decision, JudgeStalemate, Stalemate
from kingdoms.games.kingdom.rules.resolution.interrupts import Resolution, ResolutionStep
from kingdoms.games.kingdom.rules.resolution.reflection import KeepWishOrFear, Reflection
from kingdoms.games.kingdom.rules.scenes import Scene
from kingdoms.games.kingdom.rules.turn import CheckCard, Checking, checkable
from kingdoms.games.kingdom.state import Kingdom

WAIT = "wait"
_NOT_ASKED = Omitted("The table is not asking that now.")
_OWN_PARTS = (Adopt, PredictNow, JudgeStalemate)
"""Choices of one's Role that are not duties. This step's pass does not give them up unseen."""

Answers = Iterator[tuple[str, Plan]]


def _has_more_to_do(game: Kingdom, seat: Seat) -> bool:
    step = game.steps.top
    if isinstance(step, Window):
        return seat in step.on_duty(game) and not isinstance(step, Consequences)
    return seat in step.waiting_on(game)


def _is_open(game: Kingdom, seat: Seat, key: str) -> bool:
    plans = game.plans.get(seat, {})
    return not (key in plans and plans[key].moments) and f"{WAIT}-{key}" not in plans


def _waiting(key: str, what: str, until: type[KingdomStep]) -> tuple[str, Plan]:
    label = phrase("Call me for {}", what)
    return f"{WAIT}-{key}", Plan(label=label, move={}, moments=[], lapses_with=until.slug)


def _asks_reaction(game: Kingdom, seat: Seat) -> bool:
    reactions = game.steps.find(Reactions)
    if not reactions or seat in reactions.reacted:
        return False
    # The framer will be back to end the scene.
    due = reactions.opened or (game.steps.find(Scene) and seat != game.stand_in(game.current))
    return bool(due) and _is_open(game, seat, React.slug) and _is_open(game, seat, Pass.slug)


def _checks(game: Kingdom, seat: Seat) -> dict[str, str]:
    reactions = game.steps.find(Reactions) if seat == game.current else None
    if not (reactions and reactions.opened and _is_open(game, seat, CheckCard.slug)):
        return {}
    cards: dict[str, str] = {str(name): name.label for name in checkable(game)}
    if cards and game.characters[seat].role is Role.TOUCHSTONE:
        cards[WAIT] = "Call me after the reactions, for my extra say over Crisis"
    return cards


def _asks_pass(game: Kingdom, seat: Seat) -> bool:
    return bool(game.steps.find(ResolutionStep)) and _is_open(game, seat, Pass.slug)


def _outcomes(game: Kingdom, seat: Seat) -> list[Item]:
    if not (game.steps.find(Decision) or game.steps.find(Consequences)):
        return []
    return [item for item in unsettled(game, seat) if _is_open(game, seat, item.key)]


def _asks_keep(game: Kingdom, seat: Seat) -> bool:
    to_come = game.steps.find(ResolutionStep) and not game.steps.find(Stalemate)
    return bool(to_come) and _is_open(game, seat, KeepWishOrFear.slug)


class FinishVisit(Ahead):
    """Answer all that the table can foresee, so that nobody waits for you. It still calls you for
    a vote, a defence and anything aimed at you (K0.11)."""

    reaction: Words = Field(
        default="", title="Your reaction to the scene", description="Leave it empty to pass."
    )
    card: CardName | Literal["wait"] | None = Field(default=None, title="Your check")
    happen: list[int] | None = Field(default=None, title="These happen, if their side wins")
    passes: bool = Field(default=True, title="I do not interrupt the rest of this resolution")
    keeps: bool = Field(default=True, title="I keep my Wish or Fear")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        if game.pace is Pace.VOICE:
            raise Refusal("By voice you answer as things come.")
        moment = game.steps.find(Resolution) or game.steps.find(Reactions)
        if not moment or seat not in game.characters:
            raise Refusal("There is nothing to ask you ahead.")
        if _has_more_to_do(game, seat):
            raise Refusal("Your move comes first.")
        fields: dict[str, Narrowing] = dict.fromkeys(cls.model_fields, _NOT_ASKED)
        if _asks_reaction(game, seat):
            fields["reaction"] = StartingFrom(held_reaction(game, seat))
        if cards := _checks(game, seat):
            fields["card"] = OneOf(cards, default=next(iter(cards)), required=False)
        if items := {item.id: item.shown for item in _outcomes(game, seat)}:
            why = "That is not an order or a prediction of yours that is still to be settled."
            fields["happen"] = SomeOf(items, default=list(items), why=why)
        if _asks_pass(game, seat):
            del fields["passes"]
        if _asks_keep(game, seat):
            del fields["keeps"]
        if list(fields.values()).count(_NOT_ASKED) == len(cls.model_fields):
            raise Refusal("You have answered all that the table can foresee.")
        return Offer("Done for now", fields, occasion=moment.occasion)

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        return dict([*self._for_the_turn(game, seat), *self._for_the_resolution(game, seat)])

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        plans, own = self.plans(game, seat), game.plans.setdefault(seat, {})
        if React.slug in own and _asks_reaction(game, seat):
            take_back(game, seat, React.slug)
        own.update(plans)

    def _for_the_turn(self, game: Kingdom, seat: Seat) -> Answers:
        if _asks_reaction(game, seat) and self.reaction.strip():
            label, action = phrase("React: {}", self.reaction), React(words=self.reaction)
            yield React.slug, plan(label, action, Reactions, lapses_with=Reactions.slug)
        elif _asks_reaction(game, seat):
            yield Pass.slug, passing(game)
        if self.card == WAIT:
            yield _waiting(CheckCard.slug, "my check", Reactions)
        elif cards := _checks(game, seat):
            card = CardName(self.card or next(iter(cards)))
            label = f"Check {card.label} after the reactions"
            checking = plan(label, CheckCard(card=card), Checking, lapses_with=Checking.slug)
            yield CheckCard.slug, checking

    def _for_the_resolution(self, game: Kingdom, seat: Seat) -> Answers:
        for item in _outcomes(game, seat):
            words = phrase("“{}”", clipped(item.text))
            if self.happen is None or item.id in self.happen:
                label, action = phrase("{} happens", words), LetHappen(item=item.id)
                yield item.key, settling(label, action, item, until=Resolution)
            else:
                yield _waiting(item.key, words, Resolution)
        if _asks_pass(game, seat) and self.passes:
            unseen = [part.slug for part in _OWN_PARTS if not part.is_offered(game, seat)]
            yield Pass.slug, passing(game).model_copy(update={"waits_for": unseen})
        elif _asks_pass(game, seat):
            yield _waiting(Pass.slug, "each step of this resolution", Resolution)
        if _asks_keep(game, seat) and self.keeps:
            keeping = plan(
                "Keep your Wish or Fear", KeepWishOrFear(), Reflection, lapses_with=Resolution.slug
            )
            yield KeepWishOrFear.slug, keeping
        elif _asks_keep(game, seat):
            yield _waiting(KeepWishOrFear.slug, "my Wish or Fear", Resolution)


ACTIONS = (FinishVisit,)
