"""The `Archive` that tables use.

A row of `tables` with an empty record is on its way in or out, and counts as no table. So an import
or a deletion takes effect in one short transaction, however many batches come before or after.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path

from sqlalchemy import delete, func, insert, select, tuple_, update

from kingdoms.engine import Seat
from kingdoms.storage.connections import CannotOpen, Database, Statement
from kingdoms.storage.copying import back_up
from kingdoms.storage.schema import (
    WHOLE,
    bookmarks,
    checkpoints,
    devices,
    entries,
    links,
    matches,
    moves,
    notebooks,
    outbox,
    pictures,
    quotes,
    secret_readers,
    tables,
    texts,
)
from kingdoms.storage.sql_change import ADD_MOVE, entry_rows, text_rows
from kingdoms.storage.sql_pictures import picture_rows
from kingdoms.tables.errors import Unavailable
from kingdoms.tables.store import StoredEntry
from kingdoms.tables.store.archive import Listed, PastEntry, PastMove
from kingdoms.tables.store.pictures import Encoded, PictureChanges, StoredPicture
from kingdoms.tables.store.stored_text import StoredText

BATCH = 500
ABANDONED_AFTER = timedelta(hours=1)


@dataclass
class SqlArchive:
    database: Database

    def tables(self) -> list[Listed]:
        whole = select(tables.c.id, tables.c.changed_at).where(WHOLE)
        with self.database.reading() as connection:
            rows = connection.execute(whole.order_by(tables.c.changed_at.desc(), tables.c.id))
            return [Listed(*row) for row in rows]

    def expired(self, now: datetime, only: str | None = None) -> list[str]:
        wanted = select(tables.c.id).where(tables.c.expires_at <= now, WHOLE)
        with self.database.reading() as connection:
            return list(connection.scalars(wanted.where(tables.c.id == only) if only else wanted))

    def moves(self, table: str, to_revision: int) -> Iterator[list[PastMove]]:
        wanted = select(*(moves.c[name] for name in PastMove._fields))
        wanted = wanted.where(moves.c.table_id == table).order_by(moves.c.revision)
        for first, last in _spans(to_revision):
            with self.database.reading() as connection:
                rows = connection.execute(wanted.where(moves.c.revision.between(first, last))).all()
            yield [PastMove(*row) for row in rows]

    def entries(self, table: str, to_position: int) -> Iterator[list[PastEntry]]:
        readers = select(secret_readers.c.position, secret_readers.c.seat)
        readers = readers.where(secret_readers.c.table_id == table).order_by(secret_readers.c.seat)
        audiences: dict[int, list[Seat]] = defaultdict(list)
        with self.database.reading() as connection:
            for at, seat in connection.execute(readers):
                audiences[at].append(seat)
        position = entries.c.position
        wanted = select(position, entries.c.revision, entries.c.public_number, entries.c.body)
        wanted = wanted.where(entries.c.table_id == table).order_by(position)
        for first, last in _spans(to_position):
            with self.database.reading() as connection:
                rows = connection.execute(wanted.where(position.between(first, last))).all()
            yield [
                PastEntry(revision, None if public else audiences[at], body)
                for at, revision, public, body in rows
            ]

    def hides_entries(self, table: str, seat: Seat, after_position: int) -> bool:
        secret = select(func.count()).where(
            entries.c.table_id == table,
            entries.c.public_number.is_(None),
            entries.c.position > after_position,
        )
        read = select(func.count()).where(
            secret_readers.c.table_id == table,
            secret_readers.c.seat == seat,
            secret_readers.c.position > after_position,
        )
        with self.database.reading() as connection:
            return connection.scalar(secret) != connection.scalar(read)

    def stage(
        self,
        table: str,
        moves: Sequence[PastMove],
        entries: Iterable[PastEntry],
        texts: Mapping[str, StoredText],
        at: datetime,
    ) -> None:
        unborn = {"id": table, "revision": len(moves), "record": "", "changed_at": at}
        with self.database.writing() as connection:
            connection.execute(insert(tables), unborn)
            connection.execute(insert(matches), {"table_id": table, "match": ""})
        rows = _rows(table, moves, entries, texts)
        while batch := list(islice(rows, BATCH * 2)):
            self.database.commit(batch)

    def stage_pictures(self, table: str, added: Iterable[tuple[StoredPicture, Encoded]]) -> None:
        for each in added:
            self.database.commit(list(picture_rows(table, PictureChanges([each]))))

    def sweep(self, now: datetime) -> None:
        abandoned = ~WHOLE, tables.c.changed_at < now - ABANDONED_AFTER
        with self.database.reading() as connection:
            left = connection.scalars(select(tables.c.id).where(*abandoned)).all()
        for table in left:
            self.delete(table)

    def delete(self, table: str) -> None:
        this = tables.c.id == table
        with self.database.writing(changed=table) as connection:
            connection.execute(update(tables).where(this).values(revision=0, record=""))
        for part in (
            matches,
            notebooks,
            bookmarks,
            pictures,
            outbox,
            devices,
            checkpoints,
            links,
            secret_readers,
            quotes,
            texts,
            entries,
            moves,
        ):
            at_once = 10 if part is pictures else BATCH * 2
            some = select(*part.primary_key).where(part.c.table_id == table).limit(at_once)
            batch, deleted = delete(part).where(tuple_(*part.primary_key).in_(some)), 1
            while deleted:
                with self.database.writing() as connection:
                    deleted = connection.execute(batch).rowcount
        with self.database.writing() as connection:
            connection.execute(delete(tables).where(this))
        self.database.shrink()
        self.database.purge()

    def back_up(self, file: Path) -> None:
        try:
            back_up(self.database, file)
        except CannotOpen as error:
            raise Unavailable(str(error)) from None


def _spans(last: int) -> Iterator[tuple[int, int]]:
    return ((first, min(first + BATCH - 1, last)) for first in range(1, last + 1, BATCH))


def _rows(
    table: str,
    past_moves: Iterable[PastMove],
    past_entries: Iterable[PastEntry],
    typed: Mapping[str, StoredText],
) -> Iterator[Statement]:
    for move in past_moves:
        yield ADD_MOVE, (table, *move, None)
    yield from text_rows(table, typed)
    public, secrets_read = 0, Counter[Seat]()
    for position, (revision, audience, body, quoted) in enumerate(past_entries, 1):
        public += audience is None
        secrets_read.update(audience)
        readers = None if audience is None else {s: public + secrets_read[s] for s in audience}
        yield from entry_rows(table, revision, StoredEntry(position, public, readers, body, quoted))
