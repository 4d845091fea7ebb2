"""What a table hands out. Each is a copy in plain JSON values, so changing one changes no game."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from kingdoms.engine.filling import fresh_texts, plain


@dataclass(frozen=True, slots=True, kw_only=True)
class GameInfo:
    """An installed game."""

    id: str
    title: str
    min_seats: int
    max_seats: int
    options_schema: dict[str, Any] = field(repr=False)
    """A JSON Schema of the options that `start` takes."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Offer:
    """Something that a seat may do now."""

    type: str
    label: str
    primary: bool
    """Whether it carries play forward."""
    help: str = field(repr=False)
    rule: str | None = field(repr=False)
    """Its number in the game's rule list, such as `K4.5`."""
    schema: dict[str, Any] = field(repr=False)
    """A JSON Schema of its fields, narrowed to what is legal now."""
    _stem: str = field(repr=False, compare=False)

    def fill(self, /, **fields: Any) -> dict[str, Any]:
        """An action for `Table.act`: these fields, and legal values for the others it needs."""
        needed = deepcopy(plain(self.schema, fresh_texts(self._stem)))
        return {"type": self.type, **needed, **fields}


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """All that one seat, or a spectator, may know of the game now."""

    finished: bool
    prompt: str
    """One line: what to do now, or whom play waits for."""
    waiting_on: list[str]
    state: dict[str, Any] = field(repr=False)
    """The game's own, as in the HTTP API."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """One line of the story."""

    kind: str
    text: str
    by: str | None = field(repr=False)
    """The seat whose deed or words these are, where the reader may know."""
    facts: dict[str, Any] = field(repr=False)
    """What happened, as values. Each kind has its own."""
