"""Reading a long JSON object piece by piece.

One call to a parser would hold the interpreter, and so every other table, until it was done, and
would need ten times the text's size in memory.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

_SPACE = re.compile(r"[ \t\n\r]*")
_PARSER = json.JSONDecoder()


class LongJson:
    """Every method raises `json.JSONDecodeError` at text that is not JSON."""

    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0

    def names(self) -> Iterator[str]:
        """The names in the outermost object. Read each one's `value` or `items` before the next."""
        for _ in self._members("{", "}"):
            if not self.is_at('"'):
                raise self._expected("a name")
            name = self.value()
            self._take(":")
            yield name
        self._skip_space()
        if self._at < len(self._text):
            raise self._expected("nothing more")

    def items(self) -> Iterator[Any]:
        return (self.value() for _ in self._members("[", "]"))

    def value(self) -> Any:
        self._skip_space()
        value, self._at = _PARSER.raw_decode(self._text, self._at)
        return value

    def is_at(self, mark: str) -> bool:
        self._skip_space()
        return self._text.startswith(mark, self._at)

    def _skip_space(self) -> None:
        if space := _SPACE.match(self._text, self._at):
            self._at = space.end()

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if not self.is_at(closing):
            yield
            while self.is_at(","):
                self._at += 1
                yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if not self.is_at(mark):
            raise self._expected(f"'{mark}'")
        self._at += 1

    def _expected(self, what: str) -> json.JSONDecodeError:
        return json.JSONDecodeError(f"Expecting {what}", self._text, self._at)
