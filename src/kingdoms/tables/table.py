"""A table: a match, and the record that is kept around it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from pydantic_core import from_json, to_json

from kingdoms.engine import Refusal, Seat
from kingdoms.engine.journal import Told
from kingdoms.engine.match import Match
from kingdoms.engine.registry import Games
from kingdoms.engine.saving import Unreadable, load
from kingdoms.tables.authorship import Typing
from kingdoms.tables.record import FORMAT, Record
from kingdoms.tables.silence import overdue
from kingdoms.tables.store import Snapshot, StoredEntry


@dataclass(slots=True)
class Table:
    id: str
    match: Match
    record: Record = field(default_factory=Record)
    revision: int = 0

    @classmethod
    def load(cls, id: str, snapshot: Snapshot, games: Games) -> "Table":
        record = Record.model_validate_json(snapshot.record)
        if record.format > FORMAT:
            raise Unreadable(
                "This table was saved by a newer version. Upgrade Kingdoms to open it."
            )
        return cls(id, load(snapshot.match or "", games), record, snapshot.revision)

    def for_more_entries(self) -> "Table":
        """A copy that shares all with this one but the counts that writing an entry changes."""
        record = self.record.model_copy()
        record.secret_entries = dict(record.secret_entries)
        record.last_words, record.seen = dict(record.last_words), dict(record.seen)
        return Table(self.id, self.match, record, self.revision)

    def steps_of(self, seat: Seat) -> None:
        """The table's own actions belong to no step."""

    @property
    def readers(self) -> list[Seat | None]:
        return [None, *self.match.state.seats]

    def is_due(self, now: datetime) -> bool:
        """Whether time alone has changed the game, or what the table offers."""
        return self.match.is_due(now) or overdue(self.record, now) != self.record.overdue

    def check_open(self) -> None:
        if self.record.closed:
            raise Refusal("The host has closed this table to newcomers.")
        self.match.check_join()

    def entry_count(self, reader: Seat | None) -> int:
        secret = self.record.secret_entries.get(reader, 0) if reader else 0
        return self.record.public_entries + secret

    def write_entry(self, told: Told, at: datetime, typing: Typing | None = None) -> StoredEntry:
        secret, author = told.audience is not None, told.event.by
        body: dict[str, Any] = told.event.as_json() | {
            "at": at,
            "secret": secret,
            "unveiled": False,
        }
        if typing and (typed := typing.shown_in(body)) is not None:
            body["typed"] = typed
        entry = self.append_entry(body, told.audience)
        if author and (body["words"] or "typed" in body) and told.reaches(author):
            self.record.last_words[author] = self.entry_count(author)
        return entry

    def unveil(self, secret_bodies: list[str]) -> list[StoredEntry]:
        """Tell secret entries again, to everyone."""
        told_again = {"secret": False, "unveiled": True}
        originals = (body for body in map(from_json, secret_bodies) if "amends" not in body)
        entries = [self.append_entry(body | told_again, None) for body in originals]
        self.record.unveiled_to = self.record.entries
        return entries

    def append_entry(self, body: dict[str, Any], audience: frozenset[Seat] | None) -> StoredEntry:
        record, readers = self.record, None
        record.entries += 1
        if audience is None:
            record.public_entries += 1
        else:
            for seat in audience:
                record.secret_entries[seat] = record.secret_entries.get(seat, 0) + 1
            readers = {seat: self.entry_count(seat) for seat in audience}
        return StoredEntry(record.entries, record.public_entries, readers, to_json(body).decode())
