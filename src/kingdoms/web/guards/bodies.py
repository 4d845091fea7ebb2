"""Reading a request's body, and refusing one that is too large or too deep as early as can be."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import SpooledTemporaryFile
from typing import IO

from pydantic_core import from_json
from starlette.requests import ClientDisconnect, Request
from starlette.types import Message, Receive

from kingdoms.engine import Malformed
from kingdoms.tables.errors import TooLarge, Unavailable
from kingdoms.web.guards.limits import NESTING, REQUEST_BYTES

_LONGEST_LENGTH = 20


def announced(content_length: bytes | str) -> int:
    """The size that a `Content-Length` header claims, or 0."""
    is_number = content_length.isascii() and content_length.isdigit()
    return int(content_length[:_LONGEST_LENGTH]) if is_number else 0


async def read_json(receive: Receive, content_length: bytes) -> Receive:
    """Reads and checks the whole body, and returns a `receive` that gives it again."""
    most, size, chunks, more = REQUEST_BYTES.most, 0, [], True
    if announced(content_length) > most:
        raise _too_large()
    while more:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        chunks.append(message.get("body", b""))
        size, more = size + len(chunks[-1]), message.get("more_body", False)
        if size > most:
            raise _too_large()
    if body := b"".join(chunks):
        _check_json(body)
    unread = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


@asynccontextmanager
async def read_file(request: Request, most: int, too_large: TooLarge) -> AsyncIterator[IO[bytes]]:
    """A long body waits its turn on disk, so that many at once cannot fill the memory."""
    if announced(request.headers.get("content-length", "")) > most:
        raise too_large
    with SpooledTemporaryFile(REQUEST_BYTES.most) as file:
        try:
            async for chunk in request.stream():
                if file.tell() + len(chunk) > most:
                    raise too_large
                file.write(chunk)
            file.seek(0)
        except ClientDisconnect:
            raise Malformed("The file did not arrive whole.") from None
        except OSError:
            no_room = "The server has no room for this file. Nothing was changed."
            raise Unavailable(no_room) from None
        yield file


def _too_large() -> TooLarge:
    return TooLarge(f"A request may hold at most {REQUEST_BYTES} bytes.")


def _too_deep() -> Malformed:
    return Malformed(f"A request may be nested at most {NESTING} deep.")


def _check_json(body: bytes) -> None:
    try:
        level = [from_json(body, allow_inf_nan=False)]
    except ValueError as error:
        place = re.search(r" at line \d+ column \d+$", str(error))
        not_json = Malformed(f"The request is not valid JSON{place[0] if place else ''}.")
        raise _too_deep() if "recursion" in str(error) else not_json from None
    if body.count(b"{") + body.count(b"[") <= NESTING.most:
        return
    for _ in range(NESTING.most):
        level = [inner for outer in level for inner in _inside(outer)]
    if any(isinstance(value, dict | list) for value in level):
        raise _too_deep()


def _inside(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []
