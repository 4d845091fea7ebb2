"""Notes for the whole table, and private notes for each seat."""

from pydantic import Field

from kingdoms.engine import Offer, OneOf, Refusal, Seat, Text
from kingdoms.engine.limits import Limit
from kingdoms.tables.draft import Draft
from kingdoms.tables.record import Note, Notebook
from kingdoms.tables.table import Table
from kingdoms.tables.table_action import TableAction

MOST_NOTES = Limit("notes", 50)


def _notebook(table: Table, seat: Seat, private: bool) -> Notebook:
    record = table.record
    return record.private_notes.setdefault(seat, Notebook()) if private else record.shared_notes


def _count(table: Table, seat: Seat, private: bool) -> int:
    record = table.record
    book = record.private_notes.get(seat) if private else record.shared_notes
    return len(book.notes) if book else 0


def _no_room() -> str:
    return f"There is room for {MOST_NOTES} notes. Remove one, or add to one."


def _require_a_note(table: Table, seat: Seat) -> None:
    if not (_count(table, seat, private=False) or _count(table, seat, private=True)):
        raise Refusal("There are no notes yet.")


def _insert(book: Notebook, place: int, text: str) -> None:
    book.last_id += 1
    book.notes.insert(place, Note(id=book.last_id, text=text))


class WriteNote(TableAction):
    """Markdown works: **bold**, lists, and links to a map or a portrait."""

    text: Text = Field(title="Note")
    private: bool = Field(default=False, title="Only I can read it")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        books = {False: "The table reads it", True: "Only I can read it"}
        roomy = {key: books[key] for key in books if _count(table, seat, key) < int(MOST_NOTES)}
        if not roomy:
            raise Refusal(_no_room())
        which = OneOf(roomy, why=_no_room(), required=False not in roomy)
        return Offer("Add a note", {} if roomy == books else {"private": which})

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        book = _notebook(draft.table, seat, self.private)
        _insert(book, len(book.notes), self.text)


class EditNote(TableAction):
    """Markdown works: **bold**, lists, and links to a map or a portrait.

    It replaces the `note` at the `edition` that was read. If someone else has changed or removed
    the note meanwhile, this text is kept as a note of its own, so neither is lost.
    """

    text: Text = Field(title="Note")
    private: bool = False
    note: int | None = None
    edition: int | None = None

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        _require_a_note(table, seat)
        return Offer("Save the note")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        book = _notebook(draft.table, seat, self.private)
        place = next((n for n, each in enumerate(book.notes) if each.id == self.note), None)
        if place is not None and (note := book.notes[place]).edition == self.edition:
            note.text, note.edition = self.text, note.edition + 1
            return
        # A full notebook still has room for clashing edits.
        if len(book.notes) >= 2 * int(MOST_NOTES):
            raise Refusal(_no_room())
        _insert(book, len(book.notes) if place is None else place + 1, self.text)


class RemoveNote(TableAction):
    """Throw a note away. This cannot be undone."""

    private: bool = False
    note: int | None = None
    edition: int | None = None

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        return Offer("Remove the note")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        book = _notebook(draft.table, seat, self.private)
        note = next((each for each in book.notes if each.id == self.note), None)
        if note is None:
            return
        if note.edition != self.edition:
            raise Refusal("Someone has just changed this note. Read it again first.")
        book.notes.remove(note)
        draft.rewrites.purge = True


ACTIONS = (WriteNote, EditNote, RemoveNote)
