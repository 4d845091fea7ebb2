"""Notes for the whole table, and private notes for each seat."""

from collections.abc import Mapping

from pydantic import Field

from kingdoms.engine import Offer, OneOf, Picture, Prefilled, Refusal, Seat, Text
from kingdoms.engine.limits import Limit
from kingdoms.engine.pictures import PICTURE_LIMIT, pictured
from kingdoms.engine.sources import source_of, text_ids
from kingdoms.tables.actions.base import TableAction
from kingdoms.tables.actions.own_words import release_pictures
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.notebooks import EMPTY, SHARED, Note, Notebook, picture_texts_in
from kingdoms.tables.model.table import Table

MOST_NOTES = Limit("notes", 50)


def _owner(seat: Seat, private: bool) -> str:
    return seat if private else SHARED


def _read(table: Table, seat: Seat, private: bool) -> Notebook:
    return table.notebook(_owner(seat, private))


def _write(
    draft: Draft, owner: str, notes: list[Note], pinned: Mapping[int, str | None] = {}
) -> None:
    """`pinned` gives the text behind the picture of each note that has been given one."""
    was = draft.table.notebook(owner)
    behind = {**was.picture_texts, **pinned}
    book = draft.table.notebooks[owner] = Notebook(
        notes=tuple(notes),
        last_id=max([was.last_id, *(note.id for note in notes)]),
        picture_texts={note.id: id for note in notes if (id := behind.get(note.id))},
    )
    unpinned = picture_texts_in([was]) - picture_texts_in([book])
    release_pictures(draft, unpinned, [note.picture.partition(" ")[0] for note in notes])


def _pin(draft: Draft, value: str) -> str | None:
    """Make a picture one of its sender's texts, so that they can withdraw it. Gives the id."""
    if not ((picture := pictured(value)) and (typing := draft.context.typing)):
        return None
    draft.also_kept += text_ids([source_of(typing.accept(value, PICTURE_LIMIT, picture.id))])
    return draft.also_kept[-1]


def _is_theirs(draft: Draft, seat: Seat, value: str) -> bool:
    stored = draft.store.pictures.find(draft.table.id, value.partition(" ")[0])
    return stored is not None and stored.owner == draft.table.author(seat).key


def discard_private(draft: Draft, seat: Seat) -> None:
    """A player's private notes, and the pictures that nobody else was ever shown."""
    table, owner = draft.table, draft.table.author(seat).key
    release_pictures(draft, picture_texts_in([table.notebooks.pop(seat, EMPTY)]), ())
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
        new = Note(id=book.last_id + 1, text=self.text, picture=self.picture)
        pinned = {new.id: _pin(draft, self.picture)}
        _write(draft, _owner(seat, self.private), [*book.notes, new], pinned)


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
        clashes = place is None or notes[place].edition != self.edition
        picture = "" if place is None else notes[place].picture
        behind = book.picture_texts.get(self.note)
        # In a clash, a picture that they could not have sent is the one that the note used to have.
        is_stale = clashes and self.picture and not _is_theirs(draft, seat, self.picture)
        if self.picture is not None and self.picture != picture and not is_stale:
            picture, behind = self.picture, _pin(draft, self.picture)
        if place is not None and not clashes:
            new = Note(id=self.note, edition=self.edition + 1, text=self.text, picture=picture)
            notes[place] = new
        elif len(notes) < 2 * int(MOST_NOTES):  # A full notebook still has room for clashing edits.
            new = Note(id=book.last_id + 1, text=self.text, picture=picture)
            notes.insert(len(notes) if place is None else place + 1, new)
        else:
            raise Refusal(_no_room())
        _write(draft, _owner(seat, self.private), notes, {new.id: behind})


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
        _write(draft, _owner(seat, self.private), [it for it in book.notes if it is not note])
        draft.rewrites.purge = True


ACTIONS = (WriteNote, EditNote, RemoveNote)
