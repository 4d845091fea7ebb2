"""The rows that a move writes. They are plain SQL, which both databases read alike."""

from collections.abc import Iterator, Mapping

from pydantic_core import to_json

from kingdoms.storage.connections import Statement
from kingdoms.storage.sql_pictures import picture_rows
from kingdoms.tables.store import Change, StoredEntry
from kingdoms.tables.store.stored_text import StoredText


def _insert(table: str, columns: str) -> str:
    return f"INSERT INTO {table} (table_id, {columns}) VALUES (?, ?{', ?' * columns.count(',')})"


ADD_MOVE = _insert("moves", "revision, at, seat, move, throws, request_id")
_ADD_TABLE = """INSERT INTO tables (revision, record, changed_at, due_at, expires_at, id)
    VALUES (?, ?, ?, ?, ?, ?)"""
_ADD_MATCH = _insert("matches", "match")
_ADD_ENTRY = _insert("entries", "position, revision, public_number, body")
_ADD_READER = _insert("secret_readers", "position, seat, number, public_count")
_ADD_QUOTE = _insert("quotes", "position, text_id")
_ADD_TEXT = _insert("texts", "id, body")
_ADD_CHECKPOINT = """INSERT INTO checkpoints (table_id, revision, match)
    SELECT table_id, ?, match FROM matches WHERE table_id = ?"""
_ADD_LINK = _insert("links", "digest")
_ADD_DEVICE = _insert("devices", "id, subscription")
_ADD_REMINDER = _insert("outbox", "revision, at, channel, after, notices, is_test")

_SAVE_TABLE = """UPDATE tables SET revision = ?, record = ?, changed_at = ?, due_at = ?,
    expires_at = ? WHERE id = ? AND revision = ?"""
_SAVE_MATCH = "UPDATE matches SET match = ? WHERE table_id = ?"
_SAVE_CHECKPOINT = """UPDATE checkpoints SET revision = ?,
    match = (SELECT match FROM matches WHERE table_id = ?) WHERE table_id = ? AND revision = ?"""
_SAVE_ENTRY = "UPDATE entries SET body = ? WHERE table_id = ? AND position = ?"
_SAVE_TEXT = "UPDATE texts SET body = ? WHERE table_id = ? AND id = ?"
_SAVE_NOTEBOOK = f"""{_insert("notebooks", "owner, body")}
    ON CONFLICT (table_id, owner) DO UPDATE SET body = excluded.body"""

_DROP_CHECKPOINT = "DELETE FROM checkpoints WHERE table_id = ? AND revision = ?"
_DROP_NOTEBOOK = "DELETE FROM notebooks WHERE table_id = ? AND owner = ?"
_DROP_DEVICE = "DELETE FROM devices WHERE table_id = ? AND id = ?"


def change_rows(change: Change) -> list[Statement]:
    """The first changes no row unless the stored revision is the one before."""
    parts = _of_table, _replaced, _added, _for_outbox
    return [statement for part in parts for statement in part(change)]


def entry_rows(table: str, revision: int, entry: StoredEntry) -> Iterator[Statement]:
    position, public_count, readers, body, quoted = entry
    yield _ADD_ENTRY, (table, position, revision, public_count if readers is None else None, body)
    for seat, number in (readers or {}).items():
        yield _ADD_READER, (table, position, seat, number, public_count)
    for id in quoted:
        yield _ADD_QUOTE, (table, position, id)


def text_rows(table: str, texts: Mapping[str, StoredText]) -> Iterator[Statement]:
    for id, text in texts.items():
        yield _ADD_TEXT, (table, id, text.model_dump_json())


def _of_table(change: Change) -> Iterator[Statement]:
    table, revision = change.table, change.revision
    saved = revision, change.record, change.at, change.due_at, change.expires_at, table
    if revision == 1:
        yield _ADD_TABLE, saved
        yield _ADD_MATCH, (table, change.match)
    else:
        yield _SAVE_TABLE, (*saved, revision - 1)
        yield from _of_checkpoints(change)  # While the match is still as it was.
        if change.match is not None:
            yield _SAVE_MATCH, (change.match, table)


def _replaced(change: Change) -> Iterator[Statement]:
    table = change.table
    for position, body in change.rewrites.entries.items():
        yield _SAVE_ENTRY, (body, table, position)
    for id, text in change.rewrites.texts.items():
        yield _SAVE_TEXT, (text.model_dump_json(), table, id)
    yield from picture_rows(table, change.rewrites.pictures)
    for owner, book in change.notebooks.items():
        yield (_SAVE_NOTEBOOK, (table, owner, book)) if book else (_DROP_NOTEBOOK, (table, owner))


def _of_checkpoints(change: Change) -> Iterator[Statement]:
    table, dropped = change.table, list(change.checkpoints_dropped)
    if change.keeps_checkpoint and dropped:  # Using the row again writes fewer pages.
        yield _SAVE_CHECKPOINT, (change.revision, table, table, dropped.pop())
    elif change.keeps_checkpoint:
        yield _ADD_CHECKPOINT, (change.revision, table)
    for revision in dropped:
        yield _DROP_CHECKPOINT, (table, revision)


def _added(change: Change) -> Iterator[Statement]:
    table, revision = change.table, change.revision
    made = change.at, change.seat, change.move, change.throws, change.request_id
    yield ADD_MOVE, (table, revision, *made)
    for entry in change.entries:
        yield from entry_rows(table, revision, entry)
    yield from text_rows(table, change.texts)
    for digest in change.new_links:
        yield _ADD_LINK, (table, digest)


def _for_outbox(change: Change) -> Iterator[Statement]:
    table = change.table
    for id, added in change.devices.items():
        yield (_ADD_DEVICE, (table, id, added)) if added else (_DROP_DEVICE, (table, id))
    for channel, after, notices, is_test in change.reminders:
        reminder = channel, after, to_json(notices).decode(), is_test
        yield _ADD_REMINDER, (table, change.revision, change.at, *reminder)
