"""The API for playing at a table. The pages make their moves through it too."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool

from kingdoms.engine import Malformed, Seat
from kingdoms.tables.errors import Forbidden
from kingdoms.tables.model.entries import Entry
from kingdoms.tables.model.links import digest
from kingdoms.tables.views.view import View
from kingdoms.web.api import contract
from kingdoms.web.api.routes import BEARER, ERRORS, After, ReadByModel
from kingdoms.web.credentials import allow_new_table, hold_seat, holds_a_seat, token_of
from kingdoms.web.live.following import follow
from kingdoms.web.site import link_base, site_of

router = APIRouter(responses=ERRORS)
# More would only queue for the interpreter's lock, and for the database's connections.
_MOVE_THREADS = ThreadPoolExecutor(4, thread_name_prefix="move")


def _json(body: bytes) -> Response:
    return Response(body, media_type="application/json")


async def act(request: Request, table: str, asked: contract.NewMove) -> Response:
    """Make a move from the view's `actions` or `table_actions`. Answers once it is stored."""
    site, token = site_of(request), token_of(request, table)
    site.rates.count_move(token)
    move = table, token, asked.action, None if asked.id is None else str(asked.id), asked.occasion
    async with site.queues.setdefault(table, asyncio.Lock()):
        loop = asyncio.get_running_loop()
        after, seat = await loop.run_in_executor(_MOVE_THREADS, site.tables.act, *move)
    # A page gets its view over the live connection, and waits only for this version of it.
    if request.headers.get("prefer") == "return=minimal":
        return _json(to_json({"version": after.table.version(seat)}))
    return _json(after.view(seat).json)


# First, since routes are tried in turn.
router.add_api_route(
    "/api/tables/{table}/actions",
    act,
    methods=["POST"],
    response_model=contract.ViewShape,
    dependencies=BEARER,
    route_class_override=ReadByModel,
)


@router.get("/healthz")
async def health(request: Request) -> dict[str, bool]:
    """Answers once the database does."""
    await run_in_threadpool(site_of(request).tables.store.ping)
    return {"ok": True}


@router.get("/api/games")
async def list_games(request: Request) -> list[contract.GameListing]:
    return [
        contract.GameListing(
            id=game.id,
            title=game.title,
            min_seats=game.min_seats,
            max_seats=game.max_seats,
            options_schema=game.options_schema,
            lessons=[contract.LessonListing(id=it.id, title=it.title) for it in game.lessons()],
        )
        for game in site_of(request).tables.games.values()
    ]


@router.post("/api/tables", status_code=201, dependencies=BEARER)
async def create_table(request: Request, asked: contract.NewTable) -> contract.TableMade:
    tables = site_of(request).tables
    if asked.lesson is None:
        allow_new_table(request)
        make = partial(tables.create, asked.game, asked.name, asked.options or {})
    elif asked.options:
        raise Malformed("A lesson brings its own options.", field="options")
    else:
        allow_new_table(request, needs_key=not await run_in_threadpool(holds_a_seat, request))
        make = partial(tables.create_lesson, asked.game, asked.name, asked.lesson)
    table, seat, token = await run_in_threadpool(make)
    links = table.record.links
    return contract.TableMade(
        table=table.id, invite=links.invite, watch=links.watch, seat=seat, token=token
    )


@router.post("/api/tables/{table}/seats", status_code=201)
async def take_seat(request: Request, table: str, asked: contract.NewSeat) -> contract.SeatMade:
    seat, token = await run_in_threadpool(
        site_of(request).tables.join, table, asked.invite, asked.name, asked.id
    )
    return contract.SeatMade(seat=seat, token=token)


@router.get("/api/tables/{table}/view", response_model=contract.ViewShape, dependencies=BEARER)
async def view(request: Request, table: str) -> Response:
    tables, token = site_of(request).tables, token_of(request, table)
    return _json(await run_in_threadpool(lambda: tables.view(table, token).json))


@router.get("/api/tables/{table}/journal", response_model=contract.JournalPage, dependencies=BEARER)
async def journal(request: Request, table: str, after: After = 0) -> Response:
    tables, token = site_of(request).tables, token_of(request, table)

    def read() -> bytes:
        now = tables.look(table).table
        reader = now.record.links.reader(token)
        entries = tables.journal(now, reader, after)
        return to_json({"entries": entries, "more": after + len(entries) < now.entry_count(reader)})

    return _json(await run_in_threadpool(read))


@router.get("/api/tables/{table}/links", dependencies=BEARER)
async def shared_links(request: Request, table: str) -> contract.SharedLinks:
    token = token_of(request, table)
    links = (await run_in_threadpool(site_of(request).tables.look, table)).table.record.links
    if links.reader(token) is None:
        raise Forbidden("Only the players see a table's links.")
    chronicle = links.chronicle.token if links.chronicle else None
    return contract.SharedLinks(invite=links.invite, watch=links.watch, chronicle=chronicle)


@router.post("/api/tables/{table}/links", status_code=201, dependencies=BEARER)
async def reissue_link(
    request: Request, response: Response, table: str, asked: contract.NewLink
) -> contract.LinkMade:
    """Retire a link and make a new one: any for the host, or one's own. Everyone is told."""
    site, token = site_of(request), token_of(request, table)
    site.rates.count_move(token)
    before = (await run_in_threadpool(site.tables.look, table)).table.record.links
    issued = await run_in_threadpool(site.tables.reissue, table, token, asked.link, asked.name)
    if retired := before.seats.get(Seat(asked.link)):
        for rate in (site.rates.actions, site.rates.pictures):
            rate.hand_on(retired, digest(issued))
    if request.headers.get("x-seat") == asked.link and asked.name is None:
        hold_seat(request, response, table, asked.link, issued)
    route = {"invite": "join", "watch": "watch"}.get(asked.link, "seat")
    return contract.LinkMade(token=issued, url=f"{link_base(request)}/{route}/{issued}")


@router.websocket("/api/tables/{table}/live")
async def live(socket: WebSocket, table: str) -> None:
    brief = socket.query_params.get("schemas") == "false"

    def message(view: View, entries: list[Entry]) -> str:
        shown = view.json_without_schemas if brief else view.json
        return (b'{"view":%b,"entries":%b}' % (shown, to_json(entries, ensure_ascii=True))).decode()

    await follow(socket, table, lambda: token_of(socket, table), message)
