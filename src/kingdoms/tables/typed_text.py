"""Finding a player's text among all that a table has stored, and swapping it for another."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json

from kingdoms.engine import Game, clipped
from kingdoms.engine.schemas import schema_of

DISTINCTIVE = 12
"""A shorter text could be part of anything, so a copy counts only where it stands whole."""
_LIKE_AN_ID = re.compile(r"[a-z0-9_.:-]+|\S*\d\S*|.{1,2}|[A-Z]+")


@cache
def _text_fields(action: type[BaseModel]) -> dict[str, bytes]:
    parts = {name: to_json(part) for name, part in schema_of(action)["properties"].items()}
    return {name: part for name, part in parts.items() if b"maxLength" in part}


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)


def typed_in(game: Game[Any, Any], move: Mapping[str, Any]) -> list[str]:
    """What was typed in a game's move, as against picked from a list."""
    action = game.repertoire.actions.get(move["type"])
    return [
        text
        for name, schema in (_text_fields(action) if action else {}).items()
        for text in _strings(move.get(name))
        if text.strip() and to_json(text) not in schema
    ]


def needle(text: str) -> str:
    """How a text begins in stored JSON, in a label as well as in full."""
    return to_json(text.split()[0][:40]).decode()[1:-1]


@dataclass(frozen=True)
class Swap:
    old: str
    new: str
    spared: Iterable[str] = ()
    """What other players typed, which stays as it is even where it holds `old`."""

    @property
    def is_like_an_id(self) -> bool:
        """Such a text cannot be told from a game's own values: a Role, a step, a card, a seat."""
        return bool(_LIKE_AN_ID.fullmatch(self.old))

    @cached_property
    def _swaps(self) -> dict[str, str]:
        # A label quotes only the start of a long text.
        kept = {form: form for text in self.spared for form in (text, clipped(text))}
        return {clipped(self.old): clipped(self.new), self.old: self.new} | kept

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        texts = "|".join(map(re.escape, sorted(self._swaps, key=len, reverse=True)))
        return re.compile(texts if len(self.old) >= DISTINCTIVE else rf"(?<!\w)(?:{texts})(?!\w)")

    def within(self, text: str) -> str:
        return self._pattern.sub(lambda found: self._swaps[found[0]], text)

    def _stands_out_in(self, text: str) -> bool:
        return text == self.old or len(self.old) >= DISTINCTIVE or f"“{self.old}”" in text

    def through(self, value: Any, anywhere: bool = False) -> Any:
        """In every string of a JSON value. With `anywhere`, a short text is sought inside too."""
        match value:
            case dict():
                return {key: self.through(inner, anywhere) for key, inner in value.items()}
            case list():
                return [self.through(inner, anywhere) for inner in value]
            case str() if anywhere or self._stands_out_in(value):
                return self.within(value)
        return value
