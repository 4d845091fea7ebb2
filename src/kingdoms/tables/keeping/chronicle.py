"""The story as one reader may know it, told from the tones of the journal."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from kingdoms.engine import Game, Portrait, Seat, clipped
from kingdoms.engine.journal import OUTSIDE_THE_STORY
from kingdoms.tables.table import Table
from kingdoms.tables.tables import Tables

_BATCH = 500
_ACCENTS = re.compile("[\u0300-\u036f]")
_QUOTES = str.maketrans("‘’“”", "''\"\"")


class Part(StrEnum):
    CHAPTER = "chapter"
    SCENE = "scene"
    MILESTONE = "milestone"
    STORY = "story"


class Passage(NamedTuple):
    n: int
    """Its entry's number in the reader's journal."""
    part: Part
    headline: str
    words: str
    day: str
    secret: bool
    """Whether others may not know it."""

    @property
    def gist(self) -> str:
        """The start of its words, for a timeline."""
        return clipped(self.words.strip().partition("\n")[0], 160)


@dataclass(slots=True)
class Chapter:
    opening: Passage | None
    """None for what comes before the first chapter."""
    passages: list[Passage] = field(default_factory=list)

    @property
    def milestones(self) -> list[Passage]:
        return [passage for passage in self.passages if passage.part is Part.MILESTONE]


@dataclass(frozen=True, slots=True)
class Chronicle:
    game: Game[Any, Any]
    title: str
    players: list[str]
    cast: list[Portrait]
    chapters: list[Chapter]
    finished: bool
    private_to: str | None
    """The reader's name, if it holds any secret of theirs."""
    days: tuple[str, str] | None
    """The first and the last on which the story moved."""

    @property
    def timeline(self) -> list[Passage]:
        """The short history: every chapter and milestone, in order."""
        return [
            passage
            for chapter in self.chapters
            for passage in (chapter.opening, *chapter.milestones)
            if passage
        ]


def chronicle_of(tables: Tables, table: Table, reader: Seat | None) -> Chronicle:
    match, story = table.match, story_of(tables, table, reader)
    game, state = match.game, match.state
    chapters: list[Chapter] = []
    for passage in story:
        if passage.part is Part.CHAPTER:
            chapters.append(Chapter(passage))
        elif chapters:
            chapters[-1].passages.append(passage)
        else:
            chapters.append(Chapter(None, [passage]))
    cast = game.cast(state, reader) if match.started else []
    private = any(passage.secret for passage in story) or (cast and cast != game.cast(state, None))
    return Chronicle(
        game=game,
        title=(game.name(state) if match.started else None) or game.title,
        players=[player.name for player in state.players.values()],
        cast=cast,
        chapters=chapters,
        finished=match.finished,
        private_to=state.player_name(reader) if reader and private else None,
        days=(story[0].day, story[-1].day) if story else None,
    )


def story_of(tables: Tables, table: Table, reader: Seat | None) -> list[Passage]:
    """The reader's journal without its bookkeeping and chat."""
    scenes = {event.slug for event in table.match.game.scenes}
    story, unveiled_at = [], 0
    for after in range(0, table.entry_count(reader), _BATCH):
        for entry in tables.journal(table, reader, after, _BATCH):
            if entry["unveiled"]:
                unveiled_at = entry["n"]
            if entry["tone"] not in OUTSIDE_THE_STORY and not entry.get("undone"):
                part = Part.SCENE if entry["kind"] in scenes else Part(entry["tone"])
                told = entry["headline"], entry["words"], entry["at"][:10], entry["secret"]
                story.append(Passage(entry["n"], part, *told))
    # A secret that was unveiled is told where everyone learnt it, and not twice.
    return [passage for passage in story if not (passage.secret and passage.n < unveiled_at)]


class Found(NamedTuple):
    passage: Passage
    chapter: str


def search(story: list[Passage], query: str) -> Iterator[Found]:
    """The passages that hold every word of the query, whatever their case and accents."""
    wanted, chapter = folded(query).split(), ""
    for passage in story if wanted else ():
        if passage.part is Part.CHAPTER:
            chapter = passage.headline
        text = folded(f"{passage.headline}\n{passage.words}")
        if all(word in text for word in wanted):
            yield Found(passage, chapter)


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold().translate(_QUOTES)
