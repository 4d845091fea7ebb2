"""Carrying play forward, step by step, until it needs a player."""

from kingdoms.engine import Context
from kingdoms.games.kingdom.moves import MOVES
from kingdoms.games.kingdom.procedure.action import InWindow
from kingdoms.games.kingdom.procedure.ahead import lapse_plans, play_an_answer_ahead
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
            if play_an_answer_ahead(game, step, table):
                continue
            if not step.is_over(game):
                return
        game.steps.pop()
        step.close(game, table)
        lapse_plans(game, step)


def _find_speakers(game: Kingdom, window: Window) -> None:
    """A window waits only for those who have a legal move in it (K0.2)."""
    window.speakers = [
        seat for seat in game.present if any(m.is_offered(game, seat) for m in _SPEAKING_UP)
    ]
    actor, window.just_acted = window.just_acted, None
    # Acting counts as passing, unless some of the player's own part is still to do.
    if actor and actor not in window.passed and not any(m.is_offered(game, actor) for m in _PARTS):
        window.passed.append(actor)
