"""Reading and writing a table's pictures."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, bindparam, exists, select

from kingdoms.engine import Seat
from kingdoms.storage.connections import Database, Statement
from kingdoms.storage.schema import entries, pictures, quotes, secret_readers
from kingdoms.tables.store.pictures import PictureChanges, StoredPicture

_OF_TABLE = pictures.c.table_id == bindparam("table")
_THIS = _OF_TABLE & (pictures.c.id == bindparam("key"))
_LISTED = select(*(pictures.c[name] for name in StoredPicture._fields))
_ADD = """INSERT INTO pictures (table_id, id, owner, at, size, texts, small, whole)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?)"""
_SAVE = "UPDATE pictures SET texts = ? WHERE table_id = ? AND id = ?"
_DROP = "DELETE FROM pictures WHERE table_id = ? AND id = ?"


@dataclass
class SqlPictures:
    database: Database

    def find(self, table: str, id: str) -> StoredPicture | None:
        with self.database.reading() as connection:
            row = connection.execute(_LISTED.where(_THIS), {"table": table, "key": id}).first()
        return _read(row) if row else None

    def all_of(self, table: str) -> list[StoredPicture]:
        listed = _LISTED.where(_OF_TABLE).order_by(pictures.c.at, pictures.c.id)
        with self.database.reading() as connection:
            return list(map(_read, connection.execute(listed, {"table": table})))

    def content(self, table: str, id: str, small: bool = False) -> bytes | None:
        wanted = select(pictures.c.small if small else pictures.c.whole).where(_THIS)
        with self.database.reading() as connection:
            found: bytes | None = connection.scalar(wanted, {"table": table, "key": id})
        return found

    def is_told(self, table: str, texts: Collection[str], reader: Seat | None) -> bool:
        entitled = exists().where(
            secret_readers.c.table_id == table,
            secret_readers.c.seat == reader,
            secret_readers.c.position == entries.c.position,
        )
        told = exists().where(
            quotes.c.table_id == table,
            quotes.c.text_id.in_(texts),
            entries.c.table_id == table,
            entries.c.position == quotes.c.position,
            entries.c.public_number.is_not(None) | entitled,
        )
        with self.database.reading() as connection:
            return bool(connection.scalar(select(told)))


def _read(row: Row[Any]) -> StoredPicture:
    return StoredPicture(row.id, row.owner, row.at, row.size, tuple(row.texts.split()))


def picture_rows(table: str, changes: PictureChanges) -> Iterator[Statement]:
    for (id, owner, at, size, texts), (whole, small) in changes.added:
        yield _ADD, (table, id, owner, at, size, " ".join(texts), small, whole)
    for picture in changes.sent.values():
        yield _SAVE, (" ".join(picture.texts), table, picture.id)
    for picture in changes.dropped:
        yield _DROP, (table, picture.id)
