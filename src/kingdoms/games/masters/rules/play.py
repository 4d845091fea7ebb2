"""One move being played: its coins, and the journal entries that record them (M0.1)."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from pydantic import Field

from kingdoms.engine import Context, Event, Seat, Tone, joined, phrase
from kingdoms.games.masters.lore.firsts import FIRSTS
from kingdoms.games.masters.pieces.hero import Beat, Hero
from kingdoms.games.masters.pieces.news import News
from kingdoms.games.masters.state import World

HEADS, TAILS = "1", "0"
LYING_ON_THE_TABLE = 7
"""How many beats of the last move a hero keeps in sight."""
_LATEST_ONLY = frozenset({"boss", "virtue"})
_MOST_UNFOLDED = 20


class Played(Event):
    tone = Tone.BOOKKEEPING
    summary: str
    flips: int
    beats: list[str] = Field(description="Each is its coins, if any, a bar, and what happened.")
    folded: bool = False
    """Whether the summary stands for many beats, rather than repeating them."""

    def headline(self) -> str:
        return self.summary


class Adventured(Played):
    tone = Tone.STORY


class Achieved(Played):
    tone = Tone.MILESTONE


_ENTRIES: dict[Tone, type[Played]] = {entry.tone: entry for entry in (Played, Adventured, Achieved)}


@dataclass(slots=True)
class Play:
    game: World
    table: Context
    beats: list[Beat] = field(default_factory=list)
    highlights: list[str] = field(default_factory=list)
    """What even an order's summary must not fold away."""
    milestones: set[int] = field(default_factory=set)
    """Those of the highlights that a short history keeps, by identity."""
    story: list[str] = field(default_factory=list)
    """The highlights, and whatever else was narrated."""
    summary: list[str] = field(default_factory=list)
    """The sentences behind which the beats are folded, if they are."""
    witnesses: set[Seat] = field(default_factory=set)
    """Other heroes to whom this happened."""
    damage_taken: dict[Seat, int] = field(default_factory=lambda: defaultdict(int))
    elsewhere: "Play | None" = None
    _made: dict[tuple[object, ...], tuple[Beat, dict[str, object]]] = field(default_factory=dict)

    def meanwhile(self) -> "Play":
        """For what happens to no hero. It gets an entry of its own, after this one."""
        self.elsewhere = self.elsewhere or Play(self.game, self.table)
        return self.elsewhere

    def flip(self, hero: Hero, times: int = 1) -> str:
        """The coins in the order thrown, from the hero's own stream. Pass them on to `say`."""
        return self.toss(f"hero-{hero.seat}", times)

    def toss(self, stream: str, times: int) -> str:
        die = self.table.die
        return "".join([HEADS if die(stream, 2) == 2 else TAILS for _ in range(times)])

    def say(self, text: str, /, coins: str = "", **fields: object) -> None:
        """Add a beat. Names go in `fields`, and so stay their authors' own."""
        self.beats.append(self._beat(text, coins, fields) if fields else Beat(coins, text))

    def say_at(self, position: int, text: str, /, coins: str, **fields: object) -> None:
        """Put an outcome before the later flips that it had to wait for, so coins stay in order."""
        self.beats.insert(position, self._beat(text, coins, fields))

    def _beat(self, template: str, coins: str, fields: dict[str, object]) -> Beat:
        """An order repeats a few sentences thousands of times, so each is made once.

        Two names may read alike, so they count by identity, and `fields` keeps them alive.
        """
        key = template, coins, *[v if type(v) in (int, str) else (id(v),) for v in fields.values()]
        if key not in self._made:
            self._made[key] = Beat(coins, phrase(template, **fields)), fields
        return self._made[key][0]

    def narrate(self, text: str, /, coins: str = "", **fields: object) -> str:
        """Say something that belongs in the story, and give the sentence."""
        self.beats.append(Beat(coins, text := phrase(text, **fields) if fields else text))
        self.story.append(text)
        return text

    def recount(self, text: str, /, coins: str = "", **fields: object) -> None:
        """Say something that belongs in the story, even if it happens within an order."""
        self.highlights.append(self.narrate(text, coins, **fields))

    def proclaim(self, text: str, /, coins: str = "", **fields: object) -> None:
        """Say something that even a short history should keep."""
        self.recount(text, coins, **fields)
        self.milestones.add(id(self.highlights[-1]))

    def herald(self, hero: Hero, news: News) -> None:
        """Show an event on the hero's page."""
        if news.sort in _LATEST_ONLY:
            hero.news = [each for each in hero.news if each.sort != news.sort]
        hero.news.append(news)

    def note(self, hero: Hero, deed: str, times: int = 1) -> None:
        """Count a deed. The first of its kind may be an event."""
        before = hero.deeds.get(deed, 0)
        hero.deeds[deed] = before + times
        if not before and (first := FIRSTS.get(deed)):
            if not first.minor:
                hero.firsts[deed] = self.game.day_of(hero)
            if first.about:
                self.herald(hero, News("first", first.picture, first.title, first.about))
            if first.saga:
                self.recount(first.saga, hero=hero.name)

    def note_nth(self, hero: Hero, deed: str, nth: int) -> None:
        """Some tales are told a line at a time, as a deed is done again."""
        if f"{deed}_{nth}" in FIRSTS:
            self.note(hero, f"{deed}_{nth}")

    def sum_up(self, *sentences: str) -> None:
        """Fold the beats of an order behind a few sentences. Its highlights are told after it."""
        self.summary = list(sentences)

    def sum_up_quietly(self, summary: str) -> None:
        """Fold beats that do not belong in the story, however they were told."""
        self.summary, self.highlights = [summary], []

    def record(self, seat: Seat | None, *, following: bool = False) -> None:
        """Write the entry. One that is `following` a move leaves that move's coins in sight."""
        if self.beats:
            self._write(seat, following)
        if self.elsewhere:
            self.elsewhere.record(None)

    def follow_on(self, seat: Seat | None) -> "Play":
        """Record what followed a move, and give a blank play. Mostly this one is still blank."""
        self.record(seat, following=True)
        is_used = self.beats or self.elsewhere or self.witnesses or self.summary
        return Play(self.game, self.table) if is_used else self

    def _tell(self, tone: Tone, seat: Seat | None, beats: list[Beat], summary: str = "") -> None:
        distinct = {id(beat): beat for beat in beats}
        written = {key: joined("", (f"{b.coins}|", b.text)) for key, b in distinct.items()}
        self.table.tell(
            _ENTRIES[tone](
                by=seat,
                summary=summary or joined(" ", [beat.text for beat in beats]),
                flips=sum(len(beat.coins) for beat in beats),
                beats=[written[id(beat)] for beat in beats],
                folded=bool(summary),
            )
        )

    def _tone_of(self, *texts: str) -> Tone:
        return Tone.STORY if self.milestones.isdisjoint(map(id, texts)) else Tone.MILESTONE

    def _unnamed(self, hero: Hero) -> list[Beat]:
        """The beats, with "the hero" for a name that thousands of them would each have to quote."""
        shorter = {}
        for (template, *_), (beat, fields) in self._made.items():
            named = {key for key, value in fields.items() if value is hero.name}
            for key in named:
                template = re.sub(rf"(^|[.!?] ){{{key}}}", r"\1The hero", str(template))
            text = phrase(str(template), **fields | dict.fromkeys(named, "the hero"))
            shorter[id(beat)] = Beat(beat.coins, text)
        return [shorter.get(id(beat), beat) for beat in self.beats]

    def _write_folded(self, seat: Seat | None) -> list[Beat]:
        """Gives what stays in sight."""
        summary = joined(" ", self.summary)
        hero = self.game.heroes.get(seat) if seat else None
        self._tell(Tone.BOOKKEEPING, seat, self._unnamed(hero) if hero else self.beats, summary)
        for text in self.highlights:
            self._tell(self._tone_of(text), seat, [Beat("", text)])
        # By identity: whether two sentences read alike may depend on what a player typed.
        said = {id(sentence) for sentence in self.summary}
        highlights = [Beat("", text) for text in self.highlights[-2:] if id(text) not in said]
        last = [beat for beat in self.beats[-3:] if beat.coins or id(beat.text) not in said]
        return [Beat("", summary), *(highlights or last)]

    def _write_in_full(self, seat: Seat | None) -> list[Beat]:
        """What belongs in a short history is told apart from the sums that led to it."""
        told = {id(text) for text in self.story}
        if self.highlights and any(id(beat.text) not in told for beat in self.beats):
            sums = [beat for beat in self.beats if beat.coins or id(beat.text) not in told]
            self._tell(Tone.BOOKKEEPING, seat, sums)
            self._tell(
                self._tone_of(*self.highlights), seat, [Beat("", text) for text in self.story]
            )
        else:
            tone = self._tone_of(*self.highlights) if told else Tone.BOOKKEEPING
            self._tell(tone, seat, self.beats)
        return self.beats

    def _write(self, seat: Seat | None, following: bool) -> None:
        if not self.summary and len(self.beats) > _MOST_UNFOLDED:
            self.sum_up(self.beats[0].text, self.beats[-1].text)
        shown = self._write_folded(seat) if self.summary else self._write_in_full(seat)
        for hero in filter(
            None, map(self.game.heroes.get, self.witnesses.union([seat] if seat else []))
        ):
            hero.lately = [*(hero.lately if following else ()), *shown][-LYING_ON_THE_TABLE:]
