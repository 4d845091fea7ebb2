"""The limit on a table's size, which is counted as its export would be, so that it imports again.

Play stops a little short of the limit. The rest is a reserve for what a full table still needs:
pausing, seats and links, and agreeing to an export.
"""

import re
from collections.abc import Iterable, Mapping, Sequence, Sized

from pydantic_core import from_json, to_json

from kingdoms.engine import Refusal
from kingdoms.engine.limits import Limit
from kingdoms.engine.saving import QuotingSave, save_quoting
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.entries import Body, fill_in
from kingdoms.tables.model.notebooks import Note
from kingdoms.tables.model.record import Record, Size
from kingdoms.tables.model.table import Table
from kingdoms.tables.model.texts import Texts
from kingdoms.tables.store import Store, StoredEntry
from kingdoms.tables.store.archive import PastEntry, PastMove
from kingdoms.tables.store.pictures import PictureChanges
from kingdoms.tables.store.stored_text import StoredText

TABLE_BYTES = Limit("table_bytes", 50_000_000, lowest=100_000)
MOST_VALUES = 100_000
"""In the JSON of a table's state and notes together."""

_FOR_PLAY, _RESERVE = 0.95, 0.04
# The most that an export writes around each of these, and for each seat's link and author.
_AROUND_MOVE, _AROUND_ENTRY, _AROUND_TEXT, _AROUND_READER = 150, 70, 170, 8
_AROUND_TABLE, _AROUND_SEAT, _AROUND_SEED, _AROUND_PICTURE = 1000, 200, 70, 300
_MARK = 40
"""The most that is added to a past entry, such as applause."""
_VALUES_IN_A_NOTE = 1 + len(Note.model_fields)
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"')


class TableFull(Refusal):
    code = "table_full"


def size_of(table: Table, store: Store) -> Size:
    """A table that has had no move since it was upgraded is read whole, to measure it."""
    if table.record.size:
        return table.record.size
    moves = store.archive.moves(table.id, table.revision)
    entries = store.archive.entries(table.id, table.record.entries)
    return measure(table, moves, entries, (each.size for each in store.pictures.all_of(table.id)))


def measure(
    table: Table,
    moves: Iterable[Sequence[PastMove]],
    entries: Iterable[Sequence[PastEntry]],
    pictures: Iterable[int],
) -> Size:
    texts = Texts(table.texts.fetch, table.texts.known.copy())
    history = sum(_AROUND_MOVE + len(move.throws) for batch in moves for move in batch)
    for batch in entries:
        bodies = [from_json(entry.body) for entry in batch]
        fill_in([body for body in bodies if "amends" not in body], texts)
        history += sum(map(_entry_bytes, bodies, (entry.audience for entry in batch)))
    size = Size(
        history=history + _text_bytes(texts.known),
        match=_match_bytes(table, save_quoting(table.match)),
        notes=_notes_bytes(table),
        record=len(_exported_record(table).encode()),
        pictures=sum(map(_picture_bytes, pictures)),
    )
    # Or each import would bring a new reserve, and the table would outgrow the limit.
    if size.total <= TABLE_BYTES.most:
        size.reserve_used = max(0, size.total - int(_FOR_PLAY * TABLE_BYTES.most))
    return size


def grow(
    draft: Draft,
    kind: str,
    before: Size,
    match: QuotingSave,
    entries: Sequence[tuple[StoredEntry, Body]],
    typed: Mapping[str, StoredText],
    notes_changed: bool,
) -> Size:
    """The size after a move. Raises `TableFull`."""
    table, texts = draft.table, {**typed, **draft.rewrites.texts}
    # An amendment is exported without its words. They count here for the entry that it amends.
    added = sum(_entry_bytes(body, entry.readers) for entry, body in entries)
    added += _AROUND_MOVE + len(to_json(draft.context.throws)) + _text_bytes(texts)
    added += _MARK * len(draft.rewrites.entries)
    record = _exported_record(table)
    size = Size(
        history=before.history + added,
        match=_match_bytes(table, match),
        notes=_notes_bytes(table) if notes_changed else before.notes,
        record=len(record.encode()),
        pictures=before.pictures + _picture_growth(draft.rewrites.pictures),
    )
    growth = size.total - before.total
    if size.total <= _FOR_PLAY * TABLE_BYTES.most and _has_few_values(table, match.json + record):
        return size
    size.is_full, size.reserve_used = True, before.reserve_used
    if growth <= 0 or _must_go_through(draft, kind, size.notes < before.notes):
        return size
    size.reserve_used += growth
    is_play = (
        draft.is_game_move or texts or draft.rewrites.pictures.added or size.notes > before.notes
    )
    if is_play or size.reserve_used > _RESERVE * TABLE_BYTES.most:
        raise TableFull(
            "This table is full. Its story can still be read, kept and exported. To play on, "
            "remove some notes or pictures, or ask whoever runs the server for more room."
        )
    return size


def _must_go_through(draft: Draft, kind: str, notes_shrank: bool) -> bool:
    """Taking words back, taking the table away, and what the server does by itself."""
    withdraws = any(each.mark == "withdrawn" for each in draft.rewrites.texts.values())
    is_ours = kind in {"advance", "export", "import"} or kind.startswith(("discord_", "push_"))
    return (
        withdraws
        or (is_ours and not draft.is_game_move)
        or (kind == "remove_note" and notes_shrank)
    )


def _entry_bytes(body: Body, readers: Sized | None) -> int:
    around = _AROUND_ENTRY + _AROUND_READER * len(readers or ())
    written = to_json(body)
    # The order of its keys takes a number and a comma for each.
    keys = written.count(b'":')
    return around + len(written) + keys * len(f"{keys},")


def _text_bytes(texts: Mapping[str, StoredText]) -> int:
    return sum(_AROUND_TEXT + len(to_json(each.text)) for each in texts.values())


def _match_bytes(table: Table, saved: QuotingSave) -> int:
    around = _AROUND_TABLE + _AROUND_SEAT * len(table.match.state.players)
    around += _AROUND_SEED * table.match.chance.era
    # Twice, since the order of its keys is shorter than the keys.
    return around + 2 * len(saved.json.encode()) + len(to_json(saved.taken_out))


def _picture_bytes(stored: int) -> int:
    """An export holds it in base 64."""
    return _AROUND_PICTURE + stored * 4 // 3


def _picture_growth(changes: PictureChanges) -> int:
    added = sum(_picture_bytes(picture.size) for picture, _ in changes.added)
    return added - sum(_picture_bytes(picture.size) for picture in changes.dropped)


def _notes_bytes(table: Table) -> int:
    return len(to_json(table.notebooks))


def _exported_record(table: Table) -> str:
    return table.record.model_dump_json(include=Record.EXPORTED)


def _has_few_values(table: Table, json: str) -> bool:
    notes = sum(len(book.notes) for book in table.notebooks.values())
    room = _FOR_PLAY * MOST_VALUES - notes * _VALUES_IN_A_NOTE
    # Each count is closer than the last, and slower.
    return len(json) <= room or _marks(json) <= room or _marks(_STRING.sub("", json)) <= room


def _marks(json: str) -> int:
    return sum(map(json.count, "[{,"))
