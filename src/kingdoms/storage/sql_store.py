"""The `Store` that tables use, on SQLite."""

import logging
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from weakref import WeakValueDictionary

from sqlalchemy import (
    Connection,
    Engine,
    Integer,
    String,
    Table,
    and_,
    bindparam,
    delete,
    insert,
    select,
    update,
)
from sqlalchemy.exc import DBAPIError

from kingdoms.engine import Seat
from kingdoms.storage.schema import (
    checkpoints,
    entries,
    links,
    metadata,
    moves,
    outbox,
    secret_readers,
    tables,
)
from kingdoms.storage.sql_archive import SqlArchive
from kingdoms.storage.sql_outbox import SqlOutbox
from kingdoms.storage.sql_past import SqlPast
from kingdoms.tables.errors import Unavailable
from kingdoms.tables.store import Change, FoundEntry, Snapshot

log = logging.getLogger(__name__)

# Built once: making a statement costs more than running it.
_TABLE, _SEAT = bindparam("table", type_=String), bindparam("reader", type_=String)
_AFTER, _MOST = bindparam("after", type_=Integer), bindparam("most", type_=Integer)
_LOAD = select(tables.c.revision, tables.c.record, tables.c.match).where(
    tables.c.id == _TABLE, tables.c.match != ""
)
_SAVE = update(tables).where(tables.c.id == _TABLE, tables.c.revision == bindparam("previous"))
_ANSWERED = select(moves.c.revision).where(
    moves.c.table_id == _TABLE,
    moves.c.request_id == bindparam("request"),
)
_MINE = and_(secret_readers.c.table_id == _TABLE, secret_readers.c.seat == _SEAT)
_SECRETS_READ = (
    select(secret_readers.c.number - secret_readers.c.public_count)
    .where(_MINE, secret_readers.c.number <= _AFTER)
    .order_by(secret_readers.c.number.desc())
    .limit(1)
)
_PUBLIC = (
    select(entries.c.position, entries.c.revision, entries.c.body)
    .where(entries.c.table_id == _TABLE, entries.c.public_number > _AFTER)
    .order_by(entries.c.public_number)
    .limit(_MOST)
)
_SECRET = (
    select(entries.c.position, entries.c.revision, entries.c.body)
    .where(_MINE, secret_readers.c.number > _AFTER)
    .where(entries.c.table_id == _TABLE, entries.c.position == secret_readers.c.position)
    .order_by(secret_readers.c.number)
    .limit(_MOST)
)
_FORGET = delete(checkpoints).where(
    checkpoints.c.table_id == _TABLE,
    ~checkpoints.c.revision.between(bindparam("first"), bindparam("last")),
)
_INSERT = {table: insert(table) for table in metadata.tables.values()}


class SqlStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._finding_lock = threading.Lock()
        # SQLite has one writer, and waiting on a lock is quicker than its sleep-and-retry.
        self._one_writer = threading.Lock()
        self.archive = SqlArchive(self._connection, self._writing)
        self.outbox = SqlOutbox(self._connection, self._writing)
        self.past = SqlPast(self._connection)

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            log.error("The database failed: %s", error.orig)
            raise Unavailable("The database is not answering. Nothing was changed.") from None

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        with self._one_writer, self._connection() as connection:
            yield connection

    def ping(self) -> None:
        self.load("")

    def lock(self, table: str) -> AbstractContextManager[object]:
        with self._finding_lock:
            return self._locks.setdefault(table, threading.Lock())

    def load(self, table: str) -> Snapshot | None:
        with self._connection() as connection:
            row = connection.execute(_LOAD, {"table": table}).first()
        return Snapshot(*row) if row else None

    def was_answered(self, table: str, request_id: str) -> bool:
        with self._connection() as connection:
            asked = {"table": table, "request": request_id}
            return connection.scalar(_ANSWERED, asked) is not None

    def table_of(self, link_digest: str) -> str | None:
        with self._connection() as connection:
            table: str | None = connection.scalar(
                select(links.c.table_id).where(links.c.digest == link_digest)
            )
        return table

    def journal(self, table: str, reader: Seat | None, after: int, most: int) -> list[FoundEntry]:
        asked = {"table": table, "reader": reader, "after": after, "most": most}
        with self._connection() as connection:
            # Of the entries that this reader has had, all but the secret ones were public.
            secrets_read = connection.scalar(_SECRETS_READ, asked) or 0
            public = connection.execute(_PUBLIC, asked | {"after": after - secrets_read}).all()
            secret = connection.execute(_SECRET, asked).all()
        return sorted(FoundEntry(*row) for row in (*public, *secret))[:most]

    def secrets(self, table: str, after_position: int) -> list[str]:
        secret = entries.c.table_id == table, entries.c.public_number.is_(None)
        later = select(entries.c.body).where(*secret, entries.c.position > after_position)
        with self._connection() as connection:
            return list(connection.scalars(later.order_by(entries.c.position)))

    def commit(self, change: Change) -> None:
        with self._writing() as connection:
            self._save_snapshot(connection, change)
            for table, rows in _rows(change).items():
                if rows:
                    connection.execute(_INSERT[table], rows)
            _rewrite(connection, change)
        if change.rewrites.purge:
            # The move is safe whether or not this works, and the log is reused in time anyway.
            with suppress(Unavailable), self._writing() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def _save_snapshot(self, connection: Connection, change: Change) -> None:
        snapshot = change.snapshot._asdict() | {"changed_at": change.at}
        if change.snapshot.revision == 1:
            connection.execute(_INSERT[tables], {"id": change.table, **snapshot})
            return
        where = {"table": change.table, "previous": change.snapshot.revision - 1}
        if connection.execute(_SAVE, snapshot | where).rowcount != 1:
            raise Unavailable("Another process changed this table just now. Try again.")


def _rewrite(connection: Connection, change: Change) -> None:
    for key, column, texts in (
        (entries.c.position, entries.c.body, change.rewrites.entries),
        (moves.c.revision, moves.c.move, change.rewrites.moves),
        (checkpoints.c.revision, checkpoints.c.match, change.rewrites.checkpoints),
    ):
        for which, text in texts.items():
            this = key.table.c.table_id == change.table, key == which
            connection.execute(update(key.table).where(*this).values({column: text}))
    if change.checkpoints_kept:
        first, last = change.checkpoints_kept
        connection.execute(_FORGET, {"table": change.table, "first": first, "last": last})


def _rows(change: Change) -> dict[Table, list[dict[str, object]]]:
    of_table, reminder = {"table_id": change.table}, change.reminder
    of_move = {**of_table, "revision": change.snapshot.revision}
    move = {
        "at": change.at,
        "seat": change.seat,
        "request_id": change.request_id,
        "move": change.move,
        "throws": change.throws,
    }
    return {
        moves: [{**of_move, **move}],
        entries: [
            {
                **of_move,
                "position": entry.position,
                "public_number": entry.public_count if entry.readers is None else None,
                "body": entry.body,
            }
            for entry in change.entries
        ],
        secret_readers: [
            {
                **of_table,
                "seat": seat,
                "number": number,
                "public_count": entry.public_count,
                "position": entry.position,
            }
            for entry in change.entries
            for seat, number in (entry.readers or {}).items()
        ],
        checkpoints: [{**of_move, "match": change.checkpoint}] if change.checkpoint else [],
        outbox: [{**of_move, "at": change.at, **reminder._asdict()}] if reminder else [],
        links: [{**of_table, "digest": digest} for digest in change.new_links],
    }
