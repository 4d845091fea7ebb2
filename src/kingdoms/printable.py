"""Players' text must not steer the terminal."""

import re

# Control codes but the line feed, marks that reorder text, and halves of surrogate pairs.
_STEERING = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]",
)


def printable(text: str) -> str:
    return _STEERING.sub("", text.replace("\t", " "))


def one_line(text: str) -> str:
    return printable(text.replace("\n", " "))
