"""Notes for the whole table, and private notes for each seat."""

from pydantic import Field

from kingdoms.engine import Offer, OneOf, Picture, Prefilled, Refusal, Seat, Text
from kingdoms.engine.limits import Limit
from kingdoms.engine.pictures import PICTURE_LIMIT, pictured
from kingdoms.engine.sources import source_of, text_ids
from kingdoms.tables.actions.base import TableAction
from kingdoms.tables.actions.own_words import withdraw
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.notebooks import EMPTY, SHARED, Note, Notebook, pictures_in
from kingdoms.tables.model.table import Table

MOST_NOTES = Limit("notes", 50)


def _read(table: Table, seat: Seat, private: bool) -> Notebook:
    return table.notebook(seat if private else SHARED)


def _write(table: Table, seat: Seat, private: bool, notes: list[Note]) -> None:
    last_id = max([_read(table, seat, private).last_id, *(note.id for note in notes)])
    table.notebooks[seat if private else SHARED] = Notebook(notes=tuple(notes), last_id=last_id)


def _pinned(draft: Draft, value: str) -> str:
    """The picture, which becomes one of its sender's texts so that they can withdraw it."""
    if (picture := pictured(value)) and (typing := draft.context.typing):
        draft.also_kept += text_ids([source_of(typing.accept(value, PICTURE_LIMIT, picture.id))])
    return value


def _unpinned(draft: Draft, value: str) -> None:
    """Delete a picture that has left the notes, if it was never sent anywhere else."""
    table, picture = draft.table, pictured(value)
    if picture and not any(each.startswith(picture.id) for each in pictures_in(table.notebooks)):
        stored = draft.store.pictures.find(table.id, picture.id)
        if stored and len(stored.texts) == 1:
            withdraw(draft, list(stored.texts))


def discard_private(draft: Draft, seat: Seat) -> None:
    """A player's private notes, and the pictures that nobody else was ever shown."""
    table = draft.table
    notes, owner = table.notebooks.pop(seat, EMPTY).notes, table.author(seat).key
    for picture in dict.fromkeys(note.picture for note in notes):
        _unpinned(draft, picture)
    uploaded = draft.store.pictures.all_of(table.id)
    draft.rewrites.pictures.dropped += [it for it in uploaded if it.owner == owner and not it.texts]


def _no_room() -> str:
    return f"There is room for {MOST_NOTES} notes. Remove one, or add to one."


class WriteNote(TableAction):
    """Markdown works: **bold**, lists and links."""

    steady = True
    text: Text = Field(title="Note")
    private: bool = Field(default=False, title="Only I can read it")
    picture: Picture = Field(default="", title="A picture")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        books = {False: "The table reads it", True: "Only I can read it"}
        roomy = {
            private: label
            for private, label in books.items()
            if len(_read(table, seat, private).notes) < int(MOST_NOTES)
        }
        if not roomy:
            raise Refusal(_no_room())
        which = OneOf(roomy, why=_no_room(), required=False not in roomy)
        return Offer("Add a note", {} if roomy == books else {"private": which})

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        book = _read(draft.table, seat, self.private)
        new = Note(id=book.last_id + 1, text=self.text, picture=_pinned(draft, self.picture))
        _write(draft.table, seat, self.private, [*book.notes, new])


class EditNote(TableAction):
    """Markdown works: **bold**, lists and links.

    It replaces the `note` at the `edition` that was read. If someone else has changed or removed
    the note meanwhile, this text is kept as a note of its own, so neither is lost.
    Its `picture` stays unless one is sent.
    """

    steady = True
    text: Text = Field(title="Note")
    private: bool = False
    note: int
    edition: int
    picture: Picture | None = Field(default=None, title="A picture")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        # Even with no note left, someone may still be editing one that was just removed.
        for private in (False, True):
            if (book := _read(table, seat, private)).last_id:
                last = book.notes[-1] if book.notes else Note(id=book.last_id, text="")
                fields = {
                    "private": Prefilled(private, required=private),
                    "note": Prefilled(last.id),
                    "edition": Prefilled(last.edition),
                }
                return Offer("Save the note", fields)
        raise Refusal("There are no notes yet.")

    def check(self, table: Table, seat: Seat) -> None:
        if not 1 <= self.note <= _read(table, seat, self.private).last_id:
            raise Refusal("There is no such note.", field="note")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        book = _read(draft.table, seat, self.private)
        notes = list(book.notes)
        place = next((n for n, each in enumerate(notes) if each.id == self.note), None)
        had = "" if place is None else notes[place].picture
        picture = had if self.picture in {None, had} else _pinned(draft, str(self.picture))
        edited = Note(id=self.note, edition=self.edition + 1, text=self.text, picture=picture)
        if place is not None and notes[place].edition == self.edition:
            notes[place] = edited
        elif len(notes) < 2 * int(MOST_NOTES):  # A full notebook still has room for clashing edits.
            new = Note(id=book.last_id + 1, text=self.text, picture=picture)
            notes.insert(len(notes) if place is None else place + 1, new)
        else:
            raise Refusal(_no_room())
        _write(draft.table, seat, self.private, notes)
        _unpinned(draft, had)


class RemoveNote(TableAction):
    """Throw a note away. This cannot be undone."""

    steady = True
    private: bool = False
    note: int | None = None
    edition: int | None = None

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        return Offer("Remove the note")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        book = _read(draft.table, seat, self.private)
        note = next((each for each in book.notes if each.id == self.note), None)
        if note is None:
            return
        if note.edition != self.edition:
            raise Refusal("Someone has just changed this note. Read it again first.")
        _write(draft.table, seat, self.private, [each for each in book.notes if each is not note])
        _unpinned(draft, note.picture)
        draft.rewrites.purge = True


ACTIONS = (WriteNote, EditNote, RemoveNote)
