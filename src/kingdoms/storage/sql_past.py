"""Looking back over a table's moves, entries and checkpoints."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, func, select

from kingdoms.engine import Seat
from kingdoms.storage.connections import Database
from kingdoms.storage.schema import checkpoints, entries, moves, secret_readers
from kingdoms.tables.store import FoundEntry, FoundMove


@dataclass
class SqlPast:
    database: Database

    def checkpoints(self, table: str, only: int | None = None) -> dict[int, str]:
        kept = select(checkpoints.c.revision, checkpoints.c.match)
        kept = kept.where(checkpoints.c.table_id == table)
        if only is not None:
            kept = kept.where(checkpoints.c.revision == only)
        with self.database.reading() as connection:
            return {row.revision: row.match for row in connection.execute(kept)}

    def moves_of(self, table: str, seat: Seat, to_revision: int, most: int) -> list[FoundMove]:
        return self._moves(table, (moves.c.seat == seat) & (moves.c.revision <= to_revision), most)

    def moves_holding(self, table: str, text: str) -> list[FoundMove]:
        return self._moves(table, moves.c.move.contains(text, autoescape=True))

    def _moves(
        self, table: str, wanted: ColumnElement[bool], most: int | None = None
    ) -> list[FoundMove]:
        found = select(moves.c.revision, moves.c.seat, moves.c.move).limit(most)
        found = found.where(moves.c.table_id == table, wanted).order_by(moves.c.revision.desc())
        with self.database.reading() as connection:
            return [FoundMove(*row) for row in connection.execute(found)]

    def entries_after(self, table: str, position: int) -> list[FoundEntry]:
        return self._entries(table, entries.c.position > position)

    def entries_holding(self, table: str, text: str) -> list[FoundEntry]:
        return self._entries(table, entries.c.body.contains(text, autoescape=True))

    def _entries(self, table: str, wanted: ColumnElement[bool]) -> list[FoundEntry]:
        found = select(entries.c.position, entries.c.revision, entries.c.body)
        found = found.where(entries.c.table_id == table, wanted).order_by(entries.c.position)
        with self.database.reading() as connection:
            return [FoundEntry(*row) for row in connection.execute(found)]

    def numbers_of(self, table: str, position: int) -> dict[str, int]:
        this = entries.c.table_id == table, entries.c.position == position
        seat, at = secret_readers.c.seat, secret_readers.c.position
        here = secret_readers.c.table_id == table
        with self.database.reading() as connection:
            public = connection.scalar(select(entries.c.public_number).where(*this))
            if public is None:
                readers = select(seat, secret_readers.c.number).where(here, at == position)
                return {row.seat: row.number for row in connection.execute(readers)}
            earlier = select(seat, func.count()).where(here, at < position).group_by(seat)
            return {"": public} | {each: public + n for each, n in connection.execute(earlier)}
