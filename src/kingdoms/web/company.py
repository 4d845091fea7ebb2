"""Who has the table open, and who is typing. It lives in memory and is never stored."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pydantic_core import to_json

from kingdoms.engine import Seat


@dataclass(eq=False)
class Visitor:
    seat: Seat | None
    others: "list[Visitor]"
    typing: bool = False
    news: asyncio.Event = field(default_factory=asyncio.Event)

    def set_typing(self, typing: bool) -> None:
        if self.seat and typing != self.typing:
            self.typing = typing
            _tell(self.others)

    async def next_message(self) -> str:
        await self.news.wait()
        self.news.clear()
        here = sorted({each.seat for each in self.others if each.seat})
        typing = sorted({each.seat for each in self.others if each.seat and each.typing})
        return to_json({"here": here, "typing": typing}).decode()


def _tell(visitors: list[Visitor]) -> None:
    for visitor in visitors:
        visitor.news.set()


class Company:
    def __init__(self) -> None:
        self._tables: dict[str, list[Visitor]] = {}

    @contextmanager
    def visiting(self, table: str, seat: Seat | None) -> Iterator[Visitor]:
        visitors = self._tables.setdefault(table, [])
        visitors.append(visitor := Visitor(seat, visitors))
        _tell(visitors)
        try:
            yield visitor
        finally:
            visitors.remove(visitor)
            _tell(visitors)
            if not visitors:
                del self._tables[table]
