"""Drawing once what many readers are shown alike."""

from jinja2 import pass_context
from jinja2.runtime import Context, Macro
from pydantic_core import to_json

_MOST_KEPT = 4096
_MOST_WRITTEN = 64


class MacroCache:
    def __init__(self) -> None:
        self._html: dict[object, str] = {}
        self._written: dict[int, tuple[object, bytes]] = {}

    @pass_context
    def remembered(self, context: Context, macro: Macro, *given: object) -> str:
        """The macro must use only what it is given."""
        # An imported macro lives for good, but a template makes its own anew for each drawing.
        name = macro.name
        is_own = (context.vars.get(name) or context.parent.get(name)) is macro
        which = (context.name, name) if is_own else macro
        values = [self._as_json(each) if each.__hash__ is None else each for each in given]
        key = which, *values, *map(type, given)
        if (html := self._html.get(key)) is None:
            if len(self._html) >= _MOST_KEPT:
                self._html.clear()
            html = self._html[key] = macro(*given)
        return html

    def _as_json(self, value: object) -> bytes:
        """A table's pages are drawn one after another, mostly from the very same objects."""
        if (known := self._written.get(id(value))) is None:
            if len(self._written) >= _MOST_WRITTEN:
                self._written.clear()
            known = self._written[id(value)] = value, to_json(value)
        return known[1]
