"""Removing a table for good."""

from kingdoms.engine.saving import Unreadable
from kingdoms.tables.keeping.exporting import host_of
from kingdoms.tables.model.links import Links
from kingdoms.tables.tables import Tables
from kingdoms.tables.views.snapshot import TableSnapshot


def delete(tables: Tables, table_id: str, token: str | None) -> None:
    """No token means the operator, who may delete even a table that cannot be opened here."""
    with tables.store.lock(table_id):
        _delete_locked(tables, table_id, token)


def clear_expired(tables: Tables) -> None:
    """Lessons that have been abandoned, and the rest of any deletion that was cut short."""
    archive, now = tables.store.archive, tables.clock()
    archive.sweep(now)
    for table_id in archive.expired(now):
        with tables.store.lock(table_id):
            # Its learner may have come back since it was listed, or another process cleared it.
            if archive.expired(now, table_id):
                _delete_locked(tables, table_id, None)


def _delete_locked(tables: Tables, table_id: str, token: str | None) -> None:
    try:
        table = tables.load(table_id)
    except Unreadable:
        if token is not None:
            raise
        tables.store.archive.delete(table_id)
        return
    if token is not None:
        host_of(table, token, "delete")
    tables.store.archive.delete(table_id)
    # A last snapshot that no link opens, so that every live connection closes.
    table.record.links = Links()
    table.revision += 1
    tables.announce(TableSnapshot(table))
