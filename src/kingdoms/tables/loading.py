"""Loading tables, and sharing each among those who read it."""

from dataclasses import dataclass, field
from functools import partial
from weakref import WeakValueDictionary

from kingdoms.engine.registry import Games
from kingdoms.tables.errors import NotFound
from kingdoms.tables.model.notebooks import Notebook
from kingdoms.tables.model.table import Table
from kingdoms.tables.model.texts import Texts
from kingdoms.tables.store import Store, StoredTable
from kingdoms.tables.views.snapshot import TableSnapshot


@dataclass
class Loader:
    store: Store
    games: Games
    _open: WeakValueDictionary[str, TableSnapshot] = field(default_factory=WeakValueDictionary)
    """A table stays in memory only while something else holds it, such as a live connection."""

    def stored(self, table_id: str, revision: int | None = None) -> StoredTable:
        """From memory, if the latest `revision` is known and is there."""
        snapshot = self.cached(table_id, revision)
        if stored := (snapshot and snapshot.stored) or self.store.load(table_id):
            return stored
        raise NotFound("There is no such table here.")

    def parse(self, table_id: str, stored: StoredTable) -> Table:
        """A copy of one's own. Texts and notebooks come from memory, where they are still good."""
        texts, snapshot = self.texts_of(table_id), self._open.get(table_id)
        if snapshot and snapshot.table.revision == stored.revision:
            texts.known = snapshot.table.texts.known.copy()
        table = Table.parse(table_id, stored, self.games, texts)
        editions = table.record.notebooks
        if snapshot:
            had = snapshot.table.record.notebooks.items() & editions.items()
            table.notebooks = {owner: snapshot.table.notebook(owner) for owner, _ in had}
        if missing := editions.keys() - table.notebooks.keys():
            for owner, book in self.store.notebooks(table_id, missing).items():
                table.notebooks[owner] = Notebook.model_validate_json(book)
        return table

    def texts_of(self, table_id: str) -> Texts:
        return Texts(partial(self.store.past.texts, table_id))

    def cached(self, table_id: str, revision: int | None) -> TableSnapshot | None:
        snapshot = self._open.get(table_id)
        return snapshot if snapshot and snapshot.table.revision == revision else None

    def cache(self, snapshot: TableSnapshot) -> TableSnapshot:
        self._open[snapshot.table.id] = snapshot
        return snapshot
