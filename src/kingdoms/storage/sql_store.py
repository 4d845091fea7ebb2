"""The `Store` that tables use, on either database."""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy import Executable, and_, bindparam, select

from kingdoms.engine import Seat
from kingdoms.storage.connections import Database
from kingdoms.storage.schema import (
    WHOLE,
    entries,
    links,
    notebooks,
    secret_readers,
    tables,
)
from kingdoms.storage.sql_archive import SqlArchive
from kingdoms.storage.sql_bookmarks import SqlBookmarks
from kingdoms.storage.sql_change import change_rows
from kingdoms.storage.sql_outbox import SqlOutbox
from kingdoms.storage.sql_past import SqlPast
from kingdoms.storage.sql_pictures import SqlPictures
from kingdoms.tables.errors import DiskFull
from kingdoms.tables.store import Change, FoundEntry, Locked, StoredTable
from kingdoms.tables.store.peers import Peers

_IDS_AT_ONCE = 1000
_TABLE = bindparam("table", type_=tables.c.id.type)
_AFTER, _MOST = (bindparam(name, type_=entries.c.position.type) for name in ("after", "most"))

_REVISIONS = select(tables.c.id, tables.c.revision).where(WHOLE)
_REVISION = _REVISIONS.where(tables.c.id == _TABLE)
_SOME_REVISIONS = _REVISIONS.where(tables.c.id.in_(bindparam("ids", expanding=True)))
_LOCKED = """SELECT revision, EXISTS (SELECT 1 FROM moves WHERE table_id = ? AND request_id = ?)
    FROM tables WHERE id = ? AND record != ''"""
_LOAD = """SELECT revision, record, match
    FROM tables JOIN matches ON table_id = id WHERE id = ? AND record != ''"""
_MINE = and_(secret_readers.c.table_id == _TABLE, secret_readers.c.seat == bindparam("reader"))
_SECRETS_READ = (
    select(secret_readers.c.number - secret_readers.c.public_count)
    .where(_MINE, secret_readers.c.number <= _AFTER)
    .order_by(secret_readers.c.number.desc())
    .limit(1)
)
_ENTRIES = (
    select(entries.c.position, entries.c.revision, entries.c.body)
    .where(entries.c.table_id == _TABLE)
    .limit(_MOST)
)
_PUBLIC = _ENTRIES.where(entries.c.public_number > _AFTER).order_by(entries.c.public_number)
_SECRET = _ENTRIES.where(
    _MINE, secret_readers.c.number > _AFTER, entries.c.position == secret_readers.c.position
).order_by(secret_readers.c.number)


class SqlStore:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._finding_lock = threading.Lock()
        self.archive = SqlArchive(database)
        self.outbox = SqlOutbox(database)
        self.past = SqlPast(database)
        self.bookmarks = SqlBookmarks(database)
        self.pictures = SqlPictures(database)

    def _rows(self, query: Executable, **values: object) -> list[Any]:
        with self.database.reading() as connection:
            return list(connection.execute(query, values).all())

    def ping(self) -> None:
        self.revision("")
        if self.database.is_full():
            raise DiskFull

    def peers(self) -> Peers:
        return self.database.peers()

    @contextmanager
    def lock(self, table: str, request_id: str | None = None) -> Iterator[Locked]:
        if not _could_be_an_id(table):
            yield Locked()
            return
        with self._finding_lock:
            # Our own threads queue here, where waiting takes up no connection.
            ours = self._locks.setdefault(table, threading.Lock())
        with ours, self.database.locking(table, (_LOCKED, (table, request_id, table))) as rows:
            yield Locked(*rows[0]) if rows else Locked()

    def revision(self, table: str) -> int | None:
        rows = self._rows(_REVISION, table=table) if _could_be_an_id(table) else []
        return rows[0].revision if rows else None

    def revisions(self, wanted: Collection[str]) -> dict[str, int]:
        found: dict[str, int] = {}
        ids = filter(_could_be_an_id, wanted)
        while some := list(islice(ids, _IDS_AT_ONCE)):
            found.update(self._rows(_SOME_REVISIONS, ids=some))
        return found

    def load(self, table: str) -> StoredTable | None:
        rows = self.database.fetch(_LOAD, (table,)) if _could_be_an_id(table) else []
        return StoredTable(*rows[0]) if rows else None

    def notebooks(self, table: str, owners: Collection[str]) -> dict[str, str]:
        these = notebooks.c.table_id == table, notebooks.c.owner.in_(owners)
        return dict(self._rows(select(notebooks.c.owner, notebooks.c.body).where(*these)))

    def table_of(self, link_digest: str) -> str | None:
        rows = self._rows(select(links.c.table_id).where(links.c.digest == link_digest))
        return rows[0].table_id if rows else None

    def journal(self, table: str, reader: Seat | None, after: int, most: int) -> list[FoundEntry]:
        asked = {"table": table, "reader": reader, "after": after, "most": most}
        with self.database.reading() as connection:
            # Of the entries that this reader has had, all but the secret ones were public.
            secrets_read = connection.scalar(_SECRETS_READ, asked) or 0
            public = connection.execute(_PUBLIC, asked | {"after": after - secrets_read}).all()
            secret = connection.execute(_SECRET, asked).all()
        return sorted(FoundEntry(*row) for row in (*public, *secret))[:most]

    def secrets(self, table: str, after_position: int) -> list[str]:
        secret = entries.c.table_id == table, entries.c.public_number.is_(None)
        later = select(entries.c.body).where(*secret, entries.c.position > after_position)
        return [body for (body,) in self._rows(later.order_by(entries.c.position))]

    def commit(self, change: Change) -> None:
        self.database.commit(change_rows(change), changed=change.table)
        if change.rewrites.purge:
            self.database.purge()


def _could_be_an_id(table: str) -> bool:
    """Anyone may ask for any id, and PostgreSQL refuses one that holds a NUL."""
    return table.isprintable()
