"""Drawing a region again only when something that it read has changed.

Drawing is most of what a move costs, and most moves leave most regions as they were. A template
is a pure function of what it reads, so we note its reads and compare them next time.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import repeat
from typing import Any

from jinja2 import Template
from markupsafe import Markup
from pydantic import BaseModel

from kingdoms.web.markup.watching import WATCHER, Offers, Path, Reads, Watcher

_MISSING = object()
# Pairs that were compared, by the newer one's id. A table's pages mostly compare the same pairs.
_COMPARED: dict[int, tuple[object, object, bool]] = {}
_MOST_PAIRS = 1000


def _equal(before: Any, now: Any) -> bool:
    if before is now:
        return True
    if (known := _COMPARED.get(id(now))) and known[0] is before:
        return known[2]
    if type(now) is list is type(before) and now:
        is_equal = len(before) == len(now) and all(map(_equal, before, now))
    elif type(now) is dict or BaseModel in type(now).__mro__:
        is_equal = before == now
    else:
        return bool(before == now)
    if len(_COMPARED) >= _MOST_PAIRS:
        _COMPARED.clear()
    _COMPARED[id(now)] = before, now, is_equal
    return is_equal


def draw(template: Template, values: dict[str, Any]) -> Markup:
    """`values` must include the globals, and is not copied."""
    try:
        pieces = template.root_render_func(template.new_context(values, shared=True))
        return Markup("".join(pieces).strip())
    except Exception:
        template.environment.handle_exception()  # So that the log names the template's line.


def _at(path: Path, values: dict[str, Any]) -> Any:
    found: Any = values[path[0]] if path else values
    for name in path[1:]:
        found = getattr(found, name, None)
    return found.by_type if type(found) is Offers else found


def _parts(whole: object, names: Iterable[str]) -> Iterator[object]:
    if type(whole) is dict:
        return map(whole.get, names)
    return map(getattr, repeat(whole), names, repeat(_MISSING))


@dataclass(slots=True)
class Regions:
    """What one page shows. A set of regions is a number, with one bit for each."""

    _templates: Mapping[str, Template] | None = None
    _values: dict[str, Any] = field(default_factory=dict)
    _reads: Reads = field(default_factory=dict)
    _hashes: dict[str, int] = field(default_factory=dict)
    """Of each region's HTML, which would itself take up more memory than the table does."""

    def last(self, name: str) -> object:
        """The value that the page was last drawn with."""
        return self._values.get(name)

    def redraw(
        self,
        templates: Mapping[str, Template],
        constants: Mapping[str, Any],
        values: dict[str, Any],
    ) -> dict[str, Markup]:
        """Returns the regions that now look different."""
        stale = self._outdated_by(values) if templates is self._templates else -1
        self._templates, self._values, changed = templates, values, {}
        if not stale:
            return {}
        for names in self._reads.values():
            for name in [name for name, regions in names.items() if regions & stale]:
                if rest := names.pop(name) & ~stale:
                    names[name] = rest
        scope = {**constants, **values}
        for number, (name, template) in enumerate(templates.items()):
            if stale >> number & 1:
                watcher = scope[WATCHER] = Watcher(values, self._reads, 1 << number)
                html = draw(template, scope)
                watcher.finish()
                if self._hashes.get(name) != hash(html):
                    changed[name], self._hashes[name] = html, hash(html)
        return changed

    def _outdated_by(self, values: dict[str, Any]) -> int:
        stale = 0
        for path, names in self._reads.items():
            before, now = _at(path, self._values), _at(path, values)
            # Whom a move leaves alone keeps the very same parts, and so all that is in them.
            if before is now or (len(path) == 2 and _equal(before, now)):
                continue
            were, are = _parts(before, names), _parts(now, names)
            for regions, was, new in zip(names.values(), were, are, strict=True):
                if was is not new and regions & ~stale and not _equal(was, new):
                    stale |= regions
        return stale
