"""Players' text must not steer the terminal, and our own must be something that it can show."""

import re

# Control codes but the line feed, marks that reorder text, and halves of surrogate pairs.
_STEERING = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]",
)
_ALIKE = {
    "+": "╭╮╰╯✓",
    "-": "─–−",
    "|": "│",
    "#": "█▉▊▋▌■",
    ".": "·░□▍▎▏…",
    "*": "•●◆★",
    "o": "○◇",
    "x": "×✗",
    ">": "›▶",
    "'": "‘’",
    '"': "“”",
    "H": "♥",
    "c": "♣",
    "D": "♦",
    "S": "♠",
    "L": "£",
}
_STAND_INS = {letter: plain for plain, letters in _ALIKE.items() for letter in letters}


def printable(text: str) -> str:
    return _STEERING.sub("", text.replace("\t", " "))


def one_line(text: str) -> str:
    return printable(text.replace("\n", " "))


def stand_ins(error: UnicodeError) -> tuple[str, int]:
    """A codec's error handler, for an encoding that lacks some of what is drawn. One for one."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(letter, "?") for letter in lacking), error.end
