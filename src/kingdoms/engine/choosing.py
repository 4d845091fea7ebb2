"""Reading what someone typed for a name, a number or an option, and saying what would do."""

import json
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from kingdoms.engine.filling import choices_of
from kingdoms.engine.narrowing import Schema
from kingdoms.engine.refusals import Malformed
from kingdoms.engine.schemas import schema_of
from kingdoms.engine.text import listed

OptionsT = TypeVar("OptionsT", bound=BaseModel)


def one_of(kind: str, name: str, known: Iterable[str]) -> str:
    """`name`, if it is known. Otherwise a `Malformed` that suggests the nearest."""
    names = list(known)
    if name in names:
        return name
    typed = name.casefold()
    nearest = get_close_matches(typed, names, n=1) or [n for n in names if typed and typed in n]
    if nearest:
        advice = f"Did you mean {nearest[0]}?"
    else:
        advice = f"Choose from {listed(names, 'or')}." if names else "There are none."
    raise Malformed(f"There is no {kind} called {name!r}. {advice}")


def within(name: str, value: int, least: int, most: int | None = None) -> int:
    """`value`, if it is in range. Otherwise a `Malformed` that names the range."""
    if value < least or (most is not None and value > most):
        raise Malformed(f"{name} takes {_span(least, most)}, not {value}.")
    return value


def chosen_options(kind: type[OptionsT], options: Mapping[str, Any]) -> OptionsT:
    """A game's options from plain values. Raises `Malformed`, saying what each would take."""
    parts = schema_of(kind)["properties"]
    for name in options:
        one_of("option", name, parts)
    try:
        return kind.model_validate_json(to_json(options), strict=True)
    except PydanticSerializationError:
        raise Malformed("An option holds something other than plain text or numbers.") from None
    except ValidationError as error:
        wrong = Malformed.explaining(error)
        name = wrong.field or ""
        if name in options and (allowed := _takes(parts[name])):
            wrong.message = f"{name} takes {allowed}, not {options[name]!r}."
        raise wrong from None


def typed_options(kind: type[OptionsT], pairs: Iterable[str]) -> OptionsT:
    """A game's options from `name=value`, as typed on a command line. Raises `Malformed`."""
    parts, options = schema_of(kind)["properties"], {}
    for pair in pairs:
        typed, equals, value = pair.partition("=")
        name = one_of("option", typed.strip().replace("-", "_"), parts)
        if not equals:
            raise Malformed(f"Give {name} a value, as in {name}={parts[name].get('default', '…')}.")
        options[name] = value if parts[name].get("type") == "string" else _json_or_text(value)
    return chosen_options(kind, options)


def _json_or_text(value: str) -> Any:
    try:
        return json.loads(value)
    except (ValueError, RecursionError):
        return value


def _span(least: int, most: int | None) -> str:
    return f"a whole number from {least} {'up' if most is None else f'to {most}'}"


def _takes(part: Schema) -> str | None:
    if choices := choices_of(part):
        return listed(map(str, choices), "or")
    if part.get("type") == "integer" and "minimum" in part:
        return _span(part["minimum"], part.get("maximum"))
    return "true or false" if part.get("type") == "boolean" else None
