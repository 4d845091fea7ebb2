"""Removing a table for good."""

from kingdoms.tables.keeping.exporting import host_of
from kingdoms.tables.links import Links
from kingdoms.tables.tables import Tables
from kingdoms.tables.views import Moment


def delete(tables: Tables, table_id: str, token: str) -> None:
    with tables.store.lock(table_id):
        table = tables.load(table_id)
        host_of(table, token, "delete")
        tables.store.archive.delete(table_id)
        # A last moment that no link opens, so that every live connection closes.
        table.record.links = Links()
        table.revision += 1
        for listener in tables.listeners:
            listener(Moment(table))
