"""A PostgreSQL database, which any number of processes share. A row lock orders a table's moves."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus
from sqlalchemy import URL, Connection, event, exc

from kingdoms.storage.connections import TIMEOUT, CannotOpen, Database, Statement, data_folder
from kingdoms.storage.postgres_peers import AdvisoryClaim, PostgresPeers, Sender

_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
_BEGIN_AND_LOCK = f"{_BEGIN}; SELECT FROM tables WHERE id = ? FOR NO KEY UPDATE"
_JOINED_AT_MOST = 16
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
    SET lock_timeout = '{TIMEOUT}s';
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
_AN_ADDRESS = (
    "Name the database as postgresql://user@host/kingdoms. "
    "In a password, write @ as %40, / as %2F and % as %25."
)
_PATIENTLY = "SET lock_timeout = 0", "SET idle_in_transaction_session_timeout = 0"


class Postgres(Database):
    def __init__(self, url: str) -> None:
        self._address = _CONNECTING | _read_address(url)
        user, host, port, name = (self._address.get(n) for n in ("user", "host", "port", "dbname"))
        place = f"{user}@" * bool(user) + f"{host or ''}" + f":{port}" * bool(port)
        self.name = f"postgresql://{place}/{name or ''}"
        self._sender = Sender()
        super().__init__(
            URL.create("postgresql+psycopg"),
            creator=self.connect,
            use_native_hstore=False,
        )
        event.listen(self.engine, "checkout", _check_alive)
        self.courier = AdvisoryClaim(self.connect)

    def connect(self) -> psycopg.Connection:
        ours: dict[str, Any] = {"autocommit": True, "client_encoding": "utf8"}
        connection: psycopg.Connection = psycopg.connect(**{**self._address, **ours})
        if connection.info.parameter_status("server_encoding") != "UTF8":
            connection.close()
            raise psycopg.OperationalError("it must be made with ENCODING 'UTF8', for any script")
        connection.execute(_SETTINGS)
        return connection

    @contextmanager
    def writing(self, changed: str | None = None) -> Iterator[Connection]:
        with self.reading() as connection, _rolled_back_unless_ended(connection) as driver:
            if not _has_begun(driver):  # `locking` may have.
                _in_one_trip(driver, _BEGIN)
            yield connection
            if changed:
                # Notifying inside the transaction would make all tables' commits wait in one queue.
                channel, note = self._sender.channel, f"{self._sender.process} {changed}"
                _in_one_trip(driver, f"COMMIT; NOTIFY {channel}, ?", note)
            else:
                _in_one_trip(driver, "COMMIT")

    def _run(self, connection: Connection, statements: Sequence[Statement]) -> bool:
        run = _driver(connection).cursor().execute
        for start in range(0, len(statements), _JOINED_AT_MOST):
            first, *rest = statements[start : start + _JOINED_AT_MOST]
            values = [value for _, of_one in (*rest, first) for value in of_one]
            if not run(_joined(first[0], *(sql for sql, _ in rest)), values).rowcount and not start:
                return False
        return True

    def fetch(self, query: str, values: tuple[object, ...]) -> list[Any]:
        with self.reading() as connection:
            return _driver(connection).execute(_joined(query), values, binary=True).fetchall()

    @contextmanager
    def locking(self, table: str, query: Statement) -> Iterator[list[Any]]:
        sql, values = query
        with self.reading() as connection, _rolled_back_unless_ended(connection) as driver:
            cursor = _in_one_trip(driver, f"{_BEGIN_AND_LOCK}; {sql}", table, *values)
            yield cursor.set_result(-1).fetchall()

    def peers(self) -> PostgresPeers:
        return PostgresPeers(self.connect, self, self._sender)

    def reshaping(self) -> AbstractContextManager[Connection]:
        one_at_a_time = "SELECT pg_advisory_xact_lock(hashtext('kingdoms_reshaping'))"
        return self._transaction(*_PATIENTLY, _BEGIN, one_at_a_time)

    def frozen(self) -> AbstractContextManager[Connection]:
        return self._transaction(*_PATIENTLY, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    def safety_copy(self, label: str) -> Path:
        # If the folder cannot be made, writing the copy says so.
        with suppress(OSError):
            data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        return data_folder() / f"postgresql-{label}-{self._sender.process}.db"

    def _means_full(self, error: BaseException | None) -> bool:
        return isinstance(error, psycopg.errors.DiskFull)

    def shrink(self) -> None:
        """Its own vacuum frees the room for later tables."""

    def purge(self) -> None:
        """No query or dump shows a replaced row, and only the server can reuse its space."""


def _read_address(url: str) -> dict[str, Any]:
    """As libpq does. No message repeats it, since it may hold a password."""
    try:
        address = conninfo_to_dict(f"postgresql://{url.partition('://')[2]}")
    except psycopg.ProgrammingError as error:
        unknown = re.match(r'invalid URI query parameter: "\w+"', str(error))
        raise CannotOpen(
            f"The database's address has an {unknown[0]}." if unknown else _AN_ADDRESS
        ) from None
    shown = [str(address.get(name, "")) for name in ("host", "port", "dbname")]
    # Or part of a password was taken for one of these, which messages do show.
    if "@" in "".join(shown) or not re.fullmatch(r"[0-9,]*", shown[1]):
        raise CannotOpen(_AN_ADDRESS)
    return address


def _check_alive(driver: psycopg.Connection, *_: object) -> None:
    """Notices that the server has closed a connection, without `pool_pre_ping`'s trip to it."""
    try:
        driver.pgconn.consume_input()  # Its last words, if any,
        driver.pgconn.consume_input()  # and then the end.
    except psycopg.OperationalError as error:
        raise exc.InvalidatePoolError from error


def _driver(connection: Connection) -> psycopg.Connection:
    return cast(psycopg.Connection, connection.connection.driver_connection)


def _in_one_trip(driver: psycopg.Connection, statements: str, *values: object) -> psycopg.Cursor:
    """The server takes several statements at once only with their values written into them."""
    return psycopg.ClientCursor(driver).execute(_joined(statements), values)


def _has_begun(driver: psycopg.Connection) -> bool:
    return driver.pgconn.transaction_status != TransactionStatus.IDLE


@contextmanager
def _rolled_back_unless_ended(connection: Connection) -> Iterator[psycopg.Connection]:
    driver = _driver(connection)
    try:
        yield driver
    finally:
        if not driver.closed and _has_begun(driver):
            driver.rollback()


@lru_cache(maxsize=1024)
def _joined(last: str, *others: str) -> bytes:
    """One statement that does all that these do. A trip to the server costs more than its work."""
    before = ", ".join(f"change_{number} AS ({sql})" for number, sql in enumerate(others))
    return (f"WITH {before} {last}" if others else last).replace("?", "%s").encode()
