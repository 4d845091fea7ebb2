"""Finding a player's text among all that a table has stored, and swapping it for another."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic_core import to_json

from kingdoms.engine import Event, Game, Step, clipped
from kingdoms.engine.schemas import schema_of
from kingdoms.engine.steps import family

DISTINCTIVE = 12
"""A shorter text in everyday words could be part of anything."""
_WORD = re.compile(r"[^\W\d_]+")
_LIKE_AN_ID = re.compile(r"[a-z]{0,3}[-:]?\d+|\d+:\w+|.{1,3}")


@cache
def _text_fields(action: type[BaseModel]) -> dict[str, bytes]:
    parts = {name: to_json(part) for name, part in schema_of(action)["properties"].items()}
    return {name: part for name, part in parts.items() if b"maxLength" in part}


def strings_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from strings_in(inner)


def typed_in(game: Game[Any, Any], move: Mapping[str, Any]) -> list[str]:
    """What was typed in a game's move, as against picked from a list."""
    action = game.repertoire.actions.get(move["type"])
    return [
        text
        for name, schema in (_text_fields(action) if action else {}).items()
        for text in strings_in(move.get(name))
        if text.strip() and to_json(text) not in schema
    ]


def picked_in(game: Game[Any, Any], move: Mapping[str, Any]) -> set[str]:
    return set(strings_in(dict(move))) - set(typed_in(game, move))


@cache
def text_field_names(game: Game[Any, Any]) -> frozenset[str]:
    return frozenset(name for action in game.actions for name in _text_fields(action))


@cache
def _vocabulary(game: Game[Any, Any]) -> frozenset[str]:
    models: list[type[BaseModel]] = [game.options_type, *game.actions]
    choices = _choices_in([TypeAdapter(game.state_type).json_schema(), *map(schema_of, models)])
    return frozenset([*family(Step), *game.repertoire.actions, *choices])


def _choices_in(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from strings_in([schema.get(key) for key in ("enum", "const", "default")])
        schema = list(schema.values())
    if isinstance(schema, list):
        for inner in schema:
            yield from _choices_in(inner)


def could_be_the_games_own(game: Game[Any, Any], text: str) -> bool:
    """Such as a Role, a step, a card or a seat."""
    return text in _vocabulary(game) or bool(_LIKE_AN_ID.fullmatch(text))


@cache
def _everyday_words(game: Game[Any, Any]) -> frozenset[str]:
    """The words in which the table itself speaks."""
    sentences = [getattr(event, "says", "") for event in family(Event).values()]
    sentences += [action.help for action in game.actions]
    return frozenset(_WORD.findall(" ".join([*sentences, *_vocabulary(game)]).lower()))


def is_distinctive(game: Game[Any, Any], text: str) -> bool:
    """Whether it is sure to be the player's, even in the middle of another text."""
    words = set(_WORD.findall(text.lower()))
    return len(text) >= DISTINCTIVE or (len(text) > 3 and not words <= _everyday_words(game))


def needle(text: str) -> str:
    """How a text begins in stored JSON, in a label as well as in full."""
    return to_json(text.split()[0][:40]).decode()[1:-1]


@dataclass(frozen=True)
class Swap:
    old: str
    new: str
    spared: Iterable[str] = ()
    """What other players typed, which stays as it is even where it holds `old`."""
    distinctive: bool = False
    """If not, a copy counts only where it stands whole, or between quotation marks."""
    only_under: frozenset[str] | None = None
    """For a text that the game might also use: the names of the fields that hold typed text."""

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
        return text == self.old or self.distinctive or f"“{self.old}”" in text

    def through(self, value: Any, anywhere: bool = False, under: str = "") -> Any:
        """In every string of a JSON value. With `anywhere`, a short text is sought inside too."""
        match value:
            case dict():
                return {key: self.through(inner, anywhere, key) for key, inner in value.items()}
            case list():
                return [self.through(inner, anywhere, under) for inner in value]
            case str() if anywhere or (self._may_lie(under, value) and self._stands_out_in(value)):
                return self.within(value)
        return value

    def _may_lie(self, under: str, text: str) -> bool:
        return self.only_under is None or under in self.only_under or f"“{self.old}”" in text
