"""How a list's entries are written: as lists usually are, until its own entries show otherwise.

All evidence is in log-odds, and is positive for a new entry.
"""

import re
from collections import Counter
from math import log, log1p, sqrt
from statistics import fmean

from kingdoms.games.kingdom.settings.reading.lines import Line
from kingdoms.games.kingdom.settings.reading.sentences import (
    WORD,
    first_sentence,
    is_finished,
    kind_of,
    sentences,
    traits,
)

_IDEAS = {
    "leaning": (0.005, 0.2),
    "you": (0.01, 0.15),
    "we": (0.1, 0.05),
    "article": (0.3, 0.1),
    "asking": (0.005, 0.01),
    "wondering": (0.005, 0.08),
    "someone": (0.04, 0.08),
    "place": (0.04, 0.03),
    "joining": (0.005, 0.02),
    "other word": (0.5, 0.3),
    "question": (0.005, 0.1),
    "label": (0.45, 0.1),
    "headed": (0.1, 0.02),
    "phrase": (0.1, 0.1),
    "statement": (0.45, 0.7),
    "refers back": (0.04, 0.35),
    "stands alone": (0.96, 0.65),
}
"""A trait's usual share of the sentences that open an entry, and of those that come later."""
_CROSSROADS = _IDEAS | {"question": (0.9, 0.15), "asking": (0.1, 0.05)}
_SENTENCES = {True: (0.12, 0.45, 0.3, 0.1, 0.03), False: (0.6, 0.27, 0.09, 0.03, 0.01)}
"""The usual share of entries with one to five sentences, by whether the first is a label."""
_NEVER_LAST = re.compile(r"\b(?:the|an?|and|or|but|its|our|their|your|my|every|than|if|who)$")
_SELDOM_LAST = re.compile(r"\b(?:of|to|as|at|by|for|from|in|on|with|that|i|we|they|s?he)$")


def _share(seen: int, among: int, usual: float, weight: float) -> float:
    """A share in this list, as if it had `weight` more cases of the usual sort."""
    return (seen + usual * weight) / (among + weight)


def _topics(text: str) -> set[str]:
    """Two neighbours that alone share one of these are likely to be one entry."""
    words = WORD.findall(text.lower())
    return {word.removesuffix("s") for word in words if word[3:] and kind_of(word) == "other word"}


def opens_with_label(text: str) -> bool:
    return traits(first_sentence(text)).form == "label"


def words_in_mid_sentence(lines: list[Line]) -> set[str]:
    """Among these, a capital letter marks a name."""
    return {word for line in lines for word in re.findall(r"(?<=[\w,] )\w+", line.text)}


class Style:
    def __init__(self, runs: list[list[str]], mid_sentence: set[str], *, asking: bool) -> None:
        """A run surely begins and ends with an entry. One of a single piece is a whole entry."""
        self.mid_sentence, self.usual = mid_sentence, _CROSSROADS if asking else _IDEAS
        self.openings = [traits(first_sentence(" ".join(run))) for run in runs]
        self.later = [traits(s) for run in runs for piece in run for s in sentences(piece)[1:]]
        self.in_openings = Counter(trait for each in self.openings for trait in each)
        self.in_later = Counter(trait for each in self.later for trait in each)
        self.topics = Counter(t for run in runs for piece in run for t in _topics(piece))
        self.stopless = _share(sum(not is_finished(run[-1]) for run in runs), len(runs), 0.02, 1)
        self.small = _share(sum(run[0][0].islower() for run in runs), len(runs), 0.02, 0.1)

        whole = [run[0] for run in runs if len(run) == 1]
        self.labelled = Counter(map(opens_with_label, whole))
        self.shapes = Counter((opens_with_label(text), len(sentences(text))) for text in whole)
        labels = (self.in_openings["label"] + self.in_openings["headed"]) * 2 > len(runs)
        usual_length = 40 if self.stopless > 0.5 else 80 if labels else 60
        lengths = [log(len(text)) for text in whole]
        self.length = fmean([log(usual_length), *lengths])
        scatter = sum((length - self.length) ** 2 for length in lengths)
        self.spread = sqrt((scatter + 0.3) / (len(whole) + 3) * (1 + 1 / (len(whole) + 1)))

    def at_break(self, above: str, below: str) -> float:
        """From the words on each side of it."""
        odds = log(self.small) if below[0].islower() else 0
        if is_finished(above):
            opening = first_sentence(below)
            echoes = any(self.topics[t] == 2 for t in _topics(above) & _topics(opening))
            return odds + sum(map(self._of_trait, traits(opening))) - 1.5 * echoes
        end = above[-10:]
        odds += log(self.stopless)
        odds += -8 if _NEVER_LAST.search(end) else -2 if _SELDOM_LAST.search(end) else 1
        word = WORD.match(below)
        return odds + (self._of_word(word[0], above) if word and not above.isupper() else 0)

    def _of_trait(self, trait: str) -> float:
        opening, later = self.usual[trait]
        return log(
            _share(self.in_openings[trait], len(self.openings), opening, 2)
            / _share(self.in_later[trait], len(self.later), later, 12)
        )

    def _of_word(self, word: str, above: str) -> float:
        """For one that follows no full stop."""
        kind = kind_of(word)
        if word[0].islower():
            return 0 if kind == "other word" or self.in_openings[kind] else -6
        is_common = kind != "other word" or word.lower() in self.mid_sentence
        if is_common:
            return 0 if word in self.mid_sentence else 4
        # Names come in twos and threes.
        return -2 if word in self.mid_sentence or above.rpartition(" ")[2].istitle() else 1

    def of_entry(self, labelled: bool, count: int, letters: int) -> float:
        """How like the others an entry is that has so many sentences, and so many letters."""
        usual = _SENTENCES[labelled][min(count, 5) - 1] / max(count - 4, 1) ** 2
        shape = _share(self.shapes[labelled, count], self.labelled[labelled], usual, 4)
        oddness = (log(letters) - self.length) / self.spread
        # Student's t, since any list may have one long entry. A typical entry scores about 1.
        return 1.75 + log(shape) - 2 * log1p(oddness**2 / 3)
