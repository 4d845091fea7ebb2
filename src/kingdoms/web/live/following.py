"""The live connection: catch a reader up, then send each change that they may see."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass

from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket, WebSocketDisconnect

from kingdoms.engine import Malformed, Refusal, Seat
from kingdoms.tables.errors import NotFound
from kingdoms.tables.model.entries import Entry
from kingdoms.tables.model.links import digest
from kingdoms.tables.views.snapshot import TableSnapshot
from kingdoms.tables.views.view import View
from kingdoms.web.errors import refuse, status_of, tallied
from kingdoms.web.live.broadcast import Inbox
from kingdoms.web.live.presence import Visitor
from kingdoms.web.site import site_of

Wording = Callable[[View, list[Entry]], str]
"""Makes the message for a view, and the entries that are new to this connection."""


async def follow(
    socket: WebSocket,
    table: str,
    find_token: Callable[[], str],
    wording: Wording,
    refuse_by_closing: bool = False,
) -> None:
    """A browser cannot see why a handshake failed, so it is told by a close code: 4000 + status."""
    site = site_of(socket)
    with site.broadcaster.following(table) as inbox, suppress(WebSocketDisconnect):
        try:
            token, after = find_token(), entries_had(socket)
            snapshot = await run_in_threadpool(site.tables.look, table)
            reader = snapshot.table.record.links.reader(token)
        except Refusal as refusal:
            if refuse_by_closing:
                counted = tallied(socket, refusal)
                await socket.accept()
                await socket.close(4000 + status_of(counted), counted.code)
            else:
                await socket.send_denial_response(refuse(socket, refusal))
            return
        await socket.accept()
        after = min(after, snapshot.table.entry_count(reader))
        follower = Follower(socket, inbox, table, digest(token), reader, wording, after)
        if "presence" not in socket.query_params:
            await _first_of(follower.send_changes(snapshot), follower.listen())
            return
        with site.presence.visiting(table, reader) as visitor:
            await _first_of(
                follower.send_changes(snapshot),
                follower.listen(visitor),
                follower.send_presence(visitor),
            )


def entries_had(socket: WebSocket) -> int:
    after = socket.query_params.get("after", "0")
    if not (after.isascii() and after.isdigit() and len(after) < 19):
        raise Malformed("after: Give the number of the last entry that you have.", field="after")
    return int(after)


async def _first_of(*work: Coroutine[None, None, None]) -> None:
    tasks = [asyncio.create_task(each) for each in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()


@dataclass
class Follower:
    socket: WebSocket
    inbox: Inbox
    table: str
    link: str
    """The digest of its token."""
    reader: Seat | None
    wording: Wording
    last_entry: int
    version: int | None = None
    """Of the last view that was sent. The view itself would keep an old table in memory."""

    async def listen(self, visitor: Visitor | None = None) -> None:
        """A page cannot see protocol pings, so it sends its own to learn that we are here."""
        while (message := await self.socket.receive())["type"] == "websocket.receive":
            if message.get("text") == "ping":
                await self._send("pong")
            elif visitor:
                visitor.set_typing(message.get("text") == "typing")

    async def send_presence(self, visitor: Visitor) -> None:
        while True:
            await self._send(await visitor.next_message())

    async def send_changes(self, snapshot: TableSnapshot) -> None:
        try:
            while True:
                snapshot.table.record.links.reader_of_digest(self.link)  # It may be retired.
                await self._catch_up(snapshot)
                revision = snapshot.table.revision
                while snapshot.table.revision <= revision:
                    snapshot = await self.inbox.next()
        except Refusal as refusal:
            await self.socket.close(4000 + status_of(refusal), refusal.code)

    async def _catch_up(self, snapshot: TableSnapshot) -> None:
        version = snapshot.table.version(self.reader)
        entry_count = snapshot.table.entry_count(self.reader)
        while self.version != version or self.last_entry < entry_count:
            entries = await self._next_entries(snapshot)
            await self._send(self.wording(snapshot.view(self.reader), entries))
            self.version, self.last_entry = version, self.last_entry + len(entries)

    async def _next_entries(self, snapshot: TableSnapshot) -> list[Entry]:
        entries = snapshot.new_entries(self.reader)
        if self.last_entry + len(entries) == snapshot.table.entry_count(self.reader):
            return entries
        journal = site_of(self.socket).tables.journal
        entries = await run_in_threadpool(journal, snapshot.table, self.reader, self.last_entry)
        if not entries and self.last_entry < snapshot.table.entry_count(self.reader):
            raise NotFound("This table has been deleted.")
        return entries

    async def _send(self, text: str) -> None:
        try:
            await self.socket.send_text(text)
        except RuntimeError as closed:
            raise WebSocketDisconnect from closed
