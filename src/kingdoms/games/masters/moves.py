"""Every action of the game, in the order in which they are offered."""

from kingdoms.engine import Action
from kingdoms.games.masters.rules import (
    boards,
    calendar,
    castle,
    crafting,
    gear,
    heroes,
    house,
    mining,
    movement,
    plaid,
    runes,
    store,
    supplies,
)
from kingdoms.games.masters.rules.battle import rounds, skills
from kingdoms.games.masters.rules.celestial import moves as celestial
from kingdoms.games.masters.rules.creatures import meetings, riders, seeking, wizards
from kingdoms.games.masters.rules.groups import answers, clans, duels, trades
from kingdoms.games.masters.rules.orders import hunting, journeys, standing, waiting
from kingdoms.games.masters.rules.realm import moves as realm
from kingdoms.games.masters.rules.war import moves as war
from kingdoms.games.masters.state import World

MOVES: tuple[type[Action[World]], ...] = (
    *movement.ACTIONS,
    *rounds.ACTIONS,
    *skills.ACTIONS,
    *heroes.ACTIONS,
    *meetings.ACTIONS,
    *riders.ACTIONS,
    *castle.ACTIONS,
    *supplies.ACTIONS,
    *store.ACTIONS,
    *mining.ACTIONS,
    *crafting.ACTIONS,
    *runes.ACTIONS,
    *seeking.ACTIONS,
    *calendar.ACTIONS,
    *hunting.ACTIONS,
    *journeys.ACTIONS,
    *waiting.ACTIONS,
    *gear.ACTIONS,
    *house.ACTIONS,
    *answers.ACTIONS,
    *trades.ACTIONS,
    *clans.ACTIONS,
    *duels.ACTIONS,
    *standing.ACTIONS,
    *boards.ACTIONS,
    *plaid.ACTIONS,
    *realm.MOVES,
    *wizards.ACTIONS,
    *war.MOVES,
    *celestial.MOVES,
)
