"""What SQLite and PostgreSQL have in common: connections that are kept, and lent to one thread."""

import logging
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from queue import Empty, LifoQueue
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from kingdoms.storage.statements import Statement
from kingdoms.tables.errors import Unavailable

log = logging.getLogger(__name__)

MOST_CONNECTIONS = 8
PATIENCE = 10
"""Seconds to wait for a connection or a lock."""

Values = Mapping[str, Any]
Step = tuple[Statement, Values]


class CannotOpen(Exception):
    """The message is one line for the operator."""


class Session(ABC):
    """One connection. Outside `begin`, each statement is a transaction of its own."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        """For rare statements. It shares its transaction with `rows`."""

    @abstractmethod
    def rows(self, statement: Statement, values: Values) -> list[Any]: ...

    @abstractmethod
    def begin(self) -> None:
        """Start to write, unless that has begun."""

    @abstractmethod
    def lock(self, table: str) -> tuple[int, bool] | None:
        """Begin, keep other processes off a table, and give its revision and if it is whole."""

    @abstractmethod
    def commit(self, steps: Sequence[Step] = (), changed: str | None = None) -> None:
        """Run the last steps and commit. Other processes learn that this table has `changed`."""

    @abstractmethod
    def rollback(self) -> None:
        """Drop whatever is not committed. It never fails."""

    def is_alive(self) -> bool:
        return True

    def close(self) -> None:
        self.connection.invalidate()
        self.connection.close()


class _Lent(threading.local):
    session: Session | None = None


class Database(ABC):
    name: str
    """For messages. It holds no password."""
    locks_rows: bool
    """Whether a transaction can hold one table and leave the others free."""

    def __init__(self, engine: Engine, new_session: Callable[[Connection], Session]) -> None:
        self.engine, self._new_session = engine, new_session
        self._failures = (DBAPIError, engine.dialect.loaded_dbapi.Error)
        self._lent = _Lent()
        # The latest used goes out first, since its caches are warm. None is one not yet opened.
        self._idle: LifoQueue[Session | None] = LifoQueue()
        for _ in range(MOST_CONNECTIONS):
            self._idle.put(None)

    @contextmanager
    def session(self) -> Iterator[Session]:
        """A thread that already has one is given the same again, and so the same transaction."""
        lent = self._lent
        outermost = lent.session is None
        try:
            session = lent.session = lent.session or self._borrow()
            try:
                yield session
            finally:
                if outermost:
                    lent.session = None
                    session.rollback()
                    self._idle.put(session)
        except self._failures as error:
            raise unavailable(reason(error)) from None

    def _borrow(self) -> Session:
        try:
            session = self._idle.get(timeout=PATIENCE)
        except Empty:
            raise unavailable("every connection is busy") from None
        if session and session.is_alive():
            return session
        try:
            if session:
                session.close()
            return self._new_session(self.engine.connect())
        except BaseException:
            self._idle.put(None)
            raise

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.session() as session:
            yield session.connection

    @contextmanager
    def writing(self, changed: str | None = None) -> Iterator[Connection]:
        with self.session() as session:
            try:
                session.begin()
                yield session.connection
                session.commit(changed=changed)
            finally:
                session.rollback()

    @abstractmethod
    def purge(self) -> None:
        """Drop what copies it can of rows that were replaced or deleted."""

    def dispose(self) -> None:
        """Close the idle connections."""
        idle = []
        with suppress(Empty):
            while True:
                idle.append(self._idle.get_nowait())
        for session in idle:
            if session:
                session.close()
            self._idle.put(None)


def reason(error: BaseException) -> str:
    """The driver's first line. Later ones may quote a row, and so the story."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def unavailable(why: str) -> Unavailable:
    log.error("The database failed: %s", why)
    return Unavailable("The database is not answering. Try again in a moment.")
