"""Every action of the game, in the order in which they are offered."""

from kingdoms.engine.repertoire import Repertoire
from kingdoms.games.kingdom.procedure import proposals, rounds, windows
from kingdoms.games.kingdom.procedure.action import Move
from kingdoms.games.kingdom.rules import (
    ahead,
    challenge,
    changing,
    characters,
    contests,
    corrections,
    crisis,
    crossroads,
    downfall,
    ending,
    escape,
    founding,
    overthrow,
    reactions,
    retiring,
    roles,
    scenes,
    supporting,
    time_passes,
    turn,
)
from kingdoms.games.kingdom.rules.resolution import (
    consequences,
    contradictions,
    decision,
    popular_reaction,
    reflection,
    surprise,
)

MOVES: tuple[type[Move], ...] = (
    *proposals.ACTIONS,
    *characters.ACTIONS,
    *founding.ACTIONS,
    *crossroads.ACTIONS,
    *scenes.ACTIONS,
    *reactions.ACTIONS,
    *turn.ACTIONS,
    *decision.ACTIONS,
    *consequences.ACTIONS,
    *surprise.ACTIONS,
    *popular_reaction.ACTIONS,
    *crisis.ACTIONS,
    *time_passes.ACTIONS,
    *rounds.ACTIONS,
    *reflection.ACTIONS,
    *retiring.ACTIONS,
    *escape.ACTIONS,
    *windows.ACTIONS,
    *contests.ACTIONS,
    *contradictions.ACTIONS,
    *roles.ACTIONS,
    *challenge.ACTIONS,
    *changing.ACTIONS,
    *overthrow.ACTIONS,
    *downfall.ACTIONS,
    *supporting.ACTIONS,
    *ahead.ACTIONS,
    *corrections.ACTIONS,
    *ending.ACTIONS,
)
REPERTOIRE = Repertoire(MOVES)
