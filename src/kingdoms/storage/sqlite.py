"""A database in one file. It has one writer at a time, for all of its tables."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

from sqlalchemy import URL, Connection, NullPool, create_engine, event
from sqlalchemy.dialects import sqlite

from kingdoms.storage.connections import CannotOpen, Database
from kingdoms.storage.sessions import PATIENCE, Session, Step, Values
from kingdoms.storage.sqlite_neighbours import FileClaim, SqliteNeighbours
from kingdoms.storage.statements import LOCK, Statement, compiled
from kingdoms.tables.errors import Unavailable

_DIALECT = sqlite.dialect()
_PATIENTLY = f"PRAGMA busy_timeout = {PATIENCE * 1000}"
_PURGE_AGAIN_SECONDS = 1.0
_BRIEF_SECONDS = 0.005
_PROMPT_SECONDS = 0.002
_PROMPT_SECONDS_A_STEP = 0.0001
_SLOW_COMMITS = 8
"""So many in a row show a slow disk. Fewer may be a checkpoint, or a wait for another thread."""


@dataclass(slots=True)
class _Writer:
    lock: threading.Lock = field(default_factory=threading.Lock)
    """Waiting on a lock of our own is quicker than SQLite's sleep-and-retry."""
    slow_commits: int = 0


class SqliteSession(Session):
    def __init__(self, connection: Connection, writer: _Writer) -> None:
        super().__init__(connection)
        self._driver = cast(sqlite3.Connection, connection.connection.driver_connection)
        self._execute = self._driver.cursor().execute
        self._writer, self._writing = writer, False

    def rows(self, statement: Statement, values: Values) -> list[Any]:
        made = compiled(statement, _DIALECT)
        return self._execute(made.sql, made.arguments(values)).fetchall()

    def begin(self) -> None:
        if not self._writing:
            self._writing = self._writer.lock.acquire()
            self._execute("BEGIN IMMEDIATE")

    def begin_at_once(self, queries: Sequence[Step]) -> list[list[Any]] | None:
        # Giving up at once would send this to a thread, which would be in the way of the next.
        self._writing = self._writer.lock.acquire(timeout=_BRIEF_SECONDS)
        if self._writing:
            self._execute("PRAGMA busy_timeout = 0")
            try:
                self._execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError:
                self.rollback()
            finally:
                self._execute(_PATIENTLY)
        return [self.rows(*query) for query in queries] if self._writing else None

    def lock(self, table: str, foreseen: Step | None = None) -> tuple[int, bool] | None:
        self.begin()
        return next(iter(self.rows(LOCK, {"table": table})), None)

    def commit(self, steps: Sequence[Step] = (), changed: Sequence[str] = ()) -> None:
        for statement, values in steps:
            made = compiled(statement, _DIALECT)
            self._execute(made.sql, made.arguments(values))
        began = time.perf_counter()
        self._execute("COMMIT")
        slow = time.perf_counter() - began > _PROMPT_SECONDS + _PROMPT_SECONDS_A_STEP * len(steps)
        self._writer.slow_commits = self._writer.slow_commits + 1 if slow else 0
        self._writing = False
        self._writer.lock.release()

    def rollback(self) -> None:
        if self._writing:
            with suppress(sqlite3.Error):
                self._driver.rollback()
            self._writing = False
            self._writer.lock.release()

    def is_alive(self) -> bool:
        return not self._driver.in_transaction


class Sqlite(Database):
    locks_rows = False

    def __init__(self, path: Path) -> None:
        self.path, self.name = path, str(path)
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # The file holds every secret of every game.
            path.touch(mode=0o600)
        except OSError as error:
            raise CannotOpen(
                f"Cannot write to {path}: {error.strerror}. Choose another place with --database."
            ) from None
        engine = create_engine(
            URL.create("sqlite", database=str(path)),
            poolclass=NullPool,
            isolation_level="AUTOCOMMIT",
            connect_args={"check_same_thread": False, "timeout": PATIENCE},
            # Parameters hold the story, which does not belong in a log.
            hide_parameters=True,
        )
        event.listen(engine, "connect", _prepare)
        self._writer = _Writer()
        self._purging_later: threading.Timer | None = None
        super().__init__(engine, lambda connection: SqliteSession(connection, self._writer))
        self.courier = FileClaim(Path(f"{path.resolve()}-courier"))

    def is_prompt(self) -> bool:
        return self._writer.slow_commits < _SLOW_COMMITS and self._pool.has_idle()

    def neighbours(self) -> SqliteNeighbours:
        return SqliteNeighbours(self.path)

    @contextmanager
    def reshaping(self) -> Iterator[Connection]:
        # SQLite alters a table by making it anew, and dropping the old one must not cascade.
        with self._transaction("PRAGMA foreign_keys = OFF", "BEGIN IMMEDIATE") as connection:
            yield connection
        # Only now, so that a file that is refused stays untouched.
        with self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    def frozen(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    def safety_copy(self, label: str) -> Path:
        return self.path.with_stem(f"{self.path.stem}-{label}")

    def purge(self) -> None:
        """The write-ahead log still holds the pages as they were."""
        with suppress(Unavailable), self.reading() as connection, self._writer.lock:
            # A long reader, such as a backup, holds the log, and no table may wait for it.
            connection.exec_driver_sql("PRAGMA busy_timeout = 50").close()
            try:
                busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(_PATIENTLY).close()
            self._stop_purging()
            if busy:
                self._purging_later = threading.Timer(_PURGE_AGAIN_SECONDS, self.purge)
                self._purging_later.daemon = True
                self._purging_later.start()

    def _stop_purging(self) -> None:
        if self._purging_later:
            self._purging_later.cancel()

    def dispose(self) -> None:
        self._stop_purging()
        super().dispose()


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    # FULL syncs every commit, so an answered move survives a power cut.
    connection.execute("PRAGMA synchronous = FULL")
    # A longer log is copied back less often, and most of its pages are the same few.
    connection.execute("PRAGMA wal_autocheckpoint = 4000")
    connection.execute("PRAGMA foreign_keys = ON")
    # A deleted table must not linger in the file's free pages.
    connection.execute("PRAGMA secure_delete = ON")
