"""Making a move over HTTP, which is the one request that has to be quick."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from pydantic import ValidationError
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kingdoms.engine import Refusal
from kingdoms.tables.tables import Said, is_talk
from kingdoms.web.api.contract import NewMove
from kingdoms.web.credentials import token_of
from kingdoms.web.errors import answer_error, refuse
from kingdoms.web.site import site_of

ROUTE = "/api/tables/{table}/actions"

_ADDRESS = re.compile(ROUTE.format(table=r"(\w+)"))
_AS_MEASURED = SimpleNamespace(path=ROUTE)
# More would only queue for the interpreter's lock, and for the database's connections.
_THREADS = ThreadPoolExecutor(6, thread_name_prefix="move")


async def make_move(request: Request, table: str, asked: NewMove) -> Response:
    site, token = site_of(request), token_of(request, table)
    site.rates.count_move(token)
    request_id = None if asked.id is None else str(asked.id)
    move = Said(table, token, asked.action, request_id, asked.occasion)
    seen = await site.talk.say(move) if is_talk(asked.action) else None
    if seen is None:
        async with site.queues.setdefault(table, asyncio.Lock()):
            loop = asyncio.get_running_loop()
            seen = await loop.run_in_executor(_THREADS, site.tables.act, *move)
    # A page gets its view over the live connection, and waits only for this version of it.
    brief = request.headers.get("prefer") == "return=minimal"
    body = to_json({"version": seen.version}) if brief else seen.json
    return Response(body, media_type="application/json")


class MovesFirst:
    """Takes a well-formed move past FastAPI's layers, which cost a quarter of a chat message.

    Anything else goes on to the ordinary route, which says what is wrong with it.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = scope.get("method") == "POST" and _ADDRESS.fullmatch(scope["path"])
        if not address or (b"content-type", b"application/json") not in scope["headers"]:
            await self.app(scope, receive, send)
            return
        whole = await receive()  # The gate has gathered the body into one message.
        try:
            asked = NewMove.model_validate_json(whole["body"])
        except ValidationError:

            async def receive_again() -> Message:
                return whole

            await self.app(scope, receive_again, send)
            return
        scope["route"], request = _AS_MEASURED, Request(scope)
        try:
            response = await make_move(request, address[1], asked)
        except Refusal as refusal:
            response = refuse(request, refusal)
        except Exception as error:
            await (await answer_error(request, error))(scope, receive, send)
            raise
        await response(scope, receive, send)
