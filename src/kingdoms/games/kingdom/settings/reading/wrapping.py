"""Joining lines that a PDF or an editor wrapped, as far as their layout shows how."""

import re
from dataclasses import dataclass
from itertools import pairwise

from kingdoms.games.kingdom.settings.reading.doubts import Doubt
from kingdoms.games.kingdom.settings.reading.hyphens import Hyphens
from kingdoms.games.kingdom.settings.reading.lines import Line
from kingdoms.games.kingdom.settings.reading.margin import SLIGHT, margin_of
from kingdoms.games.kingdom.settings.reading.parting import SURE, Piece, odds_of_opening
from kingdoms.games.kingdom.settings.reading.sections import Part
from kingdoms.games.kingdom.settings.reading.sentences import is_advice, is_aside, is_finished
from kingdoms.games.kingdom.settings.reading.style import words_in_mid_sentence
from kingdoms.games.kingdom.settings.setting import Section

_NARROWEST, _WIDEST = 20, 135
_PROSE = {Section.INTRODUCTION, Section.NAMES, Section.NOTES}


@dataclass(frozen=True, slots=True)
class Paragraph:
    first: Line
    text: str


class Wrapping:
    """How one file was wrapped, learnt from the lines that plainly break off in mid-sentence."""

    def __init__(self, parts: list[Part]) -> None:
        lines = [line for part in parts for line in part.lines]
        broken = [pair for part in parts for pair in _broken(part.lines)]
        self.margin = margin_of(lines, broken)
        lists = [part.lines for part in parts if part.section not in _PROSE]
        self.indents_within = {below.indent for each in lists for _, below in _broken(each)}
        self.hyphens = Hyphens(lines, broken)
        self.mid_sentence = words_in_mid_sentence(lines) if self.margin else set()

    def paragraphs(
        self, section: Section, lines: list[Line], doubts: list[Doubt]
    ) -> list[Paragraph]:
        # Where something marks each beginning, an unmarked line under a full one carries on.
        indent = None if section in _PROSE else self._indent_of_entries(lines)
        marked = section in _PROSE or is_bulleted(lines) or indent is not None
        marked = marked or (section is not Section.CROSSROADS and self._gaps_part_entries(lines))
        lenient = marked or _has_stops(lines)
        groups: list[list[Line]] = []
        fullness: list[float] = []
        unclosed = False
        for line in lines:
            joins, full = bool(groups) and _carries_on(groups[-1], line, unclosed), 0.0
            if joins is None:
                first, above = groups[-1][0], groups[-1][-1]
                full = 0 if line.indent == indent else self._fullness(above, line, lenient=lenient)
                joins = full > 0 and (marked or (first.after_gap and is_advice(first.text)))
            if joins:
                groups[-1].append(line)
            else:
                groups.append([line])
                fullness.append(full)
                unclosed = False
            if "[" in line.text or "]" in line.text:
                unclosed = line.text.rfind("[") > line.text.rfind("]")
        if any(fullness):
            groups = self._guess(section, groups, fullness, doubts)
        return [Paragraph(group[0], self.hyphens.joined(group)) for group in groups]

    def _fullness(self, above: Line, below: Line, *, lenient: bool = False) -> float:
        """With `lenient`, a sentence may break off a little short of the margin."""
        if not self.margin:
            return 0
        broke_off = lenient and not is_finished(above.text) and self.margin.is_near(above, below)
        return max(self.margin.fullness(above, below), SLIGHT * broke_off)

    def _after_short_lines(self, lines: list[Line]) -> list[Line]:
        return [b for a, b in pairwise(lines) if is_finished(a.text) and self._fullness(a, b) < 0.5]

    def _gaps_part_entries(self, lines: list[Line]) -> bool:
        openings = self._after_short_lines(lines)
        return len(openings) > 2 and all(line.after_gap for line in openings)

    def _indent_of_entries(self, lines: list[Line]) -> int | None:
        """If it sets their first lines apart, as it may when a PDF's bullets are lost."""
        within = {below.indent for _, below in _broken(lines)} or self.indents_within
        opening = {line.indent for line in lines[:1] + self._after_short_lines(lines)}
        apart = within and len(opening) == 1 and not within & opening
        return lines[0].indent if apart and not is_bulleted(lines) else None

    def _guess(
        self, section: Section, groups: list[list[Line]], fullness: list[float], doubts: list[Doubt]
    ) -> list[list[Line]]:
        pieces = list(map(Piece, map(self.hyphens.joined, groups), fullness))
        entries: list[list[Line]] = []
        for group, odds in zip(
            groups, odds_of_opening(section, pieces, self.mid_sentence), strict=True
        ):
            if odds > 0:
                entries.append([])
            entries[-1] += group
            if abs(odds) < SURE:
                doubts.append(_doubt(group[0], opens=odds > 0))
        return entries


def _doubt(line: Line, *, opens: bool) -> Doubt:
    if opens:
        message, mend = "This is read as a new entry. If it is not, indent it.", "  "
    else:
        message = "This is read as part of the entry above. If it is not, put a blank line first."
        mend = "\n"
    return Doubt(line=line.number, message=message, text=line.text, mend=mend)


def _carries_on(group: list[Line], line: Line, unclosed: bool) -> bool | None:
    """None if that depends on whether the line above was full."""
    first, above = group[0], group[-1]
    finished = is_finished(above.text)
    if line.bulleted or line.marked_as_heading or above.marked_as_heading:
        return False
    if unclosed and "[" not in line.text.partition("]")[0] and re.search(r"[|\]]", line.text):
        return True
    if not finished and line.text[0].islower() and not first.text[0].islower():
        return True
    if line.after_gap:
        return False
    if line.indent > first.indent + (not first.bulleted) or above.text[-1] in ",|":
        return True
    if not finished and first.bulleted and above.width >= 2 * _NARROWEST:
        return True
    return False if finished and is_aside(line.text) else None


def _has_stops(lines: list[Line]) -> bool:
    """Some lists, such as wishes, are written without full stops."""
    return sum(is_finished(line.text) for line in lines) * 5 > len(lines)


def _broken(lines: list[Line]) -> list[tuple[Line, Line]]:
    """Pairs of lines that plainly part in mid-sentence."""
    stops = _has_stops(lines)
    return [
        (above, below)
        for above, below in pairwise(lines)
        if not (is_finished(above.text) or below.bulleted or below.after_gap)
        and _NARROWEST <= above.width <= _WIDEST
        and (below.text[0].islower() or above.text.isupper())
        and (stops or (lines[0].text[0].isupper() and not above.text.isupper()))
    ]


def is_bulleted(lines: list[Line]) -> bool:
    """Whether this list's writer uses bullets, allowing for some that were lost."""
    starts = [b for a, b in pairwise(lines) if b.bulleted or is_finished(a.text)] + lines[:1]
    return sum(line.bulleted for line in starts) * 3 >= len(starts) > 0
