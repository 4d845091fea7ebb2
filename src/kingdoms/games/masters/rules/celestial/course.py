"""Where the Celestial Realm meets the course of the game."""

from collections.abc import Iterator

from kingdoms.engine import Context
from kingdoms.games.masters.pieces.dates import Due
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.play import Play
from kingdoms.games.masters.state import World


def settle(game: World, table: Context) -> None:
    """Once after every move at the table."""


def catch_up(play: Play, hero: Hero) -> None:
    """Whenever a hero is between turns: after a move, within an order, and each day of a sleep."""


def next_due(game: World) -> Iterator[int]:
    """Under the real clock: minutes, other than midnight, at which something changes."""
    return iter(())


def falling_due(game: World, hero: Hero) -> Iterator[Due]:
    return iter(())


def leave(play: Play, hero: Hero) -> None:
    """Before a hero, and their kingdom, are taken from the world."""


def prompt(game: World, hero: Hero) -> str | None:
    """For a hero between turns."""
    return None


def faults(game: World) -> Iterator[str]:
    return iter(())


def after_move(play: Play, hero: Hero, crossings: int) -> None:
    """After a movement turn's walk, which made so many crossings, and before its battle or dig."""


def finished(game: World) -> bool:
    return False
