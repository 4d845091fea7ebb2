"""A database in one file. It has one writer at a time, for all of its tables."""

import shutil
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, cast

from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import OperationalError

from kingdoms.storage.connections import TIMEOUT, CannotOpen, Database, Statement
from kingdoms.storage.sqlite_checks import has_foreign_log, is_damaged, log_of
from kingdoms.storage.sqlite_peers import FileClaim, SqlitePeers
from kingdoms.tables.errors import Unavailable

_PURGE_AGAIN_SECONDS = 1.0
_PAGES_AT_ONCE = 500
_NEARLY_FULL_BYTES = 1_000_000
# A quota shows as a failed write.
_NO_ROOM = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE}


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        self.path, self.name = path, str(path)
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                # The file holds every secret of every game.
                path.touch(mode=0o600)
        except OSError as error:
            raise CannotOpen(
                f"Cannot write to {path}: {error.strerror}. Choose another place with --database."
            ) from None
        super().__init__(
            URL.create("sqlite", database=str(path)),
            connect_args={"check_same_thread": False, "timeout": TIMEOUT},
        )
        event.listen(self.engine, "connect", _prepare)
        self.courier = self._claim = FileClaim(Path(f"{path.resolve()}-courier"))
        # Waiting on a lock of our own is quicker than SQLite's sleep-and-retry.
        self._writer_lock = threading.Lock()
        self._writer: Connection | None = None
        self._purging_later: threading.Timer | None = None
        self._logging_ahead = False

    def check_after_crash(self) -> None:
        """Raises `CannotOpen`. Call it before anything else reads the file."""
        try:
            # A server that is running has checked it.
            if not log_of(self.path).exists() or self._claim.is_taken():
                return
            if has_foreign_log(self.path):
                raise CannotOpen(
                    f"{self.name} was replaced while {log_of(self.path)} lay beside it, which "
                    "belongs to the earlier file. Move that away, or run `kingdoms restore BACKUP`."
                )
            if is_damaged(self.path):
                raise CannotOpen(
                    f"{self.name} is damaged, and was left as it is. To go back to a backup, run "
                    "`kingdoms restore BACKUP`, which keeps the damaged file too."
                )
        except FileNotFoundError:
            pass  # Another command has just closed it.

    @contextmanager
    def writing(self, changed: str | None = None) -> Iterator[Connection]:
        with self._as_writer() as connection, _driver(connection) as driver:
            driver.execute("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _as_writer(self) -> Iterator[Connection]:
        """Writers share a connection, since SQLite drops one's cache whenever another writes."""
        try:
            with self._writer_lock:
                if self._writer is None:
                    self._writer = self.engine.connect()
                    self._writer.detach()
                before = self._in_use.set(self._writer)
                try:
                    yield self._writer
                finally:
                    self._in_use.reset(before)
        except self._failures as error:
            raise self._refusal_for(error) from None

    def _run(self, connection: Connection, statements: Sequence[Statement]) -> bool:
        run = _driver(connection).cursor().execute
        for number, (sql, values) in enumerate(statements):
            if not run(sql, _with_times_as_text(values)).rowcount and number == 0:
                return False
        return True

    def fetch(self, query: str, values: tuple[object, ...]) -> list[Any]:
        with self.reading() as connection:
            return _driver(connection).execute(query, values).fetchall()

    def locking(self, table: str, query: Statement) -> AbstractContextManager[list[Any]]:
        """SQLite could only lock every table at once, so a commit checks the revision instead."""
        return nullcontext(self.fetch(*query))

    def peers(self) -> SqlitePeers:
        return SqlitePeers(self.path)

    @contextmanager
    def reshaping(self) -> Iterator[Connection]:
        # SQLite alters a table by making it anew, and dropping the old one must not cascade.
        with self._transaction("PRAGMA foreign_keys = OFF", "BEGIN IMMEDIATE") as connection:
            yield connection
        # Only now, so that a file that is refused stays untouched.
        # Both fail on a full disk, where it can still be read, and are tried at the next start.
        with self.engine.connect() as connection:
            with suppress(OperationalError):
                if not connection.exec_driver_sql("PRAGMA auto_vacuum").scalar():
                    connection.exec_driver_sql("PRAGMA auto_vacuum = INCREMENTAL")
                    connection.exec_driver_sql("VACUUM")
            with suppress(OperationalError):
                connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
                self._logging_ahead = True

    def frozen(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    def safety_copy(self, label: str) -> Path:
        return self.path.with_stem(f"{self.path.stem}-{label}")

    def is_full(self) -> bool:
        return super().is_full() or shutil.disk_usage(self.path).free < _NEARLY_FULL_BYTES

    def _means_full(self, error: BaseException | None) -> bool:
        return getattr(error, "sqlite_errorcode", None) in _NO_ROOM

    def shrink(self) -> None:
        with self.reading() as connection:
            free = connection.exec_driver_sql("PRAGMA freelist_count").scalar_one()
        for done in range(0, free, _PAGES_AT_ONCE):
            with self.writing() as connection:
                # Python's driver takes this statement only as far as its first page.
                for _ in range(min(free - done, _PAGES_AT_ONCE)):
                    connection.exec_driver_sql("PRAGMA incremental_vacuum(1)").close()

    def purge(self) -> None:
        """The write-ahead log still holds the pages as they were."""
        with suppress(Unavailable), self._as_writer() as connection:
            # A long reader, such as a backup, holds the log, and no table may wait for it.
            connection.exec_driver_sql("PRAGMA busy_timeout = 50").close()
            try:
                busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {TIMEOUT * 1000}").close()
            self._stop_purging()
            if busy:
                self._purging_later = threading.Timer(_PURGE_AGAIN_SECONDS, self.purge)
                self._purging_later.daemon = True
                self._purging_later.start()

    def _stop_purging(self) -> None:
        if self._purging_later:
            self._purging_later.cancel()

    def dispose(self) -> None:
        with self._writer_lock:
            self._stop_purging()
            if self._writer:
                self._writer.close()
            self._writer = None
        super().dispose()
        # At rest the file needs no other beside it, so it can be read even on a full disk.
        # This fails at once if another process still has it open.
        if self._logging_ahead:
            with suppress(sqlite3.Error), closing(sqlite3.connect(self.path, timeout=0)) as last:
                last.execute("PRAGMA journal_mode = DELETE")


def _driver(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.dbapi_connection)


def _with_times_as_text(values: tuple[object, ...]) -> Sequence[object]:
    """As `UtcTime` reads and compares them."""
    if datetime not in map(type, values):
        return values
    return [
        each.astimezone(UTC).replace(tzinfo=None).isoformat(" ", "microseconds")
        if type(each) is datetime
        else each
        for each in values
    ]


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    # FULL syncs every commit, so an answered move survives a power cut.
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS, a plain sync stops at the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    # A longer log is copied back less often, and most of its pages are the same few.
    connection.execute("PRAGMA wal_autocheckpoint = 4000")
    connection.execute("PRAGMA foreign_keys = ON")
    # A deleted table must not linger in the file's free pages.
    connection.execute("PRAGMA secure_delete = ON")
