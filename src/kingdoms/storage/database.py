"""Opening the database that an address names."""

from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from kingdoms.storage.connections import CannotOpen, Database, reason
from kingdoms.storage.migrating import migrate
from kingdoms.storage.sqlite import Sqlite

__all__ = ["CannotOpen", "database_at", "default_url", "is_postgres", "open_database"]

_POSTGRES = {"postgres", "postgresql", "postgresql+psycopg"}


def default_url() -> str:
    return f"sqlite:///{user_data_path('kingdoms', appauthor=False) / 'kingdoms.db'}"


def is_postgres(url: str | None) -> bool:
    return (url or "").partition("://")[0] in _POSTGRES


def open_database(url: str) -> Database:
    """With its schema brought up to date."""
    database = database_at(url)
    try:
        migrate(database)
    except DBAPIError as error:
        why = reason(error).rstrip(".")
        raise CannotOpen(f"Cannot use the database {database.name}: {why}.") from None
    return database


def database_at(url: str) -> Database:
    try:
        parts = make_url(url)
        if is_postgres(url):
            return _postgres(parts)
        if parts.drivername == "sqlite" and parts.database not in {None, "", ":memory:"}:
            return Sqlite(Path(str(parts.database)).expanduser())
    except (ArgumentError, ValueError):
        pass
    # The address is not repeated, since it may hold a password.
    raise CannotOpen(
        "--database takes an SQLite file, as in sqlite:///games/kingdoms.db, "
        "or an address such as postgresql://user@host/kingdoms."
    )


def _postgres(url: URL) -> Database:
    if find_spec("psycopg") is None:
        raise CannotOpen(
            'PostgreSQL needs the `postgres` extra. In a clone, run: pip install ".[postgres]"'
        )
    if "@" in f"{url.host}{url.database}":
        # The rest of the password was taken for the host, which messages do show.
        raise CannotOpen("In a database's address, write an @ in the password as %40.")
    from kingdoms.storage.postgres import Postgres

    return Postgres(url)
