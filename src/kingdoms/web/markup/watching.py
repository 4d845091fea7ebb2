"""Noting what a template reads: which values, which fields of the view, and which offers."""

from dataclasses import dataclass, field
from typing import Any

from jinja2 import Environment
from jinja2.runtime import Context
from jinja2.utils import missing
from pydantic import BaseModel

from kingdoms.engine import Offered

Path = tuple[str, ...]
Reads = dict[Path, dict[str, int]]
"""The regions that have read each name, under the path of whatever holds it."""
WATCHER = "watcher_of_region"


class Offers:
    """By type. In a template, `offers.vote` is None when that is not offered."""

    __slots__ = ("by_type", "listed")

    def __init__(self, offers: list[Offered]) -> None:
        self.listed, self.by_type = offers, {offer.type: offer for offer in offers}

    def __getattr__(self, type_: str) -> Offered | None:
        if type_.startswith("_"):
            raise AttributeError(type_)
        return self.by_type.get(type_)

    __getitem__ = get = __getattr__

    def __contains__(self, type_: str) -> bool:
        return type_ in self.by_type

    def __len__(self) -> int:
        return len(self.by_type)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Offers) and self.by_type == other.by_type

    def values(self) -> list[Offered]:
        return list(self.by_type.values())


@dataclass(slots=True)
class Watcher:
    """For one drawing of one region."""

    values: dict[str, Any]
    reads: Reads
    region: int
    given: dict[str, object] = field(default_factory=dict)
    contexts: list[Context] = field(default_factory=list)

    def finish(self) -> None:
        """Break the cycles that a drawing leaves, or collecting them would cost a tenth as much."""
        for context in self.contexts:
            context.vars.clear()  # Its macros point back at it.
        self.contexts.clear()
        self.given.clear()

    def note(self, path: Path, name: str) -> None:
        names = self.reads.get(path) or self.reads.setdefault(path, {})
        names[name] = names.get(name, 0) | self.region

    def give(self, path: Path, name: str, value: object) -> object:
        """The view, its parts and the offers are watched in turn. All else is read whole."""
        in_view = path == ("view",) or (not path and name == "view")
        if in_view and BaseModel in type(value).__mro__:
            # If it is later missing, the region must be drawn again even if it read no field.
            self.note((*path, name), "__class__")
            return _Watched(value, (*path, name), self)
        if type(value) is Offers:
            return _WatchedOffers(value, (name,), self)
        self.note(path, name)
        return value


class _Watched:
    __slots__ = ("_given", "_path", "_watcher", "_whole")

    def __init__(self, whole: Any, path: Path, watcher: Watcher) -> None:
        self._whole, self._path, self._watcher = whole, path, watcher
        self._given: dict[str, Any] = {}

    def _all_of_it(self) -> Any:
        self._watcher.note(self._path[:-1], self._path[-1])
        return self._whole

    def __getitem__(self, name: str) -> Any:
        if name not in self._given:
            if callable(part := getattr(self._whole, name)):
                return getattr(self._all_of_it(), name)
            self._given[name] = self._watcher.give(self._path, name, part)
        return self._given[name]

    __getattr__ = __getitem__

    def __contains__(self, name: str) -> bool:
        return name in self._all_of_it()

    def __eq__(self, other: object) -> bool:
        return bool(self._all_of_it() == other)

    def __str__(self) -> str:
        return str(self._all_of_it())


class _WatchedOffers(_Watched):
    __slots__ = ()

    def __getitem__(self, name: str) -> Any:
        if name in {"get", "values"}:
            return self.__getitem__ if name == "get" else self._all_of_it().values
        self._watcher.note(self._path, name)
        return self._whole.by_type.get(name)

    def __contains__(self, name: str) -> bool:
        return self[name] is not None

    def __bool__(self) -> bool:
        return bool(self._all_of_it())


class _WatchingContext(Context):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._watcher: Watcher | None = self.parent.get(WATCHER)
        if self._watcher:
            self._watcher.contexts.append(self)

    def resolve_or_missing(self, key: str) -> Any:
        if key in self.vars:
            return self.vars[key]
        value, watcher = self.parent.get(key, missing), self._watcher
        if watcher is None or key not in watcher.values or watcher.values[key] is not value:
            return value
        if key not in watcher.given:
            watcher.given[key] = watcher.give((), key, value)
        return watcher.given[key]


class WatchingEnvironment(Environment):
    context_class = _WatchingContext

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Jinja tries an item only once an attribute has failed, which takes far longer."""
        try:
            if type(obj) in _READ_BY_ITEM and (type(obj) is not dict or attribute not in _OF_DICTS):
                return obj[attribute]
            return getattr(obj, attribute)
        except KeyError:
            if type(obj) is not dict:
                raise
            return self.undefined(obj=obj, name=attribute)
        except AttributeError:
            return super().getattr(obj, attribute)


_READ_BY_ITEM = {_Watched, _WatchedOffers, dict}
_OF_DICTS = frozenset(dir(dict))
