"""What tables need from a database."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, Protocol

from kingdoms.engine import Seat
from kingdoms.tables.archive import Archive
from kingdoms.tables.neighbours import Neighbours
from kingdoms.tables.outbox import Outbox


class Snapshot(NamedTuple):
    revision: int
    record: str
    match: str | None
    """In a `Change`, None says that the match is as it was. `load` always gives it."""


class StoredEntry(NamedTuple):
    position: int
    """Among all of the table's entries. No reader ever sees it."""
    public_count: int
    """How many entries for everyone there are, up to and including this one."""
    readers: Mapping[Seat, int] | None
    """For a secret entry, its number in each entitled seat's journal."""
    body: str


class FoundEntry(NamedTuple):
    position: int
    revision: int
    body: str


class FoundMove(NamedTuple):
    revision: int
    seat: Seat | None
    move: str


class Reminder(NamedTuple):
    after: int
    """How many public entries there were before the move."""
    calls: bool


@dataclass(slots=True)
class Rewrites:
    """Changes to what is already stored: entries by position, the rest by revision."""

    entries: dict[int, str] = field(default_factory=dict)
    moves: dict[int, str] = field(default_factory=dict)
    checkpoints: dict[int, str] = field(default_factory=dict)
    purge: bool = False
    """Whether what was replaced must also be gone from the database's files."""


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
    rewrites: Rewrites = field(default_factory=Rewrites)
    checkpoint: str | None = None
    checkpoints_kept: tuple[int, int] | None = None
    """The first and last revisions whose checkpoints are still wanted. None leaves them be."""
    reminder: Reminder | None = None


class Past(Protocol):
    """Looking back, for undo and for withdrawing words."""

    def checkpoints(self, table: str, only: int | None = None) -> dict[int, str]:
        """The match as it was before each remembered move, by that move's revision."""

    def moves_of(self, table: str, seat: Seat, to_revision: int, most: int) -> list[FoundMove]:
        """The latest first."""

    def moves_holding(self, table: str, text: str) -> list[FoundMove]: ...

    def entries_after(self, table: str, position: int) -> list[FoundEntry]: ...

    def entries_holding(self, table: str, text: str) -> list[FoundEntry]: ...

    def numbers_of(self, table: str, position: int) -> dict[str, int]:
        """An entry's number for each seat. For a public one, the key "" serves all the rest."""


class Store(Protocol):
    """Every method raises `Unavailable` when the database fails."""

    @property
    def archive(self) -> Archive: ...

    @property
    def outbox(self) -> Outbox: ...

    @property
    def past(self) -> Past: ...

    def ping(self) -> None: ...

    def lock(self, table: str, request_id: str | None = None) -> AbstractContextManager[int | None]:
        """Keeps other writers off the table, and yields its revision, or None if there is none.

        It belongs to the thread that takes it. A `commit` lets other processes in, so before a
        second one call `revision` or `load`, which shut them out again. Naming the request that
        `was_answered` will be asked about saves a round trip.
        """

    def revision(self, table: str) -> int | None: ...

    def revisions(self, wanted: Collection[str]) -> dict[str, int]:
        """Of those tables that exist."""

    def neighbours(self) -> Neighbours: ...

    def load(self, table: str) -> Snapshot | None: ...

    def commit(self, change: Change) -> None:
        """All or nothing, and safely on disk when it returns. Revision 1 makes the table.

        It is refused unless its revision is the one after the stored one.
        """

    def is_prompt(self) -> bool:
        """Whether `commit_at_once` is quick enough for an event loop to wait for it."""

    def commit_at_once(self, changes: Sequence[Change]) -> set[str]:
        """Commit together those that need no waiting, and name their tables. It takes the locks.

        Each is for another table. It leaves out any that does not follow its table's stored
        revision, or whose request was answered before.
        """

    def was_answered(self, table: str, request_id: str) -> bool: ...

    def journal(self, table: str, reader: Seat | None, after: int, most: int) -> list[FoundEntry]:
        """This reader's entries, from number `after + 1`."""

    def secrets(self, table: str, after_position: int) -> list[str]:
        """The bodies of the secret entries, whoever they were for."""

    def table_of(self, link_digest: str) -> str | None: ...
