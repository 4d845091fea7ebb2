"""Joining lines that a PDF or an editor wrapped."""

import re
from dataclasses import dataclass
from itertools import pairwise

from kingdoms.games.kingdom.settings.reading.doubts import Doubt
from kingdoms.games.kingdom.settings.reading.lines import SOFT_HYPHEN, Line

_NARROWEST, _WIDEST = 20, 135
_WORD = re.compile(r"[^\W\d_]+")
# An entry names its subject. A sentence that leans on the one before belongs with it.
_LEANS_BACK = re.compile(
    r"(?:he|she|they|it|his|her|their|its|that|those|and|but|or|so|yet|now|also|otherwise|where"
    r"|there|nobody|you|is|are|was|do|does|did|can|could|should|will|would|who|what|why|how)\b",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"(?:you (?:can|could|may|might) (?:also|use|add|pick)|feel free|this (?:list|section)"
    r"|(?:many|most|some|all|any|none|each) of (?:these|the above)"
    r"|(?:pick|choose) (?:one|two|three|any))\b",
    re.IGNORECASE,
)
_SUBJECT = re.compile(r"(?:[^\s.?!]+ ){0,4}[^\s.?!]+[.,?] \S")
_QUESTION = re.compile(r"[^.?!]*\?")
_ENDINGS = re.compile(r"(?:ing|ed|ers?|ly|[ts]ions?|ments?|ness|ity|ies|ous|ful|[ai]ble|[ae]nce)")


@dataclass(frozen=True, slots=True)
class Paragraph:
    first: Line
    text: str


def _finished(line: Line) -> bool:
    return line.text.rstrip("\"'”’)")[-1:] in ".?!…]"


def is_aside(text: str) -> bool:
    """Whether this speaks of the list that it stands in, as no entry does."""
    return bool(_ASIDE.match(text))


def _with_next_word(above: Line, below: Line) -> int:
    return above.width + 1 + len(below.text.partition(" ")[0])


class Wrapping:
    """How one file was wrapped, learnt from the lines that plainly break off in mid-sentence."""

    def __init__(self, lines: list[Line]) -> None:
        broken = [
            (above, below)
            for above, below in pairwise(lines)
            if not (_finished(above) or below.bulleted or below.after_gap)
            and _NARROWEST <= above.width <= _WIDEST
            and (below.text[0].islower() or above.text.isupper())
        ]
        widths = sorted(above.width for above, _ in broken)
        self.margin = widths[len(widths) * 9 // 10] if len(widths) > 1 else None
        if self.margin and sum(line.width > self.margin * 1.3 for line in lines) > len(widths) / 2:
            self.margin = None
        # An editor counts letters, so its margin is exact. A PDF's letters vary in width.
        widest = max(line.width for line in lines)
        self.exact = len(broken) > 4 and (
            sum(_with_next_word(*pair) > widest for pair in broken) > len(broken) * 0.7
        )
        self.margin = widest if self.exact and self.margin else self.margin
        self.words = {
            word.lower()
            for above, line in pairwise(lines)
            for word in _WORD.findall(line.text)[above.text[-1] == "-" :]
        }
        self.splits_words = any(self._is_one_word(a.text, b.text) for a, b in broken)

    def paragraphs(
        self, lines: list[Line], doubts: list[Doubt], *, prose: bool, asking: bool
    ) -> list[Paragraph]:
        """With `asking`, each entry opens with a question."""
        # Where bullets or blank lines mark each beginning, a line without one carries on.
        marked = is_bulleted(lines) or self._gaps_part_entries(lines)
        habit = self._habit(lines, asking)
        groups: list[list[Line]] = []
        unclosed = False
        for place, line in enumerate(lines):
            joins = bool(groups) and self._carries_on(groups[-1], line, unclosed)
            if joins is None:
                ahead = lines[place : place + 3]
                is_entry = not is_aside(line.text)
                joins = prose or (is_entry and (marked or self._guess(ahead, habit, doubts)))
            if joins:
                groups[-1].append(line)
            else:
                groups.append([line])
                unclosed = False
            if "[" in line.text or "]" in line.text:
                unclosed = line.text.rfind("[") > line.text.rfind("]")
        return [Paragraph(group[0], self._joined(group)) for group in groups]

    def _gaps_part_entries(self, lines: list[Line]) -> bool:
        after_short = [b for a, b in pairwise(lines) if _finished(a) and not self._full(a, b)]
        return len(after_short) > 2 and all(line.after_gap for line in after_short)

    def _carries_on(self, group: list[Line], line: Line, unclosed: bool) -> bool | None:
        """None when a sentence ends at the margin, and the next may or may not be a new entry."""
        first, above = group[0], group[-1]
        if line.bulleted or line.marked_as_heading or above.marked_as_heading:
            return False
        if unclosed and "[" not in line.text.partition("]")[0] and re.search(r"[|\]]", line.text):
            return True
        if not _finished(above) and line.text[0].islower() and not first.text[0].islower():
            return True
        if line.after_gap:
            return False
        if line.indent > first.indent + (not first.bulleted) or above.text[-1] in ",|":
            return True
        if _finished(above):
            trails_off = above.text.endswith(("...", "…")) and line.text[0].islower()
            return self._full(above, line) and (trails_off or None)
        return self._full(above, line) or (first.bulleted and above.width >= 2 * _NARROWEST)

    def _habit(self, lines: list[Line], asking: bool) -> re.Pattern[str] | None:
        """How this list's entries open, if they mostly open alike."""
        if asking:
            return _QUESTION
        openings = [b for a, b in pairwise(lines) if _finished(a) and not self._full(a, b)]
        named = [bool(_SUBJECT.match(line.text)) for line in (*lines[:1], *openings)]
        return _SUBJECT if sum(named) * 2 > len(named) else None

    def _guess(self, ahead: list[Line], habit: re.Pattern[str] | None, doubts: list[Doubt]) -> bool:
        """Whether the first of these lines carries on the entry above."""
        line, text = ahead[0], " ".join(each.text for each in ahead)
        joins = bool(_LEANS_BACK.match(text) or (habit and not habit.match(text)))
        joins &= "[" not in line.text
        how = "part of the entry above" if joins else "a new entry"
        message = f"This is read as {how}. Bullets would leave no doubt."
        doubts.append(Doubt(line=line.number, message=message, text=line.text))
        return joins

    def _full(self, above: Line, below: Line) -> bool:
        """Whether the next word would not have fitted."""
        if self.margin is None:
            return False
        if not _finished(above) and not below.text[0].islower():
            slack = 0.8
        else:
            slack = 1 if self.exact else 0.95 if _finished(above) else 0.8
        return _with_next_word(above, below) > self.margin * slack

    def _joined(self, group: list[Line]) -> str:
        pieces = []
        for above, below in pairwise(line.text for line in group):
            if above[-1] == SOFT_HYPHEN or self._was_split(above, below):
                pieces.append(above[:-1])
            elif above[-1] in "-–—" and above[-2:-1].isalnum():
                pieces.append(above)
            else:
                pieces.append(f"{above} ")
        return "".join([*pieces, group[-1].text]).replace(SOFT_HYPHEN, "")

    def _was_split(self, above: str, below: str) -> bool:
        """Whether a hyphen at the end of a line is the typesetter's, and not the word's own."""
        halves = _halves(above, below)
        if not halves or not self.splits_words:
            return self._is_one_word(above, below)
        compound = "-" in above.rpartition(" ")[2][:-1] or halves[1] in self.words
        return self._is_one_word(above, below) or not compound

    def _is_one_word(self, above: str, below: str) -> bool:
        halves = _halves(above, below)
        return bool(halves and ("".join(halves) in self.words or _ENDINGS.fullmatch(halves[1])))


def _halves(above: str, below: str) -> tuple[str, str] | None:
    if above[-1] != "-" or not above[-2:-1].isalpha() or not below[0].islower():
        return None
    start, end = _WORD.findall(above[-40:]), _WORD.match(below)
    return (start[-1].lower(), end[0]) if start and end else None


def is_bulleted(lines: list[Line]) -> bool:
    """Whether this list's writer uses bullets, allowing for some that were lost."""
    starts = [b for a, b in pairwise(lines) if b.bulleted or _finished(a)] + lines[:1]
    return sum(line.bulleted for line in starts) * 3 >= len(starts) > 0
