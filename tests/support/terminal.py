"""A player at a real pseudo-terminal."""

import os
import re
import sys

import pexpect

from tests.support.keyboard import COLOUR, first_answer

WIPE = "\x1b[3J"


class Terminal:
    def __init__(self, *arguments, **environment):
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "kingdoms", *arguments],
            env=os.environ | {"TERM": "xterm-256color", "INPUTRC": os.devnull} | environment,
            encoding="utf-8",
            dimensions=(40, 80),
            timeout=60,
        )
        self.child.delaybeforesend = None
        self.raw = ""

    @property
    def screen(self):
        """All that can still be scrolled back to, without its colours."""
        return COLOUR.sub("", self.raw.rpartition(WIPE)[2]).replace("\r", "")

    def wait_for(self, pattern):
        self.child.expect(pattern)
        self.raw += self.child.before + self.child.after
        return self

    def wait_to_be_asked(self):
        return self.wait_for(r"> \Z")

    def sees(self, text):
        """Wait for news, and then for the prompt to come back."""
        return self.wait_for(re.escape(text)).wait_for("> ")

    def type(self, *lines):
        for line in lines:
            self.child.sendline(line)
            self.wait_to_be_asked()
        return self

    def play_until(self, pattern, most=400):
        """Take the first choice of everything."""
        for _ in range(most):
            if re.search(pattern, self.screen[-4000:], re.DOTALL):
                return self
            self.type(first_answer(self.screen))
        raise AssertionError(f"Never saw {pattern}:\n{self.screen[-3000:]}")

    def end(self, key):
        """Press Ctrl and this key, and give the exit status."""
        self.child.sendcontrol(key)
        self.child.expect(pexpect.EOF)
        self.raw += self.child.before
        return self.child.wait()

    def __enter__(self):
        return self.wait_to_be_asked()

    def __exit__(self, *error):
        self.child.close(force=True)
