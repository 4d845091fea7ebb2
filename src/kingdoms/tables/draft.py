"""A move on its way to the store. If it is refused, the draft is simply dropped."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from kingdoms.engine import Context
from kingdoms.tables.store import Rewrites, Store, StoredEntry
from kingdoms.tables.table import Table

if TYPE_CHECKING:
    from kingdoms.tables.views import Moment


@dataclass(slots=True)
class Draft:
    table: Table
    context: Context
    store: Store
    links_before: set[str] = field(default_factory=set)
    saved_match: str | None = None
    """The match as it was loaded."""
    shares: "Moment | None" = None
    """A moment whose match this table uses, and so must not change."""
    follows: "Moment | None" = None
    """The moment before a move of the game's, if it is still in memory."""
    changes_views: bool = True
    amendments: list[StoredEntry] = field(default_factory=list)
    rewrites: Rewrites = field(default_factory=Rewrites)
    checkpoint: str | None = None
    """The match as it was before this move, if that is worth keeping."""
