"""Keeping answers that were given ahead, and playing each when its moment comes (K0.7)."""

from typing import Any

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, OneOf, Refusal, Seat, Tone, phrase
from kingdoms.engine.steps import family
from kingdoms.games.kingdom.pieces.items import Fate
from kingdoms.games.kingdom.pieces.plans import Plan
from kingdoms.games.kingdom.procedure.move import Move, read_move
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.state import Kingdom


def plan(label: str, action: Move, *moments: type[KingdomStep], **details: Any) -> Plan:
    slugs = [moment.slug for moment in moments]
    return Plan(label=label, move=action.as_move(), moments=slugs, **details)


class Ahead(Move):
    secret = True

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        """By what each answers, so that a later answer replaces an earlier one."""
        raise NotImplementedError

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.plans.setdefault(seat, {}).update(self.plans(game, seat))


class DropPlan(Move):
    """Take back an answer that you gave ahead (K0.7)."""

    secret = True
    plan: str = Field(title="Which?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        plans = game.plans.get(seat)
        if not plans:
            raise Refusal("You have given no answer ahead.")
        return Offer("Take back", {"plan": OneOf({key: p.label for key, p in plans.items()})})

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        take_back(game, seat, self.plan)


def take_back(game: Kingdom, seat: Seat, key: str) -> None:
    """It is counted, so that no undo brings the answer back."""
    del game.plans[seat][key]
    game.plans_dropped[seat] = game.plans_dropped.get(seat, 0) + 1


class PlanFailed(Event):
    tone = Tone.BOOKKEEPING
    says = "Your answer ahead ({plan}) no longer fits. {why}"
    plan: str
    why: str


def play_an_answer_ahead(game: Kingdom, step: KingdomStep, table: Context) -> bool:
    """Play one whose moment has come, and say whether there was one."""
    if not game.plans:
        return False
    for seat in game.leftwards(step.lead or game.current, game.plans):
        for key, planned in game.plans[seat].items():
            if step.slug in planned.moments and _play(game, seat, key, table):
                return True
    return False


def _play(game: Kingdom, seat: Seat, key: str, table: Context) -> bool:
    planned = game.plans[seat][key]
    action = read_move(planned.move)
    if not action.is_offered(game, seat):
        return False
    if any(family(Move)[slug].is_offered(game, seat) for slug in planned.waits_for):
        return False
    if not planned.repeats:
        del game.plans[seat][key]
    try:
        action.vet(game, seat)
    except Refusal as refusal:
        table.tell(PlanFailed(plan=planned.label, why=refusal.message), to=[seat])
    else:
        table.reveal()
        table.recall(action)
        action.apply(game, seat, table)
    return True


def call_back(game: Kingdom, seat: Seat) -> None:
    """Something is aimed at this player, so no answer ahead may use up their reply (K0.11)."""
    plans = game.plans.get(seat, {})
    plans.pop("pass", None)
    if reaction := plans.get("react"):
        hold_back(reaction)


def hold_back(reaction: Plan) -> None:
    reaction.moments = []
    reaction.label = phrase("Held back: {}", reaction.move["words"])


def lapse_plans(game: Kingdom, closed: KingdomStep) -> None:
    """Discard those whose moment has gone by, or whose item was on the side that lost."""
    if not game.plans:
        return
    moot = {item.id for item in game.items if item.fate is Fate.MOOT}
    for seat, plans in game.plans.items():
        game.plans[seat] = {
            key: planned
            for key, planned in plans.items()
            if planned.lapses_with != closed.slug and planned.item not in moot
        }


ACTIONS = (DropPlan,)
