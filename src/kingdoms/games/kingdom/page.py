"""Wording that only Kingdom's page uses."""

from kingdoms.games.kingdom.pieces.items import Fate
from kingdoms.games.kingdom.pieces.sheets import Role

TEMPLATE_VALUES = {
    "ROLES": {
        Role.POWER: "You decide. The Kingdom does as you say, and only you vote on a Crossroad.",
        Role.PERSPECTIVE: "You foresee. Say what each choice will bring, and it is so.",
        Role.TOUCHSTONE: "You feel what the people feel. When you are angry, so are they.",
    },
    "FATES": {
        Fate.STOPPED: "stopped by a Challenge",
        Fate.OVERTHROWN: "undone by an Overthrow",
        Fate.CANCELLED: "cancelled",
        Fate.WRONG: "proved wrong",
        Fate.HAPPENED: "came to pass",
    },
}
