"""One move being played: its coins, and the single journal entry that records them (M0.1)."""

from dataclasses import dataclass, field

from pydantic import Field

from kingdoms.engine import Context, Event, Seat, Tone
from kingdoms.games.masters.pieces.hero import Beat, Hero
from kingdoms.games.masters.state import World

HEADS, TAILS = "1", "0"
LYING_ON_THE_TABLE = 7
"""How many beats of the last move a hero keeps in sight."""
_MOST_HIGHLIGHTS = 5
_MOST_UNFOLDED = 20


class Played(Event):
    tone = Tone.BOOKKEEPING
    says = "{summary}"
    summary: str
    flips: int
    beats: list[str] = Field(description="Each is its coins, if any, a bar, and what happened.")
    folded: bool = False
    """Whether the summary stands for many beats, rather than repeating them."""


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
    tone: Tone = Tone.BOOKKEEPING
    summary: str | None = None
    witnesses: set[Seat] = field(default_factory=set)
    """Other heroes to whom this happened."""
    elsewhere: "Play | None" = None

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

    def say(self, text: str, coins: str = "") -> None:
        self.beats.append(Beat(coins, text))

    def say_at(self, position: int, text: str, coins: str) -> None:
        """Put an outcome before the later flips that it had to wait for, so coins stay in order."""
        self.beats.insert(position, Beat(coins, text))

    def narrate(self, text: str, coins: str = "") -> None:
        """Say something that belongs in the story."""
        self.say(text, coins)
        if self.tone is Tone.BOOKKEEPING:
            self.tone = Tone.STORY

    def proclaim(self, text: str, coins: str = "") -> None:
        """Say something that even a short history, or an order's summary, should keep."""
        self.say(text, coins)
        self.highlights.append(text)
        self.tone = Tone.MILESTONE

    def sum_up(self, opening: str, *closing: str) -> None:
        """Fold the beats of an order behind a few sentences."""
        self.summary = " ".join(
            dict.fromkeys([opening, *self.highlights[-_MOST_HIGHLIGHTS:], *closing])
        )
        if self.tone is Tone.BOOKKEEPING:
            self.tone = Tone.STORY

    def murmur(self, summary: str) -> None:
        """Fold beats that do not belong in the story, however they were told."""
        self.summary, self.tone = summary, Tone.BOOKKEEPING

    def record(self, seat: Seat | None, *, following: bool = False) -> None:
        """Write the entry. One that is `following` a move leaves that move's coins in sight."""
        if self.beats:
            self._write(seat, following)
        if self.elsewhere:
            self.elsewhere.record(None)

    def _write(self, seat: Seat | None, following: bool) -> None:
        if not self.summary and len(self.beats) > _MOST_UNFOLDED:
            self.sum_up(self.beats[0].text, self.beats[-1].text)
        self.table.tell(
            _ENTRIES[self.tone](
                by=seat,
                summary=self.summary or " ".join(beat.text for beat in self.beats),
                flips=sum(len(beat.coins) for beat in self.beats),
                beats=[f"{coins}|{text}" for coins, text in self.beats],
                folded=self.summary is not None,
            )
        )
        shown = self.beats
        if self.summary:
            last = [beat for beat in shown[-3:] if beat.coins or beat.text not in self.summary]
            shown = [Beat("", self.summary), *last]
        for hero in filter(
            None, map(self.game.heroes.get, self.witnesses.union([seat] if seat else []))
        ):
            hero.lately = [*(hero.lately if following else ()), *shown][-LYING_ON_THE_TABLE:]
