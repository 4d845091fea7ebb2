"""A move on its way to the store. If it is refused, the draft is simply dropped."""

from dataclasses import dataclass, field

from kingdoms.engine import Context
from kingdoms.tables.store import Rewrites, Store, StoredEntry
from kingdoms.tables.table import Table


@dataclass(slots=True)
class Draft:
    table: Table
    context: Context
    store: Store
    links_before: set[str] = field(default_factory=set)
    amendments: list[StoredEntry] = field(default_factory=list)
    rewrites: Rewrites = field(default_factory=Rewrites)
    checkpoint: str | None = None
    """The match as it was before this move, if that is worth keeping."""
