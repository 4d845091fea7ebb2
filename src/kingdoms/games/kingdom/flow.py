"""Carrying play forward, step by step, until it needs a player."""

from kingdoms.engine import Context, Event, Refusal, Seat, Tone
from kingdoms.games.kingdom.moves import MOVES, REPERTOIRE
from kingdoms.games.kingdom.procedure.action import InWindow
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.procedure.windows import Window
from kingdoms.games.kingdom.state import Kingdom

_SPEAKING_UP = [move for move in MOVES if move.in_window]
_PARTS = [move for move in MOVES if move.in_window is InWindow.PART]


def settle(game: Kingdom, table: Context) -> None:
    # With everyone away the defaults would play on for ever, so the game rests instead.
    while game.present:
        step = game.steps.top
        if not step.opened:
            step.opened = True
            step.open(game, table)
        if not step.over:
            step.refresh(game, table)
            if game.steps.top is not step:
                continue
            if isinstance(step, Window):
                _find_speakers(game, step)
            if _play_an_answer_ahead(game, step, table):
                continue
            if not step.is_over(game):
                return
        game.steps.pop()
        _lapse_plans(game, step)
        step.close(game, table)


def _find_speakers(game: Kingdom, window: Window) -> None:
    """A window waits only for those who have a legal move in it (K0.2)."""
    window.speakers = [
        seat for seat in game.present if any(m.is_offered(game, seat) for m in _SPEAKING_UP)
    ]
    actor, window.just_acted = window.just_acted, None
    # Acting counts as passing, unless some of the player's own part is still to do.
    if actor and actor not in window.passed and not any(m.is_offered(game, actor) for m in _PARTS):
        window.passed.append(actor)


class PlanFailed(Event):
    tone = Tone.BOOKKEEPING
    says = "Your answer ahead ({plan}) no longer fits. {why}"
    plan: str
    why: str


def _play_an_answer_ahead(game: Kingdom, step: KingdomStep, table: Context) -> bool:
    """Play one whose moment has come (K0.7), and say whether there was one."""
    for seat in game.leftwards(step.lead or game.current, game.plans):
        for key, plan in game.plans[seat].items():
            if step.slug in plan.moments and _play(game, seat, key, table):
                return True
    return False


def _play(game: Kingdom, seat: Seat, key: str, table: Context) -> bool:
    plan = game.plans[seat][key]
    action = REPERTOIRE.read(plan.move)
    if not action.is_offered(game, seat):
        return False
    if not plan.repeats:
        del game.plans[seat][key]
    try:
        action.vet(game, seat)
    except Refusal as refusal:
        table.tell(PlanFailed(plan=plan.label, why=refusal.message), to=[seat])
    else:
        table.reveal()
        action.apply(game, seat, table)
    return True


def _lapse_plans(game: Kingdom, closed: KingdomStep) -> None:
    for seat, plans in game.plans.items():
        game.plans[seat] = {k: plan for k, plan in plans.items() if plan.lapses_with != closed.slug}
