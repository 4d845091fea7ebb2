"""Storing chat and narration in batches, since syncing the disk costs more than they do."""

import asyncio

from kingdoms.tables.tables import Said, Tables
from kingdoms.tables.views import View

_MOST_AT_ONCE = 32


class Talk:
    """What arrives while one batch is being stored makes up the next, so nothing is held back."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._gathered: list[tuple[Said, asyncio.Future[View | None]]] = []
        self._storing: asyncio.Task[None] | None = None

    async def say(self, said: Said) -> View | None:
        """None if it could not be done at once."""
        answer: asyncio.Future[View | None] = asyncio.get_running_loop().create_future()
        self._gathered.append((said, answer))
        if self._storing is None or self._storing.done():
            self._storing = asyncio.create_task(self._store_all())
        return await asyncio.shield(answer)

    async def _store_all(self) -> None:
        while batch := self._gathered[:_MOST_AT_ONCE]:
            del self._gathered[:_MOST_AT_ONCE]
            try:
                views = await self._store([said for said, _ in batch])
            except Exception as error:
                for _, answer in batch:
                    answer.set_exception(error)
            else:
                for (_, answer), view in zip(batch, views, strict=True):
                    answer.set_result(view)
            await asyncio.sleep(0)

    async def _store(self, said: list[Said]) -> list[View | None]:
        if self._tables.store.is_prompt():
            # Handing over to a thread would cost more than a quick local disk does.
            return self._tables.talk_at_once(said)
        return await asyncio.to_thread(self._tables.talk_at_once, said)
