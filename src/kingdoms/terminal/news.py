"""Showing others' moves as they come, while the player has not yet chosen their own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Condition, Event, Thread

from kingdoms.terminal.venue import Venue


class News:
    """`tell` runs on a thread of its own, but only within `welcome`, so never during a move."""

    def __init__(self, venue: Venue, tell: Callable[[], bool]) -> None:
        """`tell` says whether to go on listening."""
        self._venue, self._tell = venue, tell
        self._turn, self._welcome, self._stop = Condition(), False, Event()

    @contextmanager
    def listening(self) -> Iterator[None]:
        Thread(target=self._listen, daemon=True).start()
        try:
            yield
        finally:
            with self._turn:
                self._stop.set()
                self._turn.notify()

    @contextmanager
    def welcome(self) -> Iterator[None]:
        try:
            with self._turn:
                self._welcome = True
                self._turn.notify()
            yield
        finally:
            with self._turn:
                self._welcome = False

    def _listen(self) -> None:
        for _ in self._venue.changes(self._stop):
            with self._turn:
                self._turn.wait_for(lambda: self._welcome or self._stop.is_set())
                if self._stop.is_set() or not self._tell():
                    return
