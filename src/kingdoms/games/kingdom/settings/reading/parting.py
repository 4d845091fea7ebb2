"""Where the entries of a wrapped list begin, when no bullet shows it."""

from itertools import accumulate, pairwise
from math import inf, log
from typing import NamedTuple

from kingdoms.games.kingdom.settings.reading.sentences import (
    first_sentence,
    is_advice,
    is_finished,
    sentences,
)
from kingdoms.games.kingdom.settings.reading.style import Style, opens_with_label
from kingdoms.games.kingdom.settings.setting import Section

SURE = log(100)
_MOST_PIECES = 8
"""In one entry. This keeps the search linear."""


class Piece(NamedTuple):
    """Lines that surely belong together."""

    text: str
    fullness: float
    """The chance that the line above had no room for its first word. At 0 it opens an entry."""


def odds_of_opening(section: Section, pieces: list[Piece], mid_sentence: set[str]) -> list[float]:
    """For each piece, the log-odds that it opens an entry."""
    starts = [n for n, piece in enumerate(pieces) if not piece.fullness]
    runs = [pieces[a:b] for a, b in pairwise([*starts, len(pieces)])]
    texts = [[piece.text for piece in run] for run in runs]
    asking = section is Section.CROSSROADS
    entries = [run for run in texts if (_asks(" ".join(run)) if asking else not is_advice(run[0]))]
    style = Style(entries or texts, mid_sentence, asking=asking)
    weigh = {Section.QUESTIONS: _questions, Section.CROSSROADS: _crossroads}.get(section, _ideas)
    return [odds for run in runs for odds in (inf, *weigh(run, style))]


def _onwards(run: list[Piece], n: int) -> str:
    return " ".join(piece.text for piece in run[n : n + _MOST_PIECES])


def _asks(text: str) -> bool:
    return "?" in first_sentence(text)[-2:]


def _at_break(run: list[Piece], n: int, style: Style) -> float:
    return style.at_break(run[n - 1].text, _onwards(run, n)) - log(run[n].fullness)


def _questions(run: list[Piece], style: Style) -> list[float]:
    """A question opens with a sentence that has answers, once the one above has had its own."""
    odds, answered = [], False
    for n in range(1, len(run)):
        above, below = run[n - 1].text, _onwards(run, n)
        answered |= "]" in above
        is_fresh = is_finished(above) and not below[0].islower()
        opens = answered and first_sentence(below).find("[") > 0
        opens = opens and (is_fresh or _at_break(run, n, style) > 0)
        odds.append(inf if opens else -inf)
        answered &= not opens
    return odds


def _crossroads(run: list[Piece], style: Style) -> list[float]:
    """A Crossroad opens with a question, but its description may ask some too."""
    # A description in a paragraph of its own mostly has a blank line after it.
    set_below = 0 if _asks(_onwards(run, 0)) else 2
    return [
        _at_break(run, n, style) - set_below if _asks(_onwards(run, n)) else -inf
        for n in range(1, len(run))
    ]


def _ideas(run: list[Piece], style: Style) -> list[float]:
    """Compares the best reading of the whole run that parts it there with the best that doesn't."""
    size, scores = len(run), _possible_entries(run, style)
    before, after = [0.0] + [-inf] * size, [-inf] * size + [0.0]
    for (a, b), score in scores.items():
        before[b] = max(before[b], before[a] + score)
    for (a, b), score in reversed(scores.items()):
        after[a] = max(after[a], score + after[b])
    unparted = [-inf] * size
    for (a, b), score in scores.items():
        for n in range(a + 1, b):
            unparted[n] = max(unparted[n], before[a] + score + after[b])
    return [before[n] + after[n] - unparted[n] for n in range(1, size)]


def _possible_entries(run: list[Piece], style: Style) -> dict[tuple[int, int], float]:
    """The evidence that `run[a:b]` is one entry, in order of `a`."""
    letters = [0, *accumulate(len(piece.text) + 1 for piece in run)]
    cut_short = [not is_finished(piece.text) for piece in run]
    stops = [0, *accumulate(len(sentences(p.text)) - cut_short[n] for n, p in enumerate(run))]
    scores = {}
    for a in range(len(run)):
        opening = _at_break(run, a, style) if a else 0
        labelled = opens_with_label(_onwards(run, a))
        for b in range(a + 1, min(a + _MOST_PIECES, len(run)) + 1):
            count = stops[b] - stops[a] + cut_short[b - 1]
            scores[a, b] = opening + style.of_entry(labelled, count, letters[b] - letters[a])
            # An entry with a full stop inside it has one at its end.
            scores[a, b] -= 8 * (count > 1 and cut_short[b - 1])
    return scores
