"""Matches as JSON. We load snapshots and never replay moves, so a rule fix breaks no saved game."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json, to_jsonable_python

from kingdoms.engine.chance import Chance
from kingdoms.engine.finding import find
from kingdoms.engine.game import Game
from kingdoms.engine.match import Match
from kingdoms.engine.quotes import attach, detach, restore
from kingdoms.engine.refusals import Refusal
from kingdoms.engine.sources import text_ids

LookUp = Callable[[Collection[str]], Mapping[str, str]]
"""Gives at least the texts with these ids."""


class Unreadable(Refusal):
    """A saved match that this installation cannot open."""

    code = "unreadable"


def save(match: Match) -> str:
    """With players' texts written out, so that it stands alone."""
    return to_json(_snapshot(match)).decode()


class QuotingSave(NamedTuple):
    json: str
    text_ids: list[str]
    taken_out: list[str]
    """The string that each quote stands for."""


def save_quoting(match: Match) -> QuotingSave:
    """With quotes in place of players' texts."""
    snapshot, quotes = _snapshot(match), []
    if found := find(match.state):
        snapshot["state"] = to_jsonable_python(match.state)
        snapshot["quotes"] = quotes = detach(snapshot["state"], found)
    ids = text_ids(source for _, source in quotes)
    return QuotingSave(to_json(snapshot).decode(), ids, [text for _, text in found])


def _snapshot(match: Match) -> dict[str, Any]:
    return {
        "game": match.game.id,
        "format": len(match.game.migrations) + 1,
        "started": match.started,
        "options": match.options,
        "chance": match.chance,
        "state": match.state,
    }


def load(saved: str, games: Mapping[str, Game[Any, Any]], texts: LookUp = lambda ids: {}) -> Match:
    snapshot = from_json(saved)
    game = games.get(snapshot["game"])
    if game is None:
        raise Unreadable(f"This table plays {snapshot['game']}, which is not installed here.")
    if snapshot["format"] > len(game.migrations) + 1:
        raise Unreadable("This table was saved by a newer version. Upgrade Kingdoms to open it.")
    quotes = snapshot.get("quotes", ())
    found = attach(snapshot["state"], quotes, texts(text_ids(source for _, source in quotes)))
    for migrate in game.migrations[snapshot["format"] - 1 :]:
        migrate(snapshot)
        found = find(snapshot["state"])
    state = (game.state_type if snapshot["started"] else game.lobby_type).loaded(snapshot["state"])
    restore(state, found)
    options = game.options_type.model_validate(snapshot["options"])
    return Match(game, options, state, Chance.model_validate(snapshot["chance"]))
