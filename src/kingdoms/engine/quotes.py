"""Taking `Sourced` strings out of a value before it is stored, and putting them back.

Each leaves an empty string behind, and a quote that says where it was and what its source is.
Quotes lie beside the value and not within it, so nothing that a player sends can pass for one.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import reduce, wraps
from operator import getitem
from typing import Any, get_args

from kingdoms.engine.finding import Found, Path, fields_of, find, key_in_json
from kingdoms.engine.sources import Source, resolve, sourced

Quote = tuple[Path, Source]


def detach(plain: Any, found: Found) -> list[Quote]:
    """Blank the strings that were `found` in a value, in its JSON form `plain`."""
    quotes = []
    for path, text in found:
        # A serializer may have reshaped the field. What it wrote is a plain copy.
        with suppress(LookupError, TypeError):
            if (holder := reduce(getitem, path[:-1], plain))[path[-1]] == text:
                holder[path[-1]] = ""
                quotes.append((path, text.source))
    return quotes


def attach(
    plain: Any, quotes: Iterable[Quote], texts: Mapping[str, str], names: Mapping[str, str] = {}
) -> Found:
    """The reverse of `detach`, with the texts as they are now."""
    found = [(path, sourced(resolve(source, texts, names), source)) for path, source in quotes]
    for path, text in found:
        _set(plain, path, text)
    return found


def _set(plain: Any, path: Path, text: str) -> None:
    for key in path[:-1]:
        plain = plain[key]
    plain[path[-1]] = text


def restore(checked: object, found: Iterable[tuple[Path, str]]) -> None:
    """Put strings back into a model, since pydantic makes a plain copy of each that it checks."""
    for path, text in found:
        # A validator may have reshaped the field. What it made is a plain copy.
        with suppress(LookupError, AttributeError, TypeError):
            _replaced(checked, path, text)


def _replaced(node: Any, path: Path, text: str) -> Any:
    if not path:
        return text
    key, rest = path[0], path[1:]
    if isinstance(node, dict):
        key = key if key in node else {key_in_json(each): each for each in node}[str(key)]
        node[key] = _replaced(node[key], rest, text)
    elif isinstance(node, list):
        node[int(key)] = _replaced(node[int(key)], rest, text)
    elif isinstance(node, tuple):
        items = _replaced(list(node), path, text)
        return tuple(items) if type(node) is tuple else type(node)(*items)
    else:
        inner = getattr(node, str(key))
        if (replaced := _replaced(inner, rest, text)) is not inner:
            object.__setattr__(node, str(key), replaced)
    return node


_keeping: set[type] = set()


def keep_sources(kind: Any) -> None:
    """Have a model, and every model that its fields can hold, keep the strings that it is given.

    This is why a game can declare a plain `str`, in any class, and still store a player's text.
    """
    for argument in get_args(kind):
        keep_sources(argument)
    if not isinstance(kind, type) or kind in _keeping:
        return
    _keeping.add(kind)
    if hasattr(kind, "__pydantic_validator__"):
        _restore_after_init(kind)
    for declared in fields_of(kind).values():
        keep_sources(declared)


def _restore_after_init(kind: Any) -> None:
    check = getattr(kind.__init__, "checks_only", kind.__init__)

    @wraps(check)
    def check_and_restore(self: object, /, *values: object, **given: object) -> None:
        check(self, *values, **given)
        restore(self, find(given))

    check_and_restore.checks_only = check  # type: ignore[attr-defined]
    kind.__init__ = check_and_restore
