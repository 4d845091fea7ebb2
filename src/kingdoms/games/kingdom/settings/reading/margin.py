"""Where a file's right margin was, and so whether a line ended because it had to."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from string import ascii_uppercase

from kingdoms.games.kingdom.settings.reading.lines import Line

SLIGHT = 0.005

_GLYPHS = {
    glyph: width
    for width, glyphs in {
        1.2: "aceksvxyz?",
        1.5: ascii_uppercase,
        1.9: "mwMW—…",
        0.75: "frtI-()[]!",
        0.6: "ijl .,:;'‘’|",
    }.items()
    for glyph in glyphs
}
"""Against the average letter of English. Text faces, with serifs or without, differ little."""
_OTHER_GLYPH = 1.3


def _in_print(text: str) -> float:
    return sum(_GLYPHS.get(glyph, _OTHER_GLYPH) for glyph in text)


def _width(line: Line, ruler: Callable[[str], float]) -> float:
    return ruler(line.text) + line.width - len(line.text)


def _with_next_word(above: Line, below: Line, ruler: Callable[[str], float]) -> float:
    return _width(above, ruler) + ruler(" " + below.text.partition(" ")[0])


@dataclass(frozen=True, slots=True)
class Margin:
    ruler: Callable[[str], float]
    place: float
    blur: float
    """How far from `place` a line must end before we can tell which side it is on."""

    def fullness(self, above: Line, below: Line) -> float:
        """The chance that the next word would not have fitted. One that is slight is 0."""
        over = _with_next_word(above, below, self.ruler) - self.place
        chance = (1 + math.tanh(over / self.blur)) / 2
        return chance if chance > SLIGHT else 0

    def is_near(self, above: Line, below: Line) -> bool:
        """Allows for bold type, or a narrower column."""
        return _with_next_word(above, below, self.ruler) > self.place * 0.8


def margin_of(lines: list[Line], broken: list[tuple[Line, Line]]) -> Margin | None:
    """`broken` are pairs of lines that part in mid-sentence. None if the file is not wrapped."""
    if len(broken) < 2:
        return None
    # An editor counts letters, and a PDF measures them.
    typed, printed = _fitted(lines, broken, len), _fitted(lines, broken, _in_print)
    margin = typed if typed.blur <= printed.blur else printed
    too_wide = sum(_width(line, margin.ruler) > margin.place * 1.3 for line in lines)
    return None if too_wide > len(broken) / 2 else margin


def _fitted(
    lines: list[Line], broken: list[tuple[Line, Line]], ruler: Callable[[str], float]
) -> Margin:
    """The margin is beyond all that fitted, and short of all that did not."""
    # A line may have been indented by hand, to join it to the one above.
    untouched = lines[:1] + [b for a, b in pairwise(lines) if b.indent <= a.indent]
    fitted = sorted((_width(line, ruler) for line in untouched), reverse=True)
    spilt = sorted(_with_next_word(*pair, ruler) for pair in broken)
    bounds = list(zip(fitted, spilt, strict=False))
    misfits = sum(low >= high for low, high in bounds)
    low, high = bounds[min(misfits, len(bounds) - 1)]
    place, unknown = (low + high) / 2, abs(high - low)
    if ruler is len and not misfits:
        return Margin(ruler, place, max(unknown - 1, 0.1))
    return Margin(ruler, place, unknown + place * (0.018 + 0.15 * misfits / len(spilt)))
