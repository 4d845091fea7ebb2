"""Hearing other processes by LISTEN and NOTIFY. A note holds ids only, and never any words."""

import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

import psycopg
from pydantic import TypeAdapter, ValidationError
from sqlalchemy import bindparam, func, select

from kingdoms.storage.connections import Database, reason, unavailable
from kingdoms.tables.store.peers import Heard, Visits

CHANGES, VISITS = "kingdoms_changes", "kingdoms_visits"
_CHANGES_OF_FIRST = "kingdoms_changes_of_first"
_TRY_TO_BE_FIRST = "SELECT pg_try_advisory_lock(hashtext('kingdoms_first'))"

_NOTIFY = select(func.pg_notify(VISITS, bindparam("note")))
_VISITS = TypeAdapter(Visits)


@dataclass
class Sender:
    """How this process marks its notes, so that it can pass over them.

    The first to listen has a channel to itself, so a lone server is never woken by its own moves.
    """

    process: str = field(default_factory=partial(secrets.token_hex, 6))
    channel: str = CHANGES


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
        self, connect: Callable[[], psycopg.Connection], database: Database, sender: Sender
    ) -> None:
        super().__init__(connect)
        self._database, self._sender = database, sender

    def hear(self, seconds: float) -> Heard:
        listening = self._connection is not None
        with self._connected() as connection:
            if not listening:
                self._listen(connection)
                return Heard(changed=None, after_a_gap=True)
            notes = list(connection.notifies(timeout=seconds, stop_after=1))
        changed, visits = set(), []
        for note in notes:
            process, _, said = note.payload.partition(" ")
            if process == self._sender.process:
                continue
            if note.channel != VISITS:
                changed.add(said)
            else:
                with suppress(ValidationError):
                    visits.append((process, _VISITS.validate_json(said)))
        return Heard(changed, visits)

    def _listen(self, connection: psycopg.Connection) -> None:
        connection.execute(f"LISTEN {CHANGES}; LISTEN {VISITS}")
        if connection.execute(_TRY_TO_BE_FIRST).fetchone() == (True,):
            self._sender.channel = _CHANGES_OF_FIRST
        else:
            connection.execute(f"LISTEN {_CHANGES_OF_FIRST}")

    def close(self) -> None:
        self._sender.channel = CHANGES
        super().close()

    def tell(self, visits: Collection[Visits]) -> None:
        with self._database.reading() as connection:
            for each in visits:
                note = f"{self._sender.process} {_VISITS.dump_json(each).decode()}"
                connection.execute(_NOTIFY, {"note": note})


class AdvisoryClaim(_OwnConnection):
    def take(self) -> bool:
        # Asking again does no harm, and proves that the connection that holds it is alive.
        asking = "SELECT pg_try_advisory_lock(hashtext('kingdoms_courier'))"
        with self._connected() as connection:
            return connection.execute(asking).fetchone() == (True,)

    def release(self) -> None:
        self.close()
