"""A table: a match, and the record that is kept around it."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from pydantic_core import to_json

from kingdoms.engine import Refusal, Seat
from kingdoms.engine.journal import Audience
from kingdoms.engine.match import Match
from kingdoms.engine.registry import Games
from kingdoms.engine.saving import Unreadable, load
from kingdoms.engine.sources import Source, resolve, sourced, text_ids
from kingdoms.engine.tutor import Tutor
from kingdoms.tables.model.entries import Body, quoted_in
from kingdoms.tables.model.notebooks import EMPTY, Notebook
from kingdoms.tables.model.record import FORMAT, Record
from kingdoms.tables.model.silence import has_waited_enough
from kingdoms.tables.model.texts import Author, Texts
from kingdoms.tables.store import StoredEntry, StoredTable

LESSON_LIFE = timedelta(days=7)
"""How long a lesson is kept after its last move."""


@dataclass(slots=True)
class Table:
    id: str
    match: Match
    record: Record = field(default_factory=Record)
    revision: int = 0
    texts: Texts = field(default_factory=Texts)
    notebooks: dict[str, Notebook] = field(default_factory=dict)

    @classmethod
    def parse(cls, id: str, stored: StoredTable, games: Games, texts: Texts) -> "Table":
        """Without its notebooks."""
        record = Record.model_validate_json(stored.record)
        if record.format > FORMAT:
            raise Unreadable(
                "This table was saved by a newer version. Upgrade Kingdoms to open it."
            )
        texts.stored(record.texts_in_labels)
        return cls(id, load(stored.match, games, texts.words), record, stored.revision, texts)

    def match_from(self, saved: str) -> Match:
        """Another state of this table's match, with its texts as they read now."""
        return load(saved, {self.match.game.id: self.match.game}, self.texts.words)

    def notebook(self, owner: str) -> Notebook:
        return self.notebooks.get(owner, EMPTY)

    def version(self, reader: Seat | None) -> int:
        return self.record.versions.get(reader or "", 0)

    def author(self, seat: Seat) -> Author:
        return self.record.authors.get(seat) or Author(seat=seat)

    def read(self, source: Source) -> str:
        return sourced(resolve(source, self.texts.words(text_ids([source]))), source)

    def steps_of(self, seat: Seat) -> None:
        """The table's own actions belong to no step."""

    @property
    def readers(self) -> list[Seat | None]:
        return [None, *self.match.state.seats]

    def is_due(self, now: datetime) -> bool:
        """Whether time alone has changed the game, or what the table offers."""
        record = self.record
        return (
            self.is_game_due(now) or has_waited_enough(record, now) or record.requests.are_due(now)
        )

    def is_game_due(self, now: datetime) -> bool:
        return not self.record.is_full and self.match.is_due(now)

    @property
    def tutor(self) -> Tutor | None:
        """If this is a lesson, and its game still has that lesson."""
        if progress := self.record.lesson:
            for lesson in self.match.game.lessons():
                if lesson.id == progress.id:
                    return Tutor(lesson, progress, self.match)
        return None

    @property
    def is_passing(self) -> bool:
        """Whether it is a scripted lesson, and so no game to keep."""
        tutor = self.tutor
        return bool(self.record.lesson) and (tutor is None or bool(tutor.lesson.script))

    def check_no_lesson(self) -> None:
        if self.record.lesson:
            raise Refusal("This table is for learning alone. For that, start one of your own.")

    def keeps_own_secret(self, seat: Seat) -> bool:
        """Whether this seat has private notes or secret entries."""
        return bool(self.notebook(seat).notes or self.record.secret_entries.get(seat))

    def check_open(self) -> None:
        self.check_no_lesson()
        if self.record.closed:
            raise Refusal("The host has closed this table to newcomers.")
        self.match.check_join()

    def entry_count(self, reader: Seat | None) -> int:
        secret = self.record.secret_entries.get(reader, 0) if reader else 0
        return self.record.public_entries + secret

    def append_entry(self, body: Body, audience: Audience) -> StoredEntry:
        record, readers = self.record, None
        record.entries += 1
        if audience is None:
            record.public_entries += 1
        else:
            for seat in audience:
                record.secret_entries[seat] = record.secret_entries.get(seat, 0) + 1
            readers = {seat: self.entry_count(seat) for seat in audience}
        quoted, saved = () if "amends" in body else quoted_in(body), to_json(body).decode()
        return StoredEntry(record.entries, record.public_entries, readers, saved, quoted)
