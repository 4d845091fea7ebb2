"""Finding the installed games."""

from functools import cache
from importlib.metadata import entry_points
from typing import Any

from kingdoms.engine.choosing import one_of
from kingdoms.engine.game import Game

Games = dict[str, Game[Any, Any]]


@cache
def installed_games() -> Games:
    """Every game in the entry-point group `kingdoms.games`, by id, in order of title."""
    games = [entry.load() for entry in entry_points(group="kingdoms.games")]
    return {game.id: game for game in sorted(games, key=lambda game: game.title)}


@cache
def find_game(id: str) -> Game[Any, Any]:
    """One game, without importing the others. Raises `Malformed`, suggesting the nearest."""
    entries = entry_points(group="kingdoms.games")
    game: Game[Any, Any] = entries[one_of("game", id, sorted(entries.names))].load()
    return game
