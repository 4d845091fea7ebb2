"""What a game brings to a simulation: who plays it, and what is worth counting."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from kingdoms.engine.bots import Bot, Glance
from kingdoms.engine.journal import Event
from kingdoms.engine.seats import Seat


@dataclass(frozen=True, slots=True)
class Measure:
    """Something that a designer would ask. It is reported as a mean, with its interval."""

    key: str
    """Its name in JSON."""
    title: str
    unit: str = ""
    """What is counted, such as "turns". Without one it is a share, and each value is yes or no."""
    groups: tuple[str, ...] = ()
    """The order in which to show its groups. Any others follow by name."""


class Reading(NamedTuple):
    measure: Measure
    group: str
    value: int


class Observer:
    """Reads the whole journal of one game, secrets included, and takes notes."""

    def __init__(self, options: Any) -> None:
        self.options = options
        self.readings: list[Reading] = []

    def hear(self, event: Event) -> None:
        """Called with every entry, in order."""

    def look(self, seat: Seat, glance: Glance[Any]) -> None:
        """Called with what a seat sees before each of its bot's choices, and when play stops."""

    def close(self) -> None:
        """Called once, when play has stopped."""

    def note(self, measure: Measure, value: int, group: str = "") -> None:
        """One more value for a measure, or for one of its groups, such as a kind of weapon."""
        self.readings.append(Reading(measure, group, int(value)))


@dataclass(frozen=True, slots=True)
class Playtest:
    bot: type[Bot[Any]] = Bot
    host: type[Bot[Any]] | None = None
    """Another kind of bot for the first seat, such as a Game Master."""
    observer: type[Observer] = Observer
    measures: tuple[Measure, ...] = ()
    """All that the observer notes, in the order of the report."""
    manner: str = "Each bot takes any move that carries play forward."
    """How the bots play, in a sentence or two, since every figure depends on it."""
    players: int | None = None
    """How many sit down unless the designer says. By default, the fewest that the game allows."""
    games: int = 200
    """How many are played unless the designer says."""
    most_moves: int = 5_000
    """A game that has not ended by then is given up, and counted as unfinished."""
