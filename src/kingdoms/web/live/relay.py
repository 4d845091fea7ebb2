"""Bringing what other processes do to this one's live connections, and telling them who is here."""

import logging
import threading
import time
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field

from kingdoms.engine import Refusal
from kingdoms.tables.errors import Unavailable
from kingdoms.tables.neighbours import Neighbours, Visits
from kingdoms.tables.tables import Tables
from kingdoms.web.live.company import Company
from kingdoms.web.live.news import News

log = logging.getLogger(__name__)

ROUND_SECONDS = 10.0
"""How often every followed table is checked unasked, and everyone's presence is repeated."""
_ROUNDS_OF_SILENCE = 2.5
_LISTEN_SECONDS = 0.1
_REST_SECONDS = 0.01
_RETRY_SECONDS = 0.5


@dataclass
class Relay:
    tables: Tables
    news: News
    company: Company
    _untold: deque[Visits] = field(default_factory=deque)
    _next_round: float = 0

    @contextmanager
    def running(self) -> Iterator[None]:
        stop = threading.Event()
        thread = threading.Thread(target=self._run, args=[stop], name="relay", daemon=True)
        self.company.listeners.append(self._untold.append)
        thread.start()
        try:
            yield
        finally:
            self.company.listeners.remove(self._untold.append)
            stop.set()
            thread.join(timeout=2)

    def _run(self, stop: threading.Event) -> None:
        with closing(self.tables.store.neighbours()) as neighbours:
            # A rest lets a busy server's notes gather, to be read together.
            rest = 0.0
            while not stop.wait(rest):
                try:
                    self._relay(neighbours)
                    rest = _REST_SECONDS
                except Exception as error:
                    if not isinstance(error, Unavailable):
                        log.error("News was not relayed: %s", type(error).__name__)
                    # Starting afresh makes up for whatever was heard and not acted on.
                    neighbours.close()
                    self._untold.clear()
                    rest = _RETRY_SECONDS
            with suppress(Unavailable):
                self._tell(neighbours)

    def _relay(self, neighbours: Neighbours) -> None:
        changed, visits, after_a_gap = neighbours.hear(_LISTEN_SECONDS)
        for process, each in visits:
            self.company.hear(process, each)
        if after_a_gap or time.monotonic() >= self._next_round:
            self._next_round, changed = time.monotonic() + ROUND_SECONDS, None
            self.company.repeat(ROUND_SECONDS * _ROUNDS_OF_SILENCE, asking=after_a_gap)
        self._tell(neighbours)
        for table in self._behind() if changed is None else changed:
            if self.news.published(table) is not None:
                self._bring(table)

    def _behind(self) -> Collection[str]:
        followed = self.news.followed()
        stored = self.tables.store.revisions(followed)
        # We may have published more while the database was being asked.
        return [
            table
            for table in followed
            if table not in stored or stored[table] > (self.news.published(table) or 0)
        ]

    def _bring(self, table: str) -> None:
        try:
            self.news.publish(self.tables.look(table))
        except Unavailable:
            raise
        except Refusal as gone:
            self.news.end(table, gone)
        except Exception as error:
            # One table that cannot be read must not keep the news from all the rest.
            log.error("A table's news was not relayed: %s", type(error).__name__)

    def _tell(self, neighbours: Neighbours) -> None:
        latest: dict[str, Visits] = {}
        for _ in range(len(self._untold)):
            visits = self._untold.popleft()
            asking = visits.asking or latest.get(visits.table, visits).asking
            latest[visits.table] = visits._replace(asking=asking)
        if latest:
            neighbours.tell(latest.values())
