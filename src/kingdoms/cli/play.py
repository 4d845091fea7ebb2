"""`kingdoms play`. The tables and Rich are imported late, so that `--help` is quick."""

from contextlib import suppress
from typing import Annotated

import typer
from typer import Argument, Option

from kingdoms.cli.options import Database, GameOptions, opened_tables
from kingdoms.plugins import game_ids


def play(
    what: Annotated[
        str,
        Argument(
            metavar="GAME|LINK",
            help="A game to play here, or a seat, invite or watch link.",
            autocompletion=game_ids,
        ),
    ],
    name: Annotated[
        list[str] | None,
        Option(
            "--name",
            envvar="KINGDOMS_NAME",
            metavar="NAME",
            help="A player. Repeat it for each, beginning with the host.",
        ),
    ] = None,
    option: GameOptions = None,
    new: Annotated[
        bool, Option("--new", envvar="KINGDOMS_NEW", help="Begin, though a game is under way.")
    ] = False,
    table: Annotated[
        str | None,
        Option(
            envvar="KINGDOMS_TABLE",
            metavar="ID",
            help="Go on at this table, from `kingdoms tables`.",
        ),
    ] = None,
    database: Database = None,
) -> None:
    """Play here in the terminal, or join people who are in browsers.

    A game is played alone or by passing the keyboard, and every move is saved. The same command
    goes on where you stopped. In a game with a Game Master, that is the host.
    """
    with suppress(KeyboardInterrupt, EOFError):
        if "/" not in what:
            _play_here(
                what, [each.strip() for each in name or []], option or [], new, table, database
            )
        elif option or new or table:
            raise typer.TyperException("--option, --new and --table are for a game, not a link.")
        else:
            _play_at(what, name or [])
        return
    typer.echo()


def _play_here(
    what: str,
    names: list[str],
    pairs: list[str],
    new: bool,
    table: str | None,
    database: str | None,
) -> None:
    from kingdoms.engine.choosing import typed_options
    from kingdoms.engine.registry import find_game
    from kingdoms.terminal import setting_up
    from kingdoms.terminal.fields import WentBack
    from kingdoms.terminal.screen import Screen
    from kingdoms.terminal.session import Session

    game, screen = find_game(what), Screen()
    options = typed_options(game.options_type, pairs).model_dump(mode="json", exclude_unset=True)
    if names and not game.min_seats <= len(names) <= game.max_seats:
        seats = f"from {game.min_seats} to {game.max_seats} players"
        raise typer.TyperException(f"{game.title} takes {seats}. Give --name once for each.")
    if new and table:
        raise typer.TyperException("Choose either --new or --table.")
    with opened_tables(database) as tables, suppress(WentBack):
        local = setting_up.game_at(tables, game, table) if table else None
        local = local or (None if new else setting_up.game_under_way(tables, game, names, options))
        if local:
            setting_up.welcome_back(screen, game, local)
        local = local or setting_up.new_game(screen, tables, game, names, options)
        if not Session(local, screen).play():
            return
        over = tables.load(local.table).match.finished
        again = f"kingdoms play {game.id}" + f" --table {local.table}" * over
        way_back = f"To {'read it again' if over else 'go on'}: {again}"
        screen.show("", f"Every move is saved. {way_back}{', with this database' * bool(database)}")


def _play_at(link: str, names: list[str]) -> None:
    from kingdoms.proxies import client_through, proxy_for
    from kingdoms.terminal.remote import Remote
    from kingdoms.terminal.screen import Screen
    from kingdoms.terminal.session import Session
    from kingdoms.web.settings import Reach, reach_of

    screen = Screen()
    try:
        # A proxy could not find this computer, or this network.
        proxy = proxy_for(link.strip()) if reach_of(link.strip()) is Reach.ANYONE else None
        client = client_through(proxy, timeout=15)
    except ValueError as error:
        raise typer.TyperException(str(error)) from None
    with client:
        remote = Remote.open(client, link, lambda: " ".join(names) or screen.ask("Your name > "))
        remote.proxy = proxy
        if remote.token not in link:
            screen.show("This link is your seat, in a terminal or a browser. Keep it to yourself:")
            screen.show_whole(remote.link("seat", remote.token))
        if invite := remote.invite_to_send():
            screen.show_whole(f"To invite others: {invite}")
        if Session(remote, screen).play():
            screen.show("", "Every move is saved. Your seat’s link brings you back.")
