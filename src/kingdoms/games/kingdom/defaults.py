"""What the table does for a player whose time is up (K0.12)."""

from kingdoms.engine import Context, Seat
from kingdoms.engine.filling import plain
from kingdoms.games.kingdom.procedure.move import Move
from kingdoms.games.kingdom.procedure.rounds import Telling
from kingdoms.games.kingdom.procedure.windows import Continue, Pass
from kingdoms.games.kingdom.rules.reactions import Reactions
from kingdoms.games.kingdom.rules.resolution.consequences import LetHappen
from kingdoms.games.kingdom.rules.resolution.reflection import KeepWishOrFear
from kingdoms.games.kingdom.rules.retiring import KeepCharacter
from kingdoms.games.kingdom.rules.scenes import EndScene, Listen, Scene
from kingdoms.games.kingdom.rules.time_passes import GoodAndBad
from kingdoms.games.kingdom.rules.turn import CheckCard
from kingdoms.games.kingdom.state import Kingdom

# The first that is offered is made. No vote and no answer to a Challenge is among them.
_DEFAULTS: dict[type[Move], str] = {
    Continue: "moves play on",
    Pass: "passes",
    Listen: "passes",
    EndScene: "ends the scene",
    CheckCard: "checks a box",
    LetHappen: "lets an order or a prediction stand",
    KeepWishOrFear: "keeps the Wish or Fear",
    KeepCharacter: "keeps the character",
}


def play_default(game: Kingdom, seat: Seat, table: Context) -> str | None:
    step = game.steps.top
    if seat in game.aimed_at and isinstance(step, Scene | Reactions):
        return None
    for kind, deed in _DEFAULTS.items():
        if kind.is_offered(game, seat):
            kind.from_move(plain(kind.offered(game, seat).schema)).apply(game, seat, table)
            return deed
    if isinstance(step, Telling | GoodAndBad) and seat in step.awaited(game):
        step.skip(seat)
        return "passes"
    return None
