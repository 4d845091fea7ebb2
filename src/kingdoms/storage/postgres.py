"""A PostgreSQL database, which any number of processes share. A row lock orders a table's moves."""

import secrets
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any, cast

import psycopg
from psycopg.pq import ConnStatus, TransactionStatus
from sqlalchemy import URL, Connection, NullPool, create_engine, text

from kingdoms.storage.connections import Database, data_folder
from kingdoms.storage.pipeline import Pipeline
from kingdoms.storage.postgres_neighbours import (
    CHANGES,
    AdvisoryClaim,
    PostgresNeighbours,
    notifying,
)
from kingdoms.storage.sessions import PATIENCE, Session, Step, Values
from kingdoms.storage.statements import LOCK, Statement

_BEGIN: Step = Statement(text("BEGIN ISOLATION LEVEL READ COMMITTED")), {}
_COMMIT: Step = Statement(text("COMMIT")), {}
_ROLLBACK: Step = Statement(text("ROLLBACK")), {}


# The address may set these otherwise. They notice within a minute that the server has vanished.
_CONNECTING = {
    "application_name": "kingdoms",
    "connect_timeout": "5",
    "keepalives_idle": "20",
    "keepalives_interval": "10",
    "keepalives_count": "3",
    "tcp_user_timeout": "50000",
}
_SETTINGS = f"""
    SET TIME ZONE 'UTC';
    SET lock_timeout = '{PATIENCE}s';
    -- A machine that vanishes must not keep a table locked, or the reminders to itself.
    SET idle_in_transaction_session_timeout = '60s';
    SET tcp_keepalives_idle = 20;
    SET tcp_keepalives_interval = 10;
    SET tcp_keepalives_count = 3;
    -- A plan that was made while a table was small would go on reading all of it.
    SET enable_seqscan = off;
    SET jit = off;
    -- An answered move is on disk, whatever the server's default.
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""
_PATIENTLY = "SET lock_timeout = 0", "SET idle_in_transaction_session_timeout = 0"


class PostgresSession(Session):
    def __init__(self, connection: Connection, process: str) -> None:
        super().__init__(connection)
        self._wire = cast(psycopg.Connection, connection.connection.driver_connection).pgconn
        self._pipeline, self._process = Pipeline(self._wire), process
        self._locked: dict[str, tuple[int, bool] | None] = {}
        self._foreseen: tuple[Step, list[Any]] | None = None

    def rows(self, statement: Statement, values: Values) -> list[Any]:
        if self._foreseen and self._foreseen[0] == (statement, values):
            return self._foreseen[1]
        return self._pipeline.run([(statement, values)])[0]

    def _beginning(self) -> list[Step]:
        return [_BEGIN] if self._wire.transaction_status == TransactionStatus.IDLE else []

    def begin(self) -> None:
        if steps := self._beginning():
            self._pipeline.run(steps)

    def begin_at_once(self, queries: Sequence[Step]) -> list[list[Any]]:
        return self._pipeline.run([*self._beginning(), *queries])

    def lock(self, table: str, foreseen: Step | None = None) -> tuple[int, bool] | None:
        if table not in self._locked:
            # As a statement of its own, the query sees the moves of whoever had the lock before.
            steps = [(LOCK, {"table": table}), *([foreseen] if foreseen else [])]
            found = self._pipeline.run([*self._beginning(), *steps])
            self._locked[table] = next(iter(found[0]), None)
            self._foreseen = foreseen and (foreseen, found[1])
        return self._locked[table]

    def commit(self, steps: Sequence[Step] = (), changed: Sequence[str] = ()) -> None:
        self._locked, self._foreseen = {}, None
        # Inside the transaction, a notification would make all tables' commits wait in one queue.
        news = [notifying(CHANGES, self._process, table) for table in changed]
        self._pipeline.run([*steps, _COMMIT, *news])

    def rollback(self) -> None:
        self._locked, self._foreseen = {}, None
        if self._wire.transaction_status in {TransactionStatus.INTRANS, TransactionStatus.INERROR}:
            with suppress(psycopg.Error):
                self._pipeline.run([_ROLLBACK])

    def is_alive(self) -> bool:
        return self._wire.status == ConnStatus.OK and self._pipeline.is_quiet()

    def close(self) -> None:
        self._pipeline.close()
        super().close()


class Postgres(Database):
    locks_rows = True

    def __init__(self, url: URL) -> None:
        # A password may also stand in the query.
        shown = URL.create("postgresql", url.username, None, url.host, url.port, url.database)
        self.name = shown.render_as_string()
        self.process = secrets.token_hex(6)
        """Marks our notifications, so that we can pass over them."""
        url = url.set(drivername="postgresql+psycopg", query=_CONNECTING | dict(url.query))
        self._address = url.get_dialect()().create_connect_args(url)[1]
        engine = create_engine(
            url,
            creator=self.connect,
            poolclass=NullPool,
            isolation_level="AUTOCOMMIT",
            use_native_hstore=False,
            # Parameters hold the story, which does not belong in a log.
            hide_parameters=True,
        )
        super().__init__(engine, lambda connection: PostgresSession(connection, self.process))
        self.courier = AdvisoryClaim(self.connect)

    def connect(self) -> psycopg.Connection:
        # If psycopg prepared statements too, it would at times drop the pipeline's with its own.
        ours = {"autocommit": True, "prepare_threshold": None, "client_encoding": "utf8"}
        connection: psycopg.Connection = psycopg.connect(**{**self._address, **ours})
        if connection.info.parameter_status("server_encoding") != "UTF8":
            connection.close()
            raise psycopg.OperationalError("it must be made with ENCODING 'UTF8', for any script")
        connection.execute(_SETTINGS)
        return connection

    def neighbours(self) -> PostgresNeighbours:
        return PostgresNeighbours(self.connect, self, self.process)

    def reshaping(self) -> AbstractContextManager[Connection]:
        one_at_a_time = "SELECT pg_advisory_xact_lock(hashtext('kingdoms_reshaping'))"
        return self._transaction(*_PATIENTLY, "BEGIN ISOLATION LEVEL READ COMMITTED", one_at_a_time)

    def frozen(self) -> AbstractContextManager[Connection]:
        return self._transaction(*_PATIENTLY, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    def safety_copy(self, label: str) -> Path:
        # If the folder cannot be made, writing the copy says so.
        with suppress(OSError):
            data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        return data_folder() / f"postgresql-{label}-{self.process}.db"

    def purge(self) -> None:
        """No query or dump shows a replaced row, and only the server can reuse its space."""
