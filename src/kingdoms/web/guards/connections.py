"""Two guards that uvicorn lacks: against a client that stops reading, and endless headers."""

import asyncio
from collections.abc import Callable
from typing import ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from kingdoms.web.guards.limits import STALLED_SECONDS

MOST_HEADER_BYTES = 65_536


class DroppedIfStalled(asyncio.Protocol):
    """Aborts a connection that takes nothing of what waits for it, since a close would wait too.

    It does nothing until the kernel's buffer is full, so a client that keeps up costs nothing.
    """

    on_drop: ClassVar[list[Callable[[], None]]] = []
    transport: asyncio.Transport
    _watch: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._look_later()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_watching()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_watching()

    def _look_later(self) -> None:
        self._stop_watching()
        loop, waiting = asyncio.get_running_loop(), self.transport.get_write_buffer_size()
        self._watch = loop.call_later(STALLED_SECONDS.most, self._look, waiting)

    def _look(self, waited: int) -> None:
        if self.transport.get_write_buffer_size() < waited:
            self._look_later()
            return
        self.transport.abort()
        for count in self.on_drop:
            count()

    def _stop_watching(self) -> None:
        if self._watch:
            self._watch.cancel()
            self._watch = None


class LiveConnection(DroppedIfStalled, WebSocketsSansIOProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(0)


class HttpConnection(DroppedIfStalled, HttpToolsProtocol):
    _header_bytes = 0

    def timeout_keep_alive_handler(self) -> None:
        """The usual buffer sends a head and its body as one, but may hide an unread end."""
        if self.transport.get_write_buffer_size():
            self._look_later()
        super().timeout_keep_alive_handler()

    def data_received(self, data: bytes) -> None:
        self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > MOST_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too long.")

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        super().on_message_complete()
