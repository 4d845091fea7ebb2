"""Notes for the whole table, and private notes for each seat."""

from pydantic import Field

from kingdoms.engine import Offer, Refusal, Seat, Text
from kingdoms.engine.limits import Limit
from kingdoms.tables.draft import Draft
from kingdoms.tables.record import Note, Notebook
from kingdoms.tables.table import Table
from kingdoms.tables.table_action import TableAction

MOST_NOTES = Limit("notes", 50)


def _notebook(table: Table, seat: Seat, private: bool) -> Notebook:
    record = table.record
    return record.private_notes.setdefault(seat, Notebook()) if private else record.shared_notes


class WriteNote(TableAction):
    """Markdown works: **bold**, lists, and links to a map or a portrait.

    With `note` and the `edition` that was read, it replaces that note. If someone else has changed
    or removed the note meanwhile, this text is kept as a note of its own, so neither is lost.
    """

    text: Text = Field(title="Note")
    private: bool = Field(default=False, title="Only I can read it")
    note: int | None = None
    edition: int | None = None

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        return Offer("Save the note")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        book = _notebook(draft.table, seat, self.private)
        place = next((n for n, each in enumerate(book.notes) if each.id == self.note), None)
        if place is not None and (note := book.notes[place]).edition == self.edition:
            note.text, note.edition = self.text, note.edition + 1
            return
        if len(book.notes) >= int(MOST_NOTES) * (1 if self.note is None else 2):
            raise Refusal(f"There is room for {MOST_NOTES} notes. Remove one, or add to one.")
        book.last_id += 1
        beside = len(book.notes) if place is None else place + 1
        book.notes.insert(beside, Note(id=book.last_id, text=self.text))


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


ACTIONS = (WriteNote, RemoveNote)
