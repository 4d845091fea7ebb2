"""A table's notes. They can be long, so each notebook is loaded and saved only when it changes."""

from collections.abc import Iterable, Mapping
from typing import Self

from pydantic import BaseModel

SHARED = ""
"""The owner of the table's own notebook. Each other is a seat's."""


class Note(BaseModel, frozen=True):
    id: int
    edition: int = 1
    text: str
    picture: str = ""
    """A plain copy, so that no view has to look it up. It is changed along with its text."""


class Notebook(BaseModel, frozen=True):
    notes: tuple[Note, ...] = ()
    last_id: int = 0
    picture_texts: dict[int, str] = {}
    """The id of the text behind each note's picture. Others see the note, and must not see this."""

    def with_pictures(self, changed: Mapping[str, str]) -> Self:
        """With these texts as they now read, by id. Itself, unless it holds one of them."""
        now = {note: changed[id] for note, id in self.picture_texts.items() if id in changed}
        if not now:
            return self
        notes = (it.model_copy(update={"picture": now.get(it.id, it.picture)}) for it in self.notes)
        return self.model_copy(update={"notes": tuple(notes)})


EMPTY = Notebook()


def picture_texts_in(notebooks: Iterable[Notebook]) -> set[str]:
    return {id for book in notebooks for id in book.picture_texts.values()}


class ExportedNotes(BaseModel):
    """As an export's record holds them."""

    shared_notes: Notebook = EMPTY
    private_notes: dict[str, Notebook] = {}

    @classmethod
    def of(cls, notebooks: Mapping[str, Notebook]) -> Self:
        private = {owner: book for owner, book in notebooks.items() if owner != SHARED}
        return cls(shared_notes=notebooks.get(SHARED, EMPTY), private_notes=private)

    @property
    def by_owner(self) -> dict[str, Notebook]:
        return self.private_notes | {SHARED: self.shared_notes}
