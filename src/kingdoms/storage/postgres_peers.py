"""Hearing other processes by LISTEN and NOTIFY. A note holds ids only, and never any words."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress

import psycopg
from pydantic import TypeAdapter, ValidationError
from sqlalchemy import bindparam, func, select

from kingdoms.storage.connections import Database, reason, unavailable
from kingdoms.tables.store.peers import Heard, Visits

CHANGES, VISITS = "kingdoms_changes", "kingdoms_visits"

_NOTIFY = select(func.pg_notify(VISITS, bindparam("note")))
_VISITS = TypeAdapter(Visits)


class _OwnConnection:
    """A connection outside the pool, for what lasts only as long as its connection does."""

    def __init__(self, connect: Callable[[], psycopg.Connection]) -> None:
        self._connect = connect
        self._connection: psycopg.Connection | None = None

    @contextmanager
    def _connected(self) -> Iterator[psycopg.Connection]:
        try:
            self._connection = self._connection or self._connect()
            yield self._connection
        except psycopg.Error as error:
            self.close()
            raise unavailable(reason(error)) from None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


class PostgresPeers(_OwnConnection):
    def __init__(
        self, connect: Callable[[], psycopg.Connection], database: Database, process: str
    ) -> None:
        super().__init__(connect)
        self._database, self._process = database, process

    def hear(self, seconds: float) -> Heard:
        listening = self._connection is not None
        with self._connected() as connection:
            if not listening:
                connection.execute(f"LISTEN {CHANGES}; LISTEN {VISITS}")
                return Heard(changed=None, after_a_gap=True)
            notes = list(connection.notifies(timeout=seconds, stop_after=1))
        changed, visits = set(), []
        for note in notes:
            process, _, said = note.payload.partition(" ")
            if process == self._process:
                continue
            if note.channel == CHANGES:
                changed.add(said)
            else:
                with suppress(ValidationError):
                    visits.append((process, _VISITS.validate_json(said)))
        return Heard(changed, visits)

    def tell(self, visits: Collection[Visits]) -> None:
        with self._database.reading() as connection:
            for each in visits:
                note = f"{self._process} {_VISITS.dump_json(each).decode()}"
                connection.execute(_NOTIFY, {"note": note})


class AdvisoryClaim(_OwnConnection):
    def take(self) -> bool:
        # Asking again does no harm, and proves that the connection that holds it is alive.
        asking = "SELECT pg_try_advisory_lock(hashtext('kingdoms_courier'))"
        with self._connected() as connection:
            return connection.execute(asking).fetchone() == (True,)

    def release(self) -> None:
        self.close()
