"""Finding the game to go on with, or asking what a new one needs."""

from collections.abc import Sequence
from typing import Any

from kingdoms.drawing import Json
from kingdoms.engine import Game, Refusal, listed
from kingdoms.engine.choosing import chosen_options
from kingdoms.tables.errors import NotFound
from kingdoms.tables.tables import Tables
from kingdoms.terminal.fields import Field, ask_for
from kingdoms.terminal.forms import Form
from kingdoms.terminal.local import Local, check_names
from kingdoms.terminal.screen import Screen


def game_under_way(
    tables: Tables, game: Game[Any, Any], names: Sequence[str], options: Json
) -> Local | None:
    """The latest unfinished one that has these players and options, where any are given."""
    for local in Local.saved(tables):
        view = local.view(local.seats[0])
        if (
            view["game"] == game.id
            and not view["finished"]
            and list(names) in ([], _names(view))
            and options.items() <= view["options"].items()
        ):
            return local
    return None


def game_at(tables: Tables, game: Game[Any, Any], table: str) -> Local:
    for local in Local.saved(tables):
        if local.table == table and local.view(local.seats[0])["game"] == game.id:
            return local
    raise NotFound(
        f"No table {table} of {game.title} was begun in this terminal. "
        "To play at another, give its seat link."
    )


def welcome_back(screen: Screen, game: Game[Any, Any], local: Local) -> None:
    players = listed(_names(local.view(local.seats[0])))
    screen.show(f"{game.title}: going on with {players}. For a new game, add --new.", style="bold")


def _names(view: Json) -> list[str]:
    return [player["name"] for player in view["players"]]


def new_game(
    screen: Screen, tables: Tables, game: Game[Any, Any], names: Sequence[str], options: Json
) -> Local:
    """Without names, it asks for them, and offers the options too."""
    screen.show(game.title, style="bold")
    screen.show(*filter(None, (game.blurb, game.caveat)), style="dim")
    if not names:
        names = _ask_names(screen, tables, game)
        options = _ask_options(screen, game, options)
    return Local.begin(tables, game, names, options)


def _ask_names(screen: Screen, tables: Tables, game: Game[Any, Any]) -> list[str]:
    how_many = {"type": "integer", "minimum": game.min_seats, "maximum": game.max_seats}
    count = ask_for(screen, Field("How many players?", how_many, True, game.min_seats))
    names: list[str] = []
    while len(names) < count:
        usual = f"Player {len(names) + 1}"
        title = "Your name" if count == 1 else f"{usual}’s name" if names else "The host’s name"
        name = ask_for(screen, Field(title, {"type": "string"}, True, usual)).strip()
        try:
            check_names(tables, game, [*names, name])
            names.append(name)
        except Refusal as refusal:
            screen.warn(refusal.message)
    return names


def _ask_options(screen: Screen, game: Game[Any, Any], options: Json) -> Json:
    if game.options_schema["properties"]:
        screen.show("Options", style="bold")
    while True:
        options = Form(screen).revise(game.options_schema, options)
        try:
            chosen_options(game.options_type, options)
            return options
        except Refusal as refusal:
            screen.warn(refusal.message)
