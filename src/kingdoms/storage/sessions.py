"""Connections that are kept open, and lent to one thread at a time."""

import logging
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from queue import Empty, SimpleQueue
from typing import Any

from sqlalchemy import Connection

from kingdoms.storage.statements import Statement
from kingdoms.tables.errors import Unavailable

log = logging.getLogger(__name__)

MOST_CONNECTIONS = 8
PATIENCE = 10
"""Seconds to wait for a connection or a lock."""

Values = Mapping[str, Any]
Step = tuple[Statement, Values]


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
    def lock(self, table: str, foreseen: Step | None = None) -> tuple[int, bool] | None:
        """Begin, keep other processes off a table, and give its revision and if it is whole.

        A `foreseen` query may be run in the same round trip, for `rows` to answer later.
        """

    @abstractmethod
    def commit(self, steps: Sequence[Step] = (), changed: Sequence[str] = ()) -> None:
        """Run the last steps and commit. Other processes learn which tables have `changed`."""

    @abstractmethod
    def rollback(self) -> None:
        """Drop whatever is not committed. It never fails."""

    @abstractmethod
    def begin_at_once(self, queries: Sequence[Step]) -> list[list[Any]] | None:
        """Begin, and give the rows of each query. None if beginning would mean waiting."""

    def is_alive(self) -> bool:
        return True

    def close(self) -> None:
        self.connection.invalidate()
        self.connection.close()


class Pool:
    """SQLAlchemy's own would cost a move more than all of its statements do."""

    def __init__(self, new_session: Callable[[], Session]) -> None:
        self._new_session = new_session
        # The latest used goes out first, since its caches are warm.
        self._idle: list[Session] = []
        self._places: SimpleQueue[None] = SimpleQueue()
        for _ in range(MOST_CONNECTIONS):
            self._places.put(None)

    def borrow(self) -> Session:
        try:
            self._places.get(timeout=PATIENCE)
        except Empty:
            raise unavailable("every connection is busy") from None
        try:
            while session := self._next_idle():
                if session.is_alive():
                    return session
                session.close()
            return self._new_session()
        except BaseException:
            self._places.put(None)
            raise

    def has_idle(self) -> bool:
        return bool(self._idle)

    def give_back(self, session: Session) -> None:
        session.rollback()
        self._idle.append(session)
        self._places.put(None)

    def close(self) -> None:
        while session := self._next_idle():
            session.close()

    def _next_idle(self) -> Session | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None


class Loan(threading.local):
    """`with loan as session`. Nested, it gives a thread the same session, and so its transaction.

    A failure of the database comes out as `Unavailable`.
    """

    def __init__(self, pool: Pool, failures: tuple[type[Exception], ...]) -> None:
        self._pool, self._failures, self._depth = pool, failures, 0

    def __enter__(self) -> Session:
        if not self._depth:
            try:
                self._session = self._pool.borrow()
            except self._failures as error:
                raise unavailable(reason(error)) from None
        self._depth += 1
        return self._session

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._depth -= 1
        if not self._depth:
            self._pool.give_back(self._session)
        if error and isinstance(error, self._failures):
            raise unavailable(reason(error)) from None


def reason(error: BaseException) -> str:
    """The driver's first line. Later ones may quote a row, and so the story."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")


def unavailable(why: str) -> Unavailable:
    log.error("The database failed: %s", why)
    return Unavailable("The database is not answering. Try again in a moment.")
