"""Taking `Sourced` strings out of a value before it is stored, and putting them back.

Each leaves an empty string behind, and a quote that says where it was and what its source is.
Quotes lie beside the value and not within it, so nothing that a player sends can pass for one.
"""

from collections.abc import Collection, Iterable, Mapping
from functools import reduce, wraps
from operator import getitem
from typing import Any, get_args

from kingdoms.engine.finding import Found, Path, fields_of, find, key_in_json
from kingdoms.engine.sources import Source, resolve, sourced

Quote = tuple[Path, Source]
_COLLECTIONS = dict, list


def detach(plain: Any, found: Found) -> list[Quote]:
    """Blank the strings that were `found` in a value, in its JSON form `plain`."""
    quotes = []
    for path, text in found:
        try:
            if (holder := reduce(getitem, path[:-1], plain))[path[-1]] == text:
                holder[path[-1]] = ""
                quotes.append((path, text.source))
        except (LookupError, TypeError):
            continue  # A serializer has reshaped the field. What it wrote is a plain copy.
    return quotes


def attach(
    plain: Any, quotes: Iterable[Quote], texts: Mapping[str, str], names: Mapping[str, str] = {}
) -> Found:
    """The reverse of `detach`, with the texts as they are now."""
    found = [(path, sourced(resolve(source, texts, names), source)) for path, source in quotes]
    for path, text in found:
        reduce(getitem, path[:-1], plain)[path[-1]] = text
    return found


def restore(checked: object, found: Iterable[tuple[Path, str]]) -> None:
    """Put strings back into a model, since pydantic makes a plain copy of each that it checks."""
    for path, text in found:
        try:
            _replaced(checked, path, 0, text)
        except (LookupError, AttributeError, TypeError):
            continue  # A validator has reshaped the field. What it made is a plain copy.


def _replaced(node: Any, path: Path, depth: int, text: str) -> Any:
    """The same node, unless it is a tuple."""
    key: Any = path[depth]
    depth += 1
    if isinstance(node, tuple):
        items = _replaced(list(node), path, depth - 1, text)
        return tuple(items) if type(node) is tuple else type(node)(*items)
    if isinstance(node, _COLLECTIONS):
        if type(node) is not list and key not in node:
            key = _key_written_as(key, node)
        node[key] = text if depth == len(path) else _replaced(node[key], path, depth, text)
    else:
        inner = getattr(node, key)
        new = text if depth == len(path) else _replaced(inner, path, depth, text)
        if new is not inner:
            object.__setattr__(node, key, new)
    return node


def _key_written_as(written: str, keys: Collection[Any]) -> object:
    if written.isdigit() and int(written) in keys:
        return int(written)
    return {key_in_json(each): each for each in keys}[written]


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
