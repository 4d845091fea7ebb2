"""A table: a match, and the record that is kept around it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, ClassVar

from pydantic import BaseModel, Field
from pydantic_core import from_json, to_json

from kingdoms.engine import Seat
from kingdoms.engine.journal import Told
from kingdoms.engine.match import Match
from kingdoms.engine.registry import Games
from kingdoms.engine.saving import Unreadable, load, save
from kingdoms.tables.links import Links
from kingdoms.tables.store import Snapshot, StoredEntry

FORMAT = 1


class Consent(BaseModel):
    """Who has agreed to one export by this host."""

    host: Seat
    asked: bool = False
    given: list[Seat] = Field(default_factory=list)


class Record(BaseModel):
    """Entries and versions are counted for each reader, so that a secret leaves no gap."""

    EXPORTED: ClassVar[set[str]] = {"format", "unveiled_to"}
    """The fields that travel with an export. Never a token or an address."""

    format: int = FORMAT
    links: Links = Field(default_factory=Links)
    entries: int = 0
    unveiled_to: int = 0
    public_entries: int = 0
    secret_entries: dict[Seat, int] = Field(default_factory=dict)
    seen: dict[str, tuple[int, str]] = Field(default_factory=dict)
    """The version and the fingerprint of each reader's view. The spectator's key is empty."""
    consent: Consent | None = None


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
        return cls(id, load(snapshot.match, games), record, snapshot.revision)

    def snapshot(self) -> Snapshot:
        return Snapshot(self.revision, self.record.model_dump_json(), save(self.match))

    def steps_of(self, seat: Seat) -> None:
        """The table's own actions belong to no step."""

    @property
    def readers(self) -> list[Seat | None]:
        return [None, *self.match.state.seats]

    def entry_count(self, reader: Seat | None) -> int:
        secret = self.record.secret_entries.get(reader, 0) if reader else 0
        return self.record.public_entries + secret

    def write_entry(self, told: Told, at: datetime) -> StoredEntry:
        secret = told.audience is not None
        body = told.event.as_json() | {"at": at, "secret": secret, "unveiled": False}
        return self._append(body, told.audience)

    def unveil(self, secret_bodies: list[str]) -> list[StoredEntry]:
        """Tell secret entries again, to everyone."""
        told_again = {"secret": False, "unveiled": True}
        entries = [self._append(from_json(body) | told_again, None) for body in secret_bodies]
        self.record.unveiled_to = self.record.entries
        return entries

    def _append(self, body: dict[str, Any], audience: frozenset[Seat] | None) -> StoredEntry:
        record, readers = self.record, None
        record.entries += 1
        if audience is None:
            record.public_entries += 1
        else:
            for seat in audience:
                record.secret_entries[seat] = record.secret_entries.get(seat, 0) + 1
            readers = {seat: self.entry_count(seat) for seat in audience}
        return StoredEntry(record.entries, record.public_entries, readers, to_json(body).decode())
