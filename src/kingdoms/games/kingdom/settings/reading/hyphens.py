"""Joining wrapped lines, and the words that a typesetter split between them."""

import re
from itertools import pairwise

from kingdoms.games.kingdom.settings.reading.lines import SOFT_HYPHEN, Line
from kingdoms.games.kingdom.settings.reading.sentences import WORD

_ENDINGS = re.compile(r"(?:ing|ed|ers?|ly|[ts]ions?|ments?|ness|ity|ies|ous|ful|[ai]ble|[ae]nce)")


class Hyphens:
    """Which of one file's hyphens are the typesetter's, learnt from the words that it uses."""

    def __init__(self, lines: list[Line], broken: list[tuple[Line, Line]]) -> None:
        self.words = {
            word.lower()
            for above, line in pairwise(lines)
            for word in WORD.findall(line.text)[above.text[-1] == "-" :]
        }
        self.splits_words = any(self._is_one_word(a.text, b.text) for a, b in broken)

    def joined(self, group: list[Line]) -> str:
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
    start, end = WORD.findall(above[-40:]), WORD.match(below)
    return (start[-1].lower(), end[0]) if start and end else None
