"""Opening the database, and bringing its schema up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError


class CannotOpen(Exception):
    """The message is one line for the operator."""


def default_url() -> str:
    return f"sqlite:///{user_data_path('kingdoms', appauthor=False) / 'kingdoms.db'}"


def open_database(url: str) -> Engine:
    path = _sqlite_file(url)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # The file holds every secret of every game.
        path.touch(mode=0o600)
    except OSError as error:
        raise CannotOpen(
            f"Cannot write to {path}: {error.strerror}. Choose another place with --database."
        ) from None
    # Parameters hold the story, which does not belong in a log.
    engine = create_engine(make_url(url).set(database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _prepare)
    try:
        with engine.begin() as connection:
            _migrate(connection, path)
        with engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except DBAPIError as error:
        engine.dispose()
        raise CannotOpen(f"Cannot use the database {path}: {error.orig}.") from None
    return engine


def _sqlite_file(url: str) -> Path:
    try:
        parts = make_url(url)
    except (ArgumentError, ValueError):
        parts = None
    if parts is None or parts.drivername != "sqlite" or parts.database in {None, "", ":memory:"}:
        raise CannotOpen("--database takes an SQLite file, as in sqlite:///games/kingdoms.db.")
    return Path(str(parts.database)).expanduser()


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    # FULL syncs every commit, so an answered move survives a power cut.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    # A deleted table must not linger in the file's free pages.
    connection.execute("PRAGMA secure_delete = ON")


def _migrate(connection: Connection, path: Path) -> None:
    # The driver would run schema changes outside any transaction. This also proves we can write.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "kingdoms.storage:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise CannotOpen(f"{path} was written by a newer version. Upgrade Kingdoms to open it.")
    command.upgrade(config, "head")
