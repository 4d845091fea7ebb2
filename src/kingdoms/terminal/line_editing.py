"""Typing a line with readline. Importing this fails where there is none, as on Windows."""

import readline
import select
import signal
import sys
import termios
from collections.abc import Iterator
from contextlib import contextmanager

_LOCAL_MODES = 3
_WAKES_EVERY = 0.1  # seconds


class LineEditor:
    def __init__(self) -> None:
        # The up arrow would show one player what the last had typed.
        readline.set_auto_history(False)

    def ask(self, prompt: str) -> str:
        with _keys_outlasting_ctrl_c(), _waking():
            return input(prompt)

    @property
    def half_typed(self) -> str:
        typed = readline.get_line_buffer()
        # Some builds of readline keep the last whole line until a key is pressed.
        return "" if typed.endswith("\n") else typed

    @property
    def has_keys_waiting(self) -> bool:
        return bool(select.select([sys.stdin], [], [], 0)[0])


@contextmanager
def _waking() -> Iterator[None]:
    """Python looks for Ctrl-C only when a signal breaks its wait for a key.

    One pressed while it takes in an earlier key would lie unseen, so a timer breaks the wait too.
    """
    before = signal.signal(signal.SIGALRM, lambda *_: None)
    try:
        signal.setitimer(signal.ITIMER_REAL, _WAKES_EVERY, _WAKES_EVERY)
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


@contextmanager
def _keys_outlasting_ctrl_c() -> Iterator[None]:
    """Ctrl-C would drop a key that readline has seen waiting, and no signal ends its wait for it.

    They are dropped afterwards instead, so that the rest of a paste does not reach the shell.
    """
    before, keeping = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
    keeping[_LOCAL_MODES] |= termios.NOFLSH
    try:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, keeping)
        yield
    except KeyboardInterrupt:
        termios.tcflush(sys.stdin, termios.TCIFLUSH)
        raise
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
