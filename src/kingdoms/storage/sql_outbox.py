"""The `Outbox` that reminders wait in."""

from dataclasses import dataclass
from datetime import UTC

from sqlalchemy import Integer, cast, delete, func, select, update

from kingdoms.storage.schema import outbox
from kingdoms.storage.sql_archive import Connecting
from kingdoms.tables.outbox import Pending

_PENDING = select(
    outbox.c.table_id,
    func.min(outbox.c.at),
    func.max(outbox.c.at),
    func.max(outbox.c.revision),
    func.min(outbox.c.after),
    func.max(cast(outbox.c.calls, Integer)),
).group_by(outbox.c.table_id)


@dataclass
class SqlOutbox:
    reading: Connecting
    writing: Connecting

    def pending(self) -> list[Pending]:
        with self.reading() as connection:
            rows = connection.execute(_PENDING).all()
        return [
            Pending(
                table,
                first.replace(tzinfo=UTC),
                last.replace(tzinfo=UTC),
                revision,
                after,
                bool(calls),
            )
            for table, first, last, revision, after, calls in rows
        ]

    def told_to(self, pending: Pending, entry: int) -> None:
        behind = outbox.c.table_id == pending.table, outbox.c.after < entry
        with self.writing() as connection:
            connection.execute(update(outbox).where(*behind).values(after=entry))

    def done(self, pending: Pending) -> None:
        sent = outbox.c.table_id == pending.table, outbox.c.revision <= pending.revision
        with self.writing() as connection:
            connection.execute(delete(outbox).where(*sent))
