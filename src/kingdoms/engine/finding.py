"""Finding the `Sourced` strings within a value."""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from datetime import date
from enum import Enum
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from kingdoms.engine.seats import Seat
from kingdoms.engine.sources import Sourced
from kingdoms.engine.steps import Stack

Path = tuple[str | int, ...]
Found = list[tuple[Path, Sourced]]
Parts = Callable[[Any], Iterable[tuple[Any, Any]]]

_OFTEN_EMPTY = {dict, list}
_NO_TEXT = (int, float, Enum, date, NoneType, set, frozenset)


def find(value: Any) -> Found:
    """The `Sourced` strings in nested models and collections, each with its path in JSON."""
    found: Found = []
    if parts := _PARTS[type(value)]:
        _find(value, parts, (), found)
    return found


def _find(value: Any, parts: Parts, path: Path, found: Found) -> None:
    for key, item in parts(value):
        if (kind := type(item)) is Sourced:
            found.append(((*path, key_in_json(key) if parts is dict.items else key), item))
        elif (inner := _PARTS[kind]) and (kind not in _OFTEN_EMPTY or item):
            _find(item, inner, (*path, key_in_json(key) if parts is dict.items else key), found)


class _PartsByType(dict[type, Parts | None]):
    """How to list the parts of a value that can hold a text. Most of a state is numbers."""

    def __missing__(self, kind: type) -> Parts | None:
        parts: Parts | None = None
        if fields := fields_of(kind):
            names = [name for name, declared in fields.items() if _can_hold_text(declared)]
            if names and issubclass(kind, tuple):
                parts = enumerate
            elif names:
                parts = _reader_of(names)
        elif issubclass(kind, dict):
            parts = dict.items
        elif issubclass(kind, list | tuple):
            parts = enumerate
        self[kind] = parts
        return parts


_PARTS = _PartsByType()


def _reader_of(names: list[str]) -> Parts:
    get = attrgetter(*names, names[0])  # With one name alone, it would give no tuple.
    return lambda value: zip(names, get(value), strict=False)


def fields_of(kind: type) -> dict[str, Any]:
    if issubclass(kind, BaseModel):
        return {name: field.annotation for name, field in kind.model_fields.items()}
    if issubclass(kind, Stack):
        return {"steps": list}
    if is_dataclass(kind):
        declared = get_type_hints(kind)
        return {field.name: declared[field.name] for field in fields(kind)}
    return get_type_hints(kind) if issubclass(kind, tuple) else {}


def _can_hold_text(declared: Any) -> bool:
    origin, within = get_origin(declared), get_args(declared)
    if origin is dict and within:
        return _can_hold_text(within[-1])
    if origin in {list, tuple, Union, UnionType} and within:
        return any(_can_hold_text(each) for each in within if each is not ...)
    if declared is Seat or origin is Literal:
        return False
    kind = origin or declared
    return not (isinstance(kind, type) and issubclass(kind, _NO_TEXT))


def key_in_json(key: object) -> str:
    if type(key) is str or type(key) is int:
        return str(key)
    written: str = next(iter(to_jsonable_python({key: None})))
    return written
