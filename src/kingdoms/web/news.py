"""Telling open connections that their table has moved."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from kingdoms.tables.views import Moment


class Inbox:
    """Holds only the latest moment, so a slow reader costs no memory and delays nobody."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._latest: asyncio.Queue[Moment] = asyncio.Queue(maxsize=1)

    def post(self, moment: Moment) -> None:
        self._loop.call_soon_threadsafe(self._replace, moment)

    def _replace(self, moment: Moment) -> None:
        if self._latest.full():
            waiting = self._latest.get_nowait()
            moment = max(moment, waiting, key=lambda each: each.table.revision)
        self._latest.put_nowait(moment)

    async def next(self) -> Moment:
        return await self._latest.get()


class News:
    def __init__(self) -> None:
        # Tuples are replaced and never changed, because other threads read them.
        self._inboxes: dict[str, tuple[Inbox, ...]] = {}

    def publish(self, moment: Moment) -> None:
        for inbox in self._inboxes.get(moment.table.id, ()):
            inbox.post(moment)

    @contextmanager
    def following(self, table: str) -> Iterator[Inbox]:
        inbox = Inbox()
        self._inboxes[table] = (*self._inboxes.get(table, ()), inbox)
        try:
            yield inbox
        finally:
            if others := tuple(each for each in self._inboxes[table] if each is not inbox):
                self._inboxes[table] = others
            else:
                del self._inboxes[table]
