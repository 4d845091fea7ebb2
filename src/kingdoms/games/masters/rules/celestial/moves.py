"""The actions of the Celestial Realm."""

from kingdoms.engine import Action
from kingdoms.games.masters.state import World

MOVES: tuple[type[Action[World]], ...] = ()
