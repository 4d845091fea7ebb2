"""What a database must do with whole tables. It works in batches, so that no other table waits."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Protocol

from kingdoms.engine import Seat
from kingdoms.tables.store.pictures import Encoded, StoredPicture
from kingdoms.tables.store.stored_text import StoredText


class Listed(NamedTuple):
    table: str
    changed_at: datetime


class PastMove(NamedTuple):
    revision: int
    at: datetime
    seat: Seat | None
    move: str
    throws: str


class PastEntry(NamedTuple):
    revision: int
    audience: Sequence[Seat] | None
    body: str
    quoted: Sequence[str] = ()


class Archive(Protocol):
    """Every method raises `Unavailable` when the database fails."""

    def tables(self) -> list[Listed]:
        """The one most lately played comes first."""

    def expired(self, now: datetime, only: str | None = None) -> list[str]:
        """Those whose `expires_at` has come."""

    def moves(self, table: str, to_revision: int) -> Iterator[list[PastMove]]: ...

    def entries(self, table: str, to_position: int) -> Iterator[list[PastEntry]]: ...

    def hides_entries(self, table: str, seat: Seat, after_position: int) -> bool:
        """Whether there is a later entry that this seat may not read."""

    def stage(
        self,
        table: str,
        moves: Sequence[PastMove],
        entries: Iterable[PastEntry],
        texts: Mapping[str, StoredText],
        at: datetime,
    ) -> None:
        """Store a table's past. The table does not exist until its next move is committed."""

    def stage_pictures(self, table: str, added: Iterable[tuple[StoredPicture, Encoded]]) -> None:
        """Add to a table that has been staged."""

    def sweep(self, now: datetime) -> None:
        """Remove what a crash left of earlier imports and deletions."""

    def delete(self, table: str) -> None:
        """Remove a table, staged or whole, and overwrite what it held."""

    def back_up(self, file: Path) -> None:
        """Write every table to a new SQLite file."""
