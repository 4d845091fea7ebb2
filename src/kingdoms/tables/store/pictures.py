"""What tables need from a database to keep pictures."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, Protocol

from kingdoms.engine import Seat


class Encoded(NamedTuple):
    """A picture's bytes, as they are served."""

    whole: bytes
    small: bytes

    @property
    def size(self) -> int:
        return len(self.whole) + len(self.small)


class StoredPicture(NamedTuple):
    id: str
    owner: str
    """The key of the author who uploaded it."""
    at: datetime
    size: int
    """In bytes."""
    texts: tuple[str, ...] = ()
    """One for each time that it was sent in a move. They decide who has been shown it."""


@dataclass(slots=True)
class PictureChanges:
    added: list[tuple[StoredPicture, Encoded]] = field(default_factory=list)
    sent: dict[str, StoredPicture] = field(default_factory=dict)
    """Those whose `texts` have changed, by id."""
    dropped: list[StoredPicture] = field(default_factory=list)


class Pictures(Protocol):
    def find(self, table: str, id: str) -> StoredPicture | None: ...

    def all_of(self, table: str) -> list[StoredPicture]:
        """The oldest first."""

    def content(self, table: str, id: str, small: bool = False) -> bytes | None: ...

    def is_told(self, table: str, texts: Collection[str], reader: Seat | None) -> bool:
        """Whether any entry in this reader's journal shows one of these texts."""
