"""Every action of the game, in the order in which they are offered."""

from kingdoms.engine import Seat
from kingdoms.engine.repertoire import Candidate, Repertoire, as_candidates
from kingdoms.games.court.rules import (
    ambitions,
    calling,
    combat,
    corrections,
    creation,
    ending,
    equipment,
    harm,
    market,
    notes,
    npcs,
    playing,
    prestige,
    schemes,
    seating,
    talk,
    trading,
    twists,
)
from kingdoms.games.court.rules.move import GmMove, Move
from kingdoms.games.court.state import Court

MOVES: tuple[type[Move], ...] = (
    *creation.ACTIONS,
    *playing.ACTIONS,
    *twists.ACTIONS,
    *combat.ACTIONS,
    *calling.ACTIONS,
    *talk.ACTIONS,
    *notes.ACTIONS,
    *schemes.ACTIONS,
    *harm.ACTIONS,
    *equipment.ACTIONS,
    *market.ACTIONS,
    *trading.ACTIONS,
    *ambitions.ACTIONS,
    *prestige.ACTIONS,
    *npcs.ACTIONS,
    *corrections.ACTIONS,
    *seating.ACTIONS,
    *ending.ACTIONS,
)
_FOR_PLAYERS = as_candidates(move for move in MOVES if not issubclass(move, GmMove))


class CourtRepertoire(Repertoire[Court]):
    """Half of the moves are the GM's, and refusing each to eight players takes time."""

    def candidates(self, game: Court, seat: Seat, step: type) -> list[Candidate]:
        running = seat == game.gm and not game.ended
        return super().candidates(game, seat, step) if running else _FOR_PLAYERS
