"""What a designer would ask of Kingdom."""

from collections import Counter
from typing import Any

from kingdoms.engine import Event, Measure, Observer
from kingdoms.games.kingdom.rules.contests import ContestDecided
from kingdoms.games.kingdom.rules.crisis import CrisisResolved
from kingdoms.games.kingdom.rules.crossroads import CrossroadMade
from kingdoms.games.kingdom.rules.downfall import Overthrown
from kingdoms.games.kingdom.rules.ending import GameEnded
from kingdoms.games.kingdom.rules.resolution.decision import Decided, Stalemated
from kingdoms.games.kingdom.rules.resolution.history import CrossroadResolved
from kingdoms.games.kingdom.rules.time_passes import TimePassed
from kingdoms.games.kingdom.rules.turn import BoxChecked

_OUTCOMES = {1: "The Kingdom stands", 0: "Unresolved", -1: "The Kingdom falls"}

FALLS = Measure("falls", "Kingdoms that fall")
TURNS = Measure("turns", "Turns in a game", "turns")
CROSSROADS = Measure("crossroads", "Crossroads resolved in a game", "Crossroads")
CRISES = Measure("crises", "Crises in a game", "Crises")
FIRST_CRISIS = Measure("first_crisis", "Turns to the first Crisis, if one comes", "turns")
CROSSROAD_TURNS = Measure("crossroad_turns", "Turns that a Crossroad takes", "turns")
STALEMATES = Measure("stalemates", "Decisions that end in stalemate")
CAME_TRUE = Measure("came_true", "Consequences of a Crossroad", "consequences")
OVERTHROWS = Measure("overthrows", "Overthrows in a game", "Overthrows")
TIME_PASSES = Measure("time_passes", "Passages of time in a game", "passages")
VERDICTS = Measure("verdicts", "How a Crisis ends", groups=tuple(_OUTCOMES.values()))
CONTESTS = Measure("contests", "Attempts that succeed")
MEASURES = (
    *(FALLS, TURNS, CROSSROADS, CRISES, FIRST_CRISIS, CROSSROAD_TURNS, STALEMATES, CAME_TRUE),
    *(OVERTHROWS, TIME_PASSES, VERDICTS, CONTESTS),
)
_COUNTED: dict[Measure, type[Event]] = {
    TURNS: BoxChecked,  # Each turn ends with exactly one (K2.6).
    CROSSROADS: CrossroadResolved,
    CRISES: CrisisResolved,
    OVERTHROWS: Overthrown,
    TIME_PASSES: TimePassed,
}


class Historian(Observer):
    def __init__(self, options: Any) -> None:
        super().__init__(options)
        self.heard: Counter[type[Event]] = Counter()
        self.crossroad_made = 0

    def hear(self, event: Event) -> None:
        self.heard[type(event)] += 1
        turns = self.heard[BoxChecked]
        match event:
            case CrossroadMade():
                self.crossroad_made = turns
            case Decided() | Stalemated():
                self.note(STALEMATES, isinstance(event, Stalemated))
            case CrossroadResolved():
                self.note(CROSSROAD_TURNS, turns - self.crossroad_made)
                self.note(CAME_TRUE, len(event.came_true))
            case ContestDecided():
                self.note(CONTESTS, event.won, event.attempt)
            case CrisisResolved():
                self._crisis(event.total, turns)
            case GameEnded():
                self.note(FALLS, event.destroyed)
                for measure, kind in _COUNTED.items():
                    self.note(measure, self.heard[kind])

    def _crisis(self, total: int, turns: int) -> None:
        if self.heard[CrisisResolved] == 1:
            self.note(FIRST_CRISIS, turns)
        for sign, outcome in _OUTCOMES.items():
            self.note(VERDICTS, sign == (total > 0) - (total < 0), outcome)
