"""Storing chat and narration on the event loop, where a thread would cost more than they do."""

import asyncio

from kingdoms.tables.tables import Said, Tables
from kingdoms.tables.views import View

_MOST_AT_ONCE = 32


class Talk:
    """Gathers what arrives in one turn of the loop, so that it shares one sync of the disk."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._gathered: list[tuple[Said, asyncio.Future[View | None]]] = []

    async def say(self, said: Said) -> View | None:
        """None if it could not be done at once."""
        loop = asyncio.get_running_loop()
        if not self._gathered:
            loop.call_soon(self._store)
        answer: asyncio.Future[View | None] = loop.create_future()
        self._gathered.append((said, answer))
        return await asyncio.shield(answer)

    def _store(self) -> None:
        batch, self._gathered = self._gathered[:_MOST_AT_ONCE], self._gathered[_MOST_AT_ONCE:]
        if self._gathered:
            asyncio.get_running_loop().call_soon(self._store)
        try:
            views = self._tables.talk_at_once([said for said, _ in batch])
        except Exception as error:
            for _, answer in batch:
                answer.set_exception(error)
        else:
            for (_, answer), view in zip(batch, views, strict=True):
                answer.set_result(view)
