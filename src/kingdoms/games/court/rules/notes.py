"""Notes to the Game Master, and their exposure (C6.1, C6.4)."""

from collections.abc import Iterable
from operator import attrgetter

from pydantic import Field

from kingdoms.engine import (
    Between,
    Context,
    Event,
    Limit,
    Narrowing,
    Offer,
    OneOf,
    Refusal,
    Seat,
    SomeOf,
    Text,
    Tone,
    Words,
    clipped,
)
from kingdoms.games.court.pieces import ideas
from kingdoms.games.court.pieces.characters import Character
from kingdoms.games.court.pieces.papers import Note
from kingdoms.games.court.rules.move import GmMove, Id, Move, require_not_dead
from kingdoms.games.court.rules.prestige import MOST_PRESTIGE, change_prestige
from kingdoms.games.court.state import Court

MOST_OPEN_NOTES = Limit("court.waiting_notes", 20)
MOST_KEPT_NOTES = 50
"""Answered notes from one player that can still be exposed. The journal keeps them all."""
_MOST_DEEDS = 20


def open_notes(game: Court) -> list[Note]:
    return [note for note in game.notes if note.answer is None]


def note_by_id(game: Court, id: str) -> Note:
    return next(note for note in game.notes if note.id == id)


def _labels(notes: list[Note]) -> dict[str, str]:
    return {note.id: f"{note.signed}: {clipped(note.text[:200])}" for note in notes}


def note_field(game: Court) -> OneOf:
    """The open note, if any, that a deed comes from."""
    return OneOf({None: "No note"} | _labels(open_notes(game)), required=False)


def check_author(game: Court, note: str | None, character: Character) -> None:
    if note and note_by_id(game, note).author != character.id:
        raise Refusal(f"That note is not {character.name}’s.", field="note")


class DeedDone(Event):
    says = "In secret, {who}’s note bears fruit. {deed}"
    who: str
    deed: str


def record_deed(game: Court, id: str | None, deed: str, table: Context) -> None:
    """Tie what happened to the note that caused it, for its author and the GM alone (C6.3)."""
    if id:
        note = note_by_id(game, id)
        note.deeds = [*note.deeds, deed][-_MOST_DEEDS:]
        table.tell(DeedDone(who=note.signed, deed=deed), to=game.audience(note.circle))


class NotePassed(Event):
    says = "{who} passes the Game Master a secret note:"
    who: str


class PassNote(Move):
    """Tell the Game Master what you do in secret: poison, sneak, steal, buy, travel. No other
    player learns that you wrote at all (C6.1)."""

    secret = True
    text: Text = Field(title="What do you do in secret?")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        game.require_play()
        if seat == game.gm:
            raise Refusal("Notes come to you. You could whisper to a player instead.")
        require_not_dead(game, seat)
        if sum(note.circle == (seat,) for note in open_notes(game)) >= MOST_OPEN_NOTES:
            raise Refusal(f"You have {MOST_OPEN_NOTES} notes waiting. Let one be answered first.")
        return Offer("Pass a note", suggestions=ideas.NOTE)

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        character = game.character_of(seat)
        author = character.id if character else None
        signed = character.name if character else game.player_name(seat)
        id = game.new_id("note", (seat,))
        game.notes.append(Note(id=id, circle=(seat,), author=author, signed=signed, text=self.text))
        table.tell(NotePassed(by=seat, who=signed, words=self.text), to=[seat, game.gm])


class NoteAnswered(Event):
    who: str
    note: str

    def headline(self) -> str:
        verb = "answers" if self.words else "has dealt with"
        return f"In secret, the Game Master {verb} {self.who}’s note “{self.note}”"


def answered_notes(notes: Iterable[Note]) -> list[Note]:
    """In the order of their answers."""
    return sorted((note for note in notes if note.answer is not None), key=attrgetter("answered"))


def _close(game: Court, note: Note, answer: str) -> None:
    note.answer, note.answered = answer, game.count("answers")
    closed = answered_notes(each for each in game.notes if each.circle == note.circle)
    for old in closed[:-MOST_KEPT_NOTES]:
        game.notes.remove(old)


class AnswerNote(GmMove):
    """Answer in private and close the note. Apply what comes of it first (C6.1)."""

    secret = True
    note: Id = Field(title="Note")
    text: Words = Field(default="", title="Your answer")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        notes = _labels(open_notes(game))
        if not notes:
            raise Refusal("No note is waiting.")
        return Offer("Answer", {"note": OneOf(notes)}, primary=True)

    def confidants(self, game: Court, seat: Seat) -> set[Seat]:
        return game.audience(note_by_id(game, self.note).circle) or set()

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        note, answer = note_by_id(game, self.note), self.text
        _close(game, note, answer)
        answered = NoteAnswered(by=seat, who=note.signed, note=clipped(note.text), words=answer)
        table.tell(answered, to=game.audience(note.circle))


class PlotExposed(Event):
    tone = Tone.MILESTONE
    says = "A plot is exposed. {who} wrote:"
    who: str


class PlotTold(Event):
    deeds: list[str]

    def headline(self) -> str:
        return " ".join([*self.deeds, *(["The Game Master answered:"] if self.words else [])])


class ExposePlot(GmMove):
    """Make a plot’s notes public, with what came of them. It may cost their author prestige
    (C6.4)."""

    notes: list[Id] = Field(title="The plot’s notes")
    cost: int = Field(default=0, title="Prestige lost")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        notes = _labels([note for note in reversed(game.notes) if not note.exposed])
        if not notes:
            raise Refusal("There is no plot to expose.")
        fields: dict[str, Narrowing] = {
            "notes": SomeOf(notes, least=1),
            "cost": Between(0, MOST_PRESTIGE, default=0, required=False),
        }
        return Offer("Expose a plot", fields)

    def check(self, game: Court, seat: Seat) -> None:
        authors = {(note.circle, note.author) for note in game.notes if note.id in self.notes}
        if len(authors) > 1:
            raise Refusal("Expose one author’s notes at a time.", field="notes")
        if self.cost and note_by_id(game, self.notes[0]).author is None:
            raise Refusal("No character wrote that, so none loses prestige.", field="cost")

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        notes = [note for note in game.notes if note.id in self.notes]
        table.reveal()
        for note in notes:
            note.exposed = True
            table.tell(PlotExposed(who=note.signed, words=note.text))
            if note.deeds or note.answer:
                table.tell(PlotTold(deeds=note.deeds, words=note.answer or ""))
        for note in [note for note in notes if note.answer is None]:
            _close(game, note, "")
        if self.cost and notes[0].author:
            change_prestige(game.characters[notes[0].author], -self.cost, "an exposed plot", table)


ACTIONS = (PassNote, AnswerNote, ExposePlot)
