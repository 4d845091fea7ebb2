"""What tables need from a database."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Protocol

from kingdoms.engine import Seat
from kingdoms.tables.archive import Archive


class Snapshot(NamedTuple):
    revision: int
    record: str
    match: str


class StoredEntry(NamedTuple):
    position: int
    """Among all of the table's entries. No reader ever sees it."""
    public_count: int
    """How many entries for everyone there are, up to and including this one."""
    readers: Mapping[Seat, int] | None
    """For a secret entry, its number in each entitled seat's journal."""
    body: str


@dataclass(frozen=True, slots=True)
class Change:
    """One move, and all that it did."""

    table: str
    snapshot: Snapshot
    at: datetime
    seat: Seat | None
    request_id: str | None
    move: str
    throws: str
    entries: Sequence[StoredEntry]
    new_links: set[str]


class Store(Protocol):
    """Every method raises `Unavailable` when the database fails."""

    @property
    def archive(self) -> Archive: ...

    def ping(self) -> None: ...

    def lock(self, table: str) -> AbstractContextManager[object]:
        """Keeps other writers off the table."""

    def load(self, table: str) -> Snapshot | None: ...

    def commit(self, change: Change) -> None:
        """All or nothing, and safely on disk when it returns. Revision 1 makes the table."""

    def was_answered(self, table: str, seat: Seat, request_id: str) -> bool: ...

    def journal(self, table: str, reader: Seat | None, after: int, most: int) -> list[str]:
        """The bodies of this reader's entries, from number `after + 1`."""

    def secrets(self, table: str, after_position: int) -> list[str]:
        """The bodies of the secret entries, whoever they were for."""

    def table_of(self, link_digest: str) -> str | None: ...
