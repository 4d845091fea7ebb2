"""What several commands share. The heavy imports come late, so that `--help` is quick."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import typer
from typer import Option

if TYPE_CHECKING:
    from kingdoms.storage import connections
    from kingdoms.tables.tables import Tables

DEFAULT_PORT = 8642

Database = Annotated[
    str | None,
    Option(
        envvar="KINGDOMS_DATABASE",
        metavar="URL",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME. By default, in your data folder.",
    ),
]
PublicUrl = Annotated[
    str | None,
    Option(envvar="KINGDOMS_PUBLIC_URL", help="The address to put in links, such as a tunnel's."),
]
GameOptions = Annotated[
    list[str] | None,
    Option(
        "--option",
        envvar="KINGDOMS_OPTION",
        metavar="NAME=VALUE",
        help="Set one of the game's options. May be repeated.",
    ),
]
AsJson = Annotated[bool, Option("--json", envvar="KINGDOMS_JSON", help="Print one JSON document.")]


@contextmanager
def database_errors() -> Iterator[None]:
    from kingdoms.storage.database import CannotOpen

    try:
        yield
    except CannotOpen as error:
        raise typer.TyperException(str(error)) from None


@contextmanager
def opened_database(url: str | None, *, may_make: bool) -> Iterator["connections.Database"]:
    """Only a command that adds tables `may_make` one, or a typing error would look like a loss."""
    from kingdoms.storage.database import default_url, existing_database, open_database, upgraded

    with database_errors():
        if url and not may_make:
            database = upgraded(existing_database(url))
        else:
            database = open_database(url or default_url())
        with database:
            yield database


@contextmanager
def opened_tables(url: str | None, *, may_make: bool = True) -> Iterator["Tables"]:
    from kingdoms.engine.registry import installed_games
    from kingdoms.storage.sql_store import SqlStore
    from kingdoms.tables.tables import Tables

    with opened_database(url, may_make=may_make) as opened:
        yield Tables(SqlStore(opened), installed_games())


def checked_url(public_url: str | None) -> str | None:
    if not public_url:
        return None
    try:
        parts = urlsplit(public_url.strip().rstrip("/"))
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in {"http", "https"} or not parts.netloc or any(parts[3:]):
        raise typer.TyperException("--public-url takes an address such as https://play.example.org")
    return parts.geturl()


def link_base(public_url: str | None) -> str:
    """For a command that prints links."""
    return checked_url(public_url) or f"http://127.0.0.1:{DEFAULT_PORT}"


def named_option(name: str, help: str, **more: Any) -> Any:
    """`--some-name`, which `KINGDOMS_SOME_NAME` also sets."""
    envvar = f"KINGDOMS_{name.upper().replace('-', '_')}"
    return Option(f"--{name.replace('_', '-')}", envvar=envvar, help=help, **more)
