"""Matches as JSON. We load snapshots and never replay moves, so a rule fix breaks no saved game."""

from collections.abc import Mapping
from typing import Any

from pydantic_core import from_json, to_json

from kingdoms.engine.chance import Chance
from kingdoms.engine.game import Game
from kingdoms.engine.lobby import Lobby
from kingdoms.engine.match import Match
from kingdoms.engine.refusals import Refusal


class Unreadable(Refusal):
    """A saved match that this installation cannot open."""

    code = "unreadable"


def save(match: Match) -> str:
    snapshot = {
        "game": match.game.id,
        "format": len(match.game.migrations) + 1,
        "started": match.started,
        "options": match.options,
        "chance": match.chance,
        "state": match.state,
    }
    return to_json(snapshot).decode()


def load(saved: str, games: Mapping[str, Game[Any, Any]]) -> Match:
    snapshot = from_json(saved)
    game = games.get(snapshot["game"])
    if game is None:
        raise Unreadable(f"This table plays {snapshot['game']}, which is not installed here.")
    if snapshot["format"] > len(game.migrations) + 1:
        raise Unreadable("This table was saved by a newer version. Upgrade Kingdoms to open it.")
    for migrate in game.migrations[snapshot["format"] - 1 :]:
        migrate(snapshot)
    return Match(
        game,
        game.options_type.model_validate(snapshot["options"]),
        (game.state_type if snapshot["started"] else Lobby).loaded(snapshot["state"]),
        Chance.model_validate(snapshot["chance"]),
    )
