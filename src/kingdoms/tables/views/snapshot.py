"""A table as it stood after one move."""

from dataclasses import dataclass, field, replace

from pydantic import BaseModel

from kingdoms.engine import Seat
from kingdoms.engine.journal import reaches
from kingdoms.engine.match import MatchView
from kingdoms.tables.model.entries import Body, Entry, numbered
from kingdoms.tables.model.table import Table
from kingdoms.tables.store import StoredEntry, StoredTable
from kingdoms.tables.views.table_offers import TableOffers
from kingdoms.tables.views.view import TableView, View, Written, table_view

_PAUSED = "Play is paused. Take all the time you need."


@dataclass
class TableSnapshot:
    """Nothing changes its table, so any number may read it. Views are made when first asked for."""

    table: Table
    entries: list[tuple[StoredEntry, Body]] = field(default_factory=list)
    """Those that the move added, each with its texts filled in."""
    revealed: bool = False
    stored: StoredTable | None = None
    """Kept so that the next move need not read it from the database."""
    _views: dict[Seat | None, View] = field(default_factory=dict)
    _table_views: dict[Seat | None, TableView] = field(default_factory=dict)
    _match_views: dict[Seat | None, MatchView] = field(default_factory=dict)
    _public: BaseModel | None = None
    _written: Written = field(default_factory=dict)
    _of_bystanders: dict[Seat, MatchView] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._offers = TableOffers(self.table)

    def view(self, reader: Seat | None) -> View:
        if reader not in self._views:
            match, version = self.match_view(reader), self.table.version(reader)
            rest = vars(self.table_view(reader))
            self._views[reader] = View(**rest, match=match, version=version, written=self._written)
        return self._views[reader]

    def table_view(self, reader: Seat | None) -> TableView:
        if reader not in self._table_views:
            seated = self.table.match.state.is_seated(reader)
            offers = self._offers.of(reader) if reader and seated else []
            self._table_views[reader] = table_view(self.table, reader, offers)
        return self._table_views[reader]

    def match_view(self, reader: Seat | None) -> MatchView:
        view = self._in_play(reader if self.table.match.state.is_seated(reader) else None)
        paused = self.table.record.paused
        return replace(view, prompt=_PAUSED, waiting_on=[], offers=[]) if paused else view

    def _in_play(self, reader: Seat | None) -> MatchView:
        if reader not in self._match_views:
            match = self.table.match
            if reader and (earlier := self._of_bystanders.get(reader)):
                view = match.carried_over(earlier, self._in_play(None))
            else:
                self._public = self._public or match.shown(None)
                view = match.view(reader, self._public)
            self._match_views[reader] = view
        return self._match_views[reader]

    def reuse_after_same_match(self, before: "TableSnapshot") -> None:
        self._match_views, self._public = before._match_views.copy(), before._public

    def reuse_after_game_move(self, before: "TableSnapshot") -> None:
        self._offers.keep_steady(before._offers)
        had, bystanders = before._match_views, self.table.match.bystanders(before.table.match)
        self._of_bystanders = {seat: had[seat] for seat in bystanders if seat in had}

    def new_entries(self, reader: Seat | None) -> list[Entry]:
        bodies = [body for entry, body in self.entries if reaches(entry.readers, reader)]
        author = self.table.record.authors.get(reader) if reader else None
        return numbered(bodies, reader, author, self.table.entry_count(reader) - len(bodies))
