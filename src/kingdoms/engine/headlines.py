"""Learning which parts of an event's headline are players' texts.

The headline is written a second time, with a marker standing in for each text. What lies between
the markers is stored, so an old entry reads the same whatever later becomes of its event's class.
"""

import re
from collections.abc import Callable
from copy import deepcopy
from typing import TypeVar

from kingdoms.engine.finding import Found
from kingdoms.engine.quotes import restore
from kingdoms.engine.sources import Sourced, joined

E = TypeVar("E")

# No text can hold a lone surrogate, so none can pass for a marker.
_MARKER = re.compile("\ud800(\\d+)\ud801")


class _StandIn(Sourced):
    __slots__ = ("texts",)
    texts: list[str]

    def clipped(self, most: int) -> str:
        text = self.texts[int(self[1:-1])]
        assert isinstance(text, Sourced)
        return _stand_in(text.clipped(most), self.texts)


def _stand_in(text: str, texts: list[str]) -> _StandIn:
    marker = _StandIn(f"\ud800{len(texts)}\ud801")
    marker.source, marker.texts = "", texts
    texts.append(text)
    return marker


def quoting(write: Callable[[E], str], event: E, found: Found) -> str:
    """What `write` gives. It is a plain copy if it alters a text, or depends on what one says."""
    written = write(event)
    if not found or isinstance(written, Sourced):
        return written
    texts: list[str] = []
    marked = deepcopy(event)
    restore(marked, [(path, _stand_in(text, texts)) for path, text in found])
    try:
        pieces = _MARKER.split(write(marked))
        quoted = joined("", (texts[int(p)] if n % 2 else p for n, p in enumerate(pieces)))
    except (LookupError, ValueError):
        return written
    return quoted if quoted == written else written
