"""What a table keeps beside its match."""

from datetime import datetime
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple

from pydantic import BaseModel, Field

from kingdoms.engine import Seat
from kingdoms.engine.sources import text_ids
from kingdoms.engine.tutor import Progress
from kingdoms.tables.model.applause import Applauded
from kingdoms.tables.model.book import Book
from kingdoms.tables.model.channels import Discord, Push
from kingdoms.tables.model.deadline import Deadline
from kingdoms.tables.model.links import Links
from kingdoms.tables.model.requests import Requests
from kingdoms.tables.model.texts import Author

FORMAT = 2


class Checkpoint(NamedTuple):
    """A game move that can be gone back on. The match as it was before is in the store.

    A tuple, because every move reads and writes them all.
    """

    revision: int
    entries_before: int
    seat: Seat
    label: Any
    """A `Source`, which would be slow to check."""
    closed: str | None = None
    """Why its player cannot simply undo it."""
    followed_by: tuple[int, ...] = ()
    """Later revisions that carried play on without being moves, such as someone going away."""


class Rewinding(BaseModel):
    number: int
    to: int
    proposer: Seat
    agreed: list[Seat]


class BoundaryKind(StrEnum):
    LINE = "line"
    VEIL = "veil"


class Boundary(BaseModel):
    id: int
    kind: BoundaryKind
    text: str


class Size(BaseModel):
    """In bytes. The total is never less than the table's export."""

    history: int = 0
    """Its moves, entries and texts."""
    match: int = 0
    notes: int = 0
    record: int = 0
    """The part of it that is exported."""
    pictures: int = 0
    is_full: bool = False
    reserve_used: int = 0
    """How much it has grown since it was full."""

    @property
    def total(self) -> int:
        return self.history + self.match + self.notes + self.record + self.pictures


class Record(BaseModel):
    EXPORTED: ClassVar[set[str]] = {
        "format",
        "unveiled_to",
        "authors",
        "removed",
        "former_players",
        "paused",
        "closed",
        "boundaries",
        "last_boundary",
        "book",
    }
    """The fields that travel with an export. Never a token or an address."""

    format: int = FORMAT
    links: Links = Field(default_factory=Links)
    size: Size | None = None
    """None until it is measured, at its first move."""

    # Entries and versions are counted for each reader, so that a secret leaves no gap.
    entries: int = 0
    public_entries: int = 0
    secret_entries: dict[Seat, int] = Field(default_factory=dict)
    unveiled_to: int = 0
    versions: dict[str, int] = Field(default_factory=dict)
    """Of each reader's view. The spectator's key is empty."""
    applauded: dict[str, Applauded] = Field(default_factory=dict)
    """The last applause that each reader could see, by the same keys."""
    authors: dict[Seat, Author] = Field(default_factory=dict)
    removed: list[Seat] = Field(default_factory=list)
    """Players whom the host removed, and whose words still stand."""
    former_players: list[str] = Field(default_factory=list)
    """The names of those whose seats were handed on."""

    requests: Requests = Field(default_factory=Requests)
    past: list[Checkpoint] = Field(default_factory=list)
    past_changes: int = 0
    """Counts all that has changed `past` or `rewinding`, to tell a late tap from a timely one."""
    rewinding: Rewinding | None = None
    paused: bool = False
    closed: bool = False
    boundaries: list[Boundary] = Field(default_factory=list)
    last_boundary: int = 0
    book: Book = Book()
    notebooks: dict[str, int] = Field(default_factory=dict)
    """The revision at which each last changed, by its owner."""
    discord: Discord = Field(default_factory=Discord)
    push: Push = Field(default_factory=Push)
    deadline: Deadline = Field(default_factory=Deadline)
    nudges: dict[Seat, datetime] = Field(default_factory=dict)
    """Who has nudged within the last day, and when."""
    silent_since: dict[Seat, datetime] = Field(default_factory=dict)
    overdue: list[Seat] = Field(default_factory=list)
    """Those who had been silent too long at the last move."""
    lesson: Progress | None = None

    @property
    def is_full(self) -> bool:
        """Then nobody can move, so time alone changes nothing."""
        return self.size is not None and self.size.is_full

    @property
    def calls_due_at(self) -> datetime | None:
        """When news that was held back is to be sent."""
        by_discord = self.discord.calls.due_at if self.discord.webhook else None
        by_push = self.push.calls.due_at if self.push.devices else None
        return min(by_discord, by_push) if by_discord and by_push else by_discord or by_push

    @property
    def due_at(self) -> datetime | None:
        """When the table must be woken, even if nobody has it open."""
        return min(filter(None, (self.deadline.due_at, self.calls_due_at)), default=None)

    @property
    def checkpoints(self) -> set[int]:
        return {checkpoint.revision for checkpoint in self.past}

    @property
    def texts_in_labels(self) -> list[str]:
        return text_ids([each.label for each in self.past if type(each.label) is not str])
