"""Running the `kingdoms` command as its user would, and a player who reads only its screen."""

import io
import re
import sys
from contextlib import redirect_stderr, redirect_stdout
from itertools import count
from typing import NamedTuple
from unittest.mock import patch

from kingdoms.cli import main

COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_fresh = count(1)


class Ran(NamedTuple):
    status: int
    said: str
    error: str


class Keyboard(io.TextIOBase):
    """Standard input. Each line is given, or comes from a function of what is on the screen."""

    def __init__(self, screen, lines):
        self.screen, self.lines = screen, iter(lines)

    def readline(self):
        line = next(self.lines, None)
        line = line(self.screen.getvalue()) if callable(line) else line
        return "" if line is None else f"{line}\n"


def kingdoms(*arguments, typing=()):
    """In this process, through pipes."""
    said, error = io.StringIO(), io.StringIO()
    with (
        patch.object(sys, "argv", ["kingdoms", *map(str, arguments)]),
        patch.object(sys, "stdin", Keyboard(said, typing)),
        redirect_stdout(said),
        redirect_stderr(error),
    ):
        try:
            main()
        except SystemExit as stopped:
            return Ran(stopped.code or 0, said.getvalue(), error.getvalue())


def first_answer(screen):
    """What is in brackets, or else the first choices, the least number, or fresh text."""
    *before, prompt = screen[-4000:].split("\n")
    if "[" in prompt or "Enter" in prompt:
        return ""
    if prompt != "> ":
        return "1"
    question = "\n".join(before).rpartition("> ")[2]
    keys = re.findall(r"^ {1,2}(\d+)\) ", question, re.MULTILINE)
    if several := re.search(r"\(choose\s+(\d+)", question):
        return " ".join(str(int(keys[0]) + n) for n in range(int(several[1])))
    if number := re.search(r"\(from\s+(-?\d+)\s+(to|up)", question):
        return number[1]
    return keys[0] if keys and "Write your own" not in question else f"Word{next(_fresh)}"
