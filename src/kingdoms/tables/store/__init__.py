"""What tables need from a database."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, Protocol

from kingdoms.engine import Seat
from kingdoms.tables.store.archive import Archive
from kingdoms.tables.store.bookmarks import Bookmarks
from kingdoms.tables.store.outbox import Outbox, Reminder
from kingdoms.tables.store.peers import Peers
from kingdoms.tables.store.pictures import PictureChanges, Pictures
from kingdoms.tables.store.stored_text import StoredText


class StoredTable(NamedTuple):
    revision: int
    record: str
    match: str


class Locked(NamedTuple):
    revision: int | None = None
    """None if there is no such table."""
    answered: bool = False
    """Whether the request that was asked about has made its move already."""


class StoredEntry(NamedTuple):
    position: int
    """Among all of the table's entries. No reader ever sees it."""
    public_count: int
    """How many entries for everyone there are, up to and including this one."""
    readers: Mapping[Seat, int] | None
    """For a secret entry, its number in each entitled seat's journal."""
    body: str
    quoted: Sequence[str] = ()
    """The texts whose change would amend it."""


class FoundEntry(NamedTuple):
    position: int
    revision: int
    body: str


@dataclass(slots=True)
class Rewrites:
    """Changes to what is already stored: entries by position, and texts by id."""

    entries: dict[int, str] = field(default_factory=dict)
    texts: dict[str, StoredText] = field(default_factory=dict)
    pictures: PictureChanges = field(default_factory=PictureChanges)
    purge: bool = False
    """Whether what was replaced must also be gone from the database's files."""


@dataclass(frozen=True, slots=True)
class Change:
    """One move, and all that it did."""

    table: str
    revision: int
    record: str
    match: str | None
    """None if it is as it was."""
    at: datetime
    seat: Seat | None
    request_id: str | None
    move: str
    throws: str
    entries: Sequence[StoredEntry]
    new_links: set[str]
    texts: Mapping[str, StoredText] = field(default_factory=dict)
    notebooks: Mapping[str, str | None] = field(default_factory=dict)
    """Those that changed, by owner. None removes one."""
    rewrites: Rewrites = field(default_factory=Rewrites)
    keeps_checkpoint: bool = False
    """Whether the match as it was is kept, under this revision."""
    checkpoints_dropped: Collection[int] = ()
    reminders: Sequence[Reminder] = ()
    devices: Mapping[str, str | None] = field(default_factory=dict)
    """New subscriptions, by the device's id. None ends one."""
    due_at: datetime | None = None
    """When the table must next be looked at, even if nobody has it open."""
    expires_at: datetime | None = None
    """When the table is to be cleared away, unless another move comes first."""


class Past(Protocol):
    """Looking back, for undo and for withdrawing words."""

    def checkpoint(self, table: str, revision: int) -> str:
        """The match as it was before this move."""

    def texts(self, table: str, ids: Collection[str]) -> dict[str, StoredText]: ...

    def first_quoted(self, table: str, ids: Collection[str]) -> dict[str, int]:
        """The position of the first entry that shows each text."""

    def entries_quoting(self, table: str, ids: Collection[str]) -> list[FoundEntry]: ...

    def entries_after(self, table: str, position: int) -> list[FoundEntry]: ...

    def numbers_of(
        self, table: str, positions: Collection[int], seats: Collection[Seat]
    ) -> dict[int, dict[str, int]]:
        """Each entry's number for these seats. For a public one, the key "" serves all the rest."""


class Store(Protocol):
    """Every method raises `Unavailable` when the database fails."""

    @property
    def archive(self) -> Archive: ...

    @property
    def bookmarks(self) -> Bookmarks: ...

    @property
    def outbox(self) -> Outbox: ...

    @property
    def past(self) -> Past: ...

    @property
    def pictures(self) -> Pictures: ...

    def ping(self) -> None: ...

    def lock(self, table: str, request_id: str | None = None) -> AbstractContextManager[Locked]:
        """Keeps other writers off the table, for one write on this thread."""

    def revision(self, table: str) -> int | None: ...

    def revisions(self, wanted: Collection[str]) -> dict[str, int]:
        """Of those tables that exist."""

    def peers(self) -> Peers: ...

    def load(self, table: str) -> StoredTable | None: ...

    def notebooks(self, table: str, owners: Collection[str]) -> dict[str, str]: ...

    def commit(self, change: Change) -> None:
        """All or nothing, and safely on disk when it returns. Revision 1 makes the table.

        It is refused unless its revision is the one after the stored one.
        """

    def journal(self, table: str, reader: Seat | None, after: int, most: int) -> list[FoundEntry]:
        """This reader's entries, from number `after + 1`."""

    def secrets(self, table: str, after_position: int) -> list[str]:
        """The bodies of the secret entries, whoever they were for."""

    def table_of(self, link_digest: str) -> str | None: ...
