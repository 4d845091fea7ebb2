"""What every request passes through: limits on the way in, security headers on the way out."""

from pydantic_core import from_json
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kingdoms.engine import Malformed, Refusal
from kingdoms.tables.errors import TooLarge
from kingdoms.web.errors import refuse
from kingdoms.web.settings import Settings

IMPORT_ROUTE = "/api/tables/import"
"""Takes far more than any other, and so reads and limits its own body."""

_POLICY = (
    b"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    b"frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


class Gate:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app, self.settings = app, settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        # A static file is checked by its ETag on each use; all else may hold a secret.
        caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = {name for name, _ in message["headers"]}
                ours = [header for header in _HEADERS if header[0] not in own]
                message["headers"] = [*message["headers"], *ours, (b"cache-control", caching)]
            await send(message)

        if scope["path"] == IMPORT_ROUTE:
            await self.app(scope, receive, send_with_headers)
            return

        request = Request(scope, receive)
        try:
            unread = [{"type": "http.request", "body": await self._body(request)}]
        except Refusal as refusal:
            await refuse(request, refusal)(scope, receive, send_with_headers)
            return
        except ClientDisconnect:
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self.app(scope, receive_again, send_with_headers)

    async def _body(self, request: Request) -> bytes:
        most, body = self.settings.most_request_bytes, bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise TooLarge(f"A request may hold at most {most:,} bytes.")
        if body:
            self._check_json(body)
        return bytes(body)

    def _check_json(self, body: bytearray) -> None:
        most = self.settings.most_nesting
        too_deep = Malformed(f"A request may be nested at most {most} deep.")
        try:
            level = [from_json(body, allow_inf_nan=False)]
        except ValueError as error:
            not_json = Malformed(f"The request is not valid JSON: {error}.")
            raise too_deep if "recursion" in str(error) else not_json from None
        for _ in range(most):
            level = [inner for outer in level for inner in _inside(outer)]
        if any(isinstance(value, dict | list) for value in level):
            raise too_deep


def _inside(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []
