"""What a lesson's script is written with: docs/new-game.md. `tutor.py` runs one."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self

from kingdoms.engine.bots import Bot, FromSeat, Move, ViewT
from kingdoms.engine.filling import fresh_texts, plain
from kingdoms.engine.seats import Seat

if TYPE_CHECKING:
    from kingdoms.engine.match import Match


class Seen(FromSeat[ViewT]):
    """All that a script may go by: one seat's view and offers, and the learner's choices so far."""

    def __init__(self, match: "Match", seat: Seat, chosen: Collection[str]) -> None:
        super().__init__(match, seat)
        self.seat, self._chosen = seat, chosen

    def choices(self, action: str, field: str) -> list[Any]:
        """The values that an offer lists for one of its fields, if it is offered."""
        offer = self.offer(action)
        return Bot.choices(offer, field) if offer else []

    def chose(self, choice: "Choice") -> bool:
        """Whether the learner has made just this move, and not one in their own words."""
        return choice.label in self._chosen


Condition = Callable[[Seen[Any]], object]
Wording = str | Callable[[Seen[Any]], str]


def worked_out(value: Any, seen: Seen[Any]) -> Any:
    return value(seen) if callable(value) else value


def by_choice(values: Mapping["Choice", Any], otherwise: Any) -> Callable[[Seen[Any]], Any]:
    """The value for the first of these choices that the learner has made."""

    def pick(seen: Seen[Any]) -> Any:
        return worked_out(next((v for c, v in values.items() if seen.chose(c)), otherwise), seen)

    return pick


class _Conditional:
    conditions: tuple[Condition, ...] = ()
    cues: tuple[Condition, ...] = ()

    def when(self, condition: Condition) -> Self:
        """The same, but passed over if this does not hold."""
        narrower = copy(self)
        narrower.conditions = (*self.conditions, condition)
        return narrower

    def once(self, cue: Condition) -> Self:
        """The same, but waiting until this holds, just as a move waits until it is offered."""
        narrower = copy(self)
        narrower.cues = (*self.cues, cue)
        return narrower

    def applies(self, seen: Seen[Any]) -> bool:
        return all(condition(seen) for condition in self.conditions)

    def is_due(self, seen: Seen[Any]) -> bool:
        return self.applies(seen) and all(cue(seen) for cue in self.cues)


class _ScriptedMove(_Conditional):
    """A field's value may be a function of `Seen`. Required fields left out get their defaults."""

    def __init__(self, action: str, fields: Mapping[str, Any]) -> None:
        self.action, self.fields = action, fields

    def move(self, seen: Seen[Any]) -> Move | None:
        """None if it is not offered, or not due."""
        offer = seen.offer(self.action)
        if offer is None or not self.is_due(seen):
            return None
        given = {name: worked_out(value, seen) for name, value in self.fields.items()}
        return {"type": self.action, **plain(offer.schema, fresh_texts()), **given}


class Play(_ScriptedMove):
    """A move that the script makes: a companion's, or a chore that the learner is spared."""

    def __init__(self, seat: Seat, action: str, /, **fields: Any) -> None:
        super().__init__(action, fields)
        self.seat = seat

    def __repr__(self) -> str:
        return f"Play({self.seat}, {self.action})"


class Choice(_ScriptedMove):
    """A move that the learner may make as it is written. Its label is unique in its lesson."""

    def __init__(self, label: str, action: str, /, **fields: Any) -> None:
        super().__init__(action, fields)
        self.label = label


class Guide(_Conditional):
    """One step. It waits for a move of the same type as any of its choices, or else for Next.

    `text` may use **bold**. `points` is a CSS selector, by default the controls for those moves.
    """

    def __init__(self, text: Wording, *choices: Choice, points: Wording = "") -> None:
        self.text, self.choices, self.points = text, choices, points

    def __repr__(self) -> str:
        return f"Guide({', '.join(each.label for each in self.choices) or self.text})"


@dataclass(frozen=True, kw_only=True)
class Lesson:
    id: str
    title: str
    players: Mapping[Seat, str]
    """Names, for `s1`, `s2` and so on. The first starts the game, as its host would."""
    learner: Seat
    script: Sequence[Play | Guide] = ()
    """With none, it simply begins a game for one, which is never cleared away."""
    ending: Wording = ""
    options: Mapping[str, Any] = field(default_factory=dict)
    seed: str | None = None
    """With one, every learner gets the same dice and cards."""
    answers: Sequence[Play] = ()
    """Made as soon as they are offered, unless the script's next `Play` is."""
    meanwhile: Sequence[Play | Guide] = ()
    """The first that is offered is taken whenever the script's next line is not."""
