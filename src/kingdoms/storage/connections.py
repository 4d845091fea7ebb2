"""What SQLite and PostgreSQL have in common."""

import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, Protocol, Self

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, create_engine, exc

from kingdoms.tables.errors import DiskFull, Unavailable
from kingdoms.tables.store.peers import Peers

log = logging.getLogger(__name__)

MOST_CONNECTIONS = 8
TIMEOUT = 10
"""Seconds to wait for a connection or a lock."""
_FULL_SECONDS = 30

Statement = tuple[str, tuple[object, ...]]
"""SQL with a `?` for each value, and the values."""


class CannotOpen(Exception):
    """The message is one line for the operator."""


class Claim(Protocol):
    """Held by one process at a time, until it lets go or dies."""

    def take(self) -> bool:
        """Whether it is ours."""

    def release(self) -> None: ...


class Database(ABC):
    name: str
    """For messages. It holds no password."""
    courier: Claim

    def __init__(self, url: URL, **settings: Any) -> None:
        self.engine = create_engine(
            url,
            # A read needs no transaction, and `writing` begins and ends its own.
            isolation_level="AUTOCOMMIT",
            pool_size=MOST_CONNECTIONS,
            max_overflow=0,
            pool_timeout=TIMEOUT,
            pool_use_lifo=True,
            pool_reset_on_return=None,
            # Parameters hold the story, which does not belong in a log.
            hide_parameters=True,
            **settings,
        )
        self._in_use = ContextVar[Connection | None]("connection", default=None)
        self._failures = exc.DBAPIError, exc.TimeoutError, self.engine.dialect.loaded_dbapi.Error
        self._full_until = 0.0

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A failure of the database comes out as `Unavailable`.

        Nested, it gives the same connection, so that no thread holds one and waits for another.
        """
        try:
            if connection := self._in_use.get():
                yield connection
                return
            with self.engine.connect() as connection:
                unused = self._in_use.set(connection)
                try:
                    yield connection
                finally:
                    self._in_use.reset(unused)
        except self._failures as error:
            raise self._refusal_for(error) from None

    def _refusal_for(self, error: Exception) -> Unavailable:
        failure = unavailable(reason(error))
        if self._means_full(getattr(error, "orig", error)):
            failure, self._full_until = DiskFull(), time.monotonic() + _FULL_SECONDS
        return failure

    def commit(self, statements: Sequence[Statement], changed: str | None = None) -> None:
        """All or none. The first must change a row, and no two may change the same one."""
        with self.writing(changed) as connection:
            if not self._run(connection, statements):
                raise Unavailable("Another process changed this table just now. Try again.")

    @abstractmethod
    def _run(self, connection: Connection, statements: Sequence[Statement]) -> bool:
        """Whether the first changed a row."""

    @abstractmethod
    def fetch(self, query: str, values: tuple[object, ...]) -> list[Any]:
        """Like `commit`, it goes straight to the driver, since every move pays for it."""

    def is_full(self) -> bool:
        """Whether a write has lately failed for want of room."""
        return time.monotonic() < self._full_until

    @abstractmethod
    def _means_full(self, error: BaseException | None) -> bool:
        """Of an error of the driver's."""

    @abstractmethod
    def shrink(self) -> None:
        """Give the room of deleted rows back to the system, where that can be done."""

    @abstractmethod
    def writing(self, changed: str | None = None) -> AbstractContextManager[Connection]:
        """One synced transaction. Other processes then learn that the table `changed`."""

    @abstractmethod
    def locking(self, table: str, query: Statement) -> AbstractContextManager[list[Any]]:
        """Keep other processes off a table until the next `writing` ends, if that is possible.

        It gives the rows of the query, which is run once the lock is held.
        """

    @abstractmethod
    def purge(self) -> None:
        """Drop what copies it can of rows that were replaced or deleted."""

    @abstractmethod
    def peers(self) -> Peers: ...

    @abstractmethod
    def reshaping(self) -> AbstractContextManager[Connection]:
        """One long transaction on a connection of its own. Only one runs at a time."""

    @abstractmethod
    def frozen(self) -> AbstractContextManager[Connection]:
        """A connection of its own, which reads the database as it stood at one moment."""

    @abstractmethod
    def safety_copy(self, label: str) -> Path:
        """Where to put one."""

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[Connection]:
        with self.engine.connect() as connection:
            connection.detach()  # Its settings must not go back to the pool.
            for statement in opening:
                connection.exec_driver_sql(statement)
            yield connection
            connection.exec_driver_sql("COMMIT")

    def dispose(self) -> None:
        self.courier.release()
        self.engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.dispose()


def reason(error: BaseException) -> str:
    """The driver's first line. Later ones may quote a row, and so the story."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")


def unavailable(why: str) -> Unavailable:
    log.error("The database failed: %s", why)
    return Unavailable("The database is not answering. Try again in a moment.")


def data_folder() -> Path:
    return user_data_path("kingdoms", appauthor=False)
