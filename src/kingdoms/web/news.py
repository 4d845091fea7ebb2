"""Telling open connections that their table has moved."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from kingdoms.engine import Refusal
from kingdoms.tables.views import Moment


class Inbox:
    """Holds only the latest moment, so a slow reader costs no memory and delays nobody."""

    def __init__(self) -> None:
        self._latest: Moment | None = None
        self._ended: Refusal | None = None
        self._filled = asyncio.Event()

    def post(self, news: Moment | Refusal) -> None:
        """On the event loop's thread."""
        if isinstance(news, Refusal):
            self._ended = news
        elif self._latest is None or news.table.revision > self._latest.table.revision:
            self._latest = news
        self._filled.set()

    async def next(self) -> Moment:
        """It raises the reason, once the table can be followed no further."""
        while self._latest is None:
            if self._ended:
                raise self._ended
            self._filled.clear()
            await self._filled.wait()
        moment, self._latest = self._latest, None
        return moment


@dataclass(slots=True)
class _Followers:
    loop: asyncio.AbstractEventLoop
    inboxes: list[Inbox]
    revision: int = 0
    """The latest that was published to them."""

    def post(self, news: Moment | Refusal) -> None:
        for inbox in self.inboxes:
            inbox.post(news)


class News:
    """Connections follow on the event loop. Any thread may do the rest."""

    def __init__(self) -> None:
        self._followers: dict[str, _Followers] = {}

    def publish(self, moment: Moment) -> None:
        if followers := self._followers.get(moment.table.id):
            followers.revision = max(followers.revision, moment.table.revision)
            followers.loop.call_soon_threadsafe(followers.post, moment)

    def end(self, table: str, why: Refusal) -> None:
        if followers := self._followers.get(table):
            followers.loop.call_soon_threadsafe(followers.post, why)

    def followed(self) -> dict[str, int]:
        """Each table that has a connection, with the latest revision that was published."""
        return {table: each.revision for table, each in self._followers.copy().items()}

    def published(self, table: str) -> int | None:
        followers = self._followers.get(table)
        return followers.revision if followers else None

    @contextmanager
    def following(self, table: str) -> Iterator[Inbox]:
        followers = self._followers.setdefault(table, _Followers(asyncio.get_running_loop(), []))
        followers.inboxes.append(inbox := Inbox())
        try:
            yield inbox
        finally:
            followers.inboxes.remove(inbox)
            if not followers.inboxes:
                del self._followers[table]
