"""Text as numbered lines, with bullets, Markdown and invisible characters taken off."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

SOFT_HYPHEN = "\xad"

_LINE_END = re.compile(r"\r*\n|[\r\x0b\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0c\x0e-\x1f\x7f-\x9f\u200b\u2060\ufeff\ud800-\udfff]|\xad(?=.)"
)
# UTF-8 that was once opened as Windows-1252 and saved again: "â€™" is an apostrophe.
_TWICE_ENCODED = re.compile(r"[ÂÃ][^\x00-\x7f]|â[^\x00-\x7f]{2}")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_LIGATURE = re.compile(r"[\ufb00-\ufb06]")
_RULE = re.compile(r"[-=_*~—─ ]{3,}|```\w*|[#>]+")
_HEADING = re.compile(r"#{1,6}(?: |(?=[^\W\d]))")
# Word's bullets are private-use characters, and an editor saves a box that it lacks as "?".
_BULLET = re.compile(
    r"""(?: [•‣⁃∙·\u25a0-\u27bf\u2b1b-\u2b2a\ue000-\uf8ff\ufffd→⇒]\ufe0f?
          | \[[ xX]?\]
          | (?: [-–—−*+>»?o] | -- | \(?\d{1,2}[.)] | \(?[a-z]\) ) (?=\ |$)
          | -(?=[^\W\d])
        )\ ?""",
    re.VERBOSE,
)
_EMPHASIS = re.compile(r"(?<![\w*\\])[*_]{1,3}(?=[^\s*_])|(?<=[^\s*_\\])[*_]{1,3}(?![\w*])")
_TAG = re.compile(r"</?(?:u|b|i|em|strong)>|<br ?/?>")
_ESCAPE = re.compile(r"\\([\[\]|*_#.()!-])")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    bulleted: bool
    marked_as_heading: bool
    after_gap: bool
    indent: int
    width: int
    """As typed, from the margin."""


def with_plain_line_ends(text: str) -> str:
    """So that a browser numbers the lines as we do."""
    return _LINE_END.sub("\n", text)


def lines_of(text: str) -> list[Line]:
    """Those with something to say. A blank line or a rule is the next one's `after_gap`."""
    lines: list[Line] = []
    gap, bullet_above = True, False
    for number, typed in enumerate(_LINE_END.split(text), 1):
        typed = _legible(typed).rstrip()
        words = " ".join(typed.split())
        if not words or _RULE.fullmatch(words):
            gap = True
            continue
        heading = _HEADING.match(words)
        if heading:
            words = words[heading.end() :].rstrip("# ")
        words, bulleted = _without_bullets(_EMPHASIS.sub("", _TAG.sub("", words)))
        if not words.strip(f"{SOFT_HYPHEN} "):
            # A PDF's bullets often come out on lines of their own.
            bullet_above = bulleted
            continue
        indent = len(typed) - len(typed.lstrip())
        words = _ESCAPE.sub(r"\1", words)
        bulleted = (bulleted or bullet_above) and not heading
        lines.append(Line(number, words, bulleted, bool(heading), gap, indent, len(typed)))
        gap = bullet_above = False
    return _single_spaced(lines)


def _single_spaced(lines: list[Line]) -> list[Line]:
    """Some programs paste a blank line after every line, even in mid-sentence."""
    pairs = list(pairwise(lines))
    cut = sum(b.after_gap and a.text[-1].isalpha() and b.text[0].islower() for a, b in pairs)
    if cut * 6 < len(lines) or not all(line.after_gap for line in lines):
        return lines
    return lines[:1] + [replace(b, after_gap=b.number - a.number > 2) for a, b in pairs]


def _legible(line: str) -> str:
    if line.isascii() and line.isprintable():
        return line
    line = _TWICE_ENCODED.sub(_encoded_once, _COLOUR_CODE.sub("", line))
    line = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), line)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", line))


def _encoded_once(found: re.Match[str]) -> str:
    with suppress(UnicodeError):
        return found[0].encode("cp1252").decode()
    return found[0]


def _without_bullets(words: str) -> tuple[str, bool]:
    start = 0
    while bullet := _BULLET.match(words, start):
        start = bullet.end()
    return words[start:].strip(), start > 0
