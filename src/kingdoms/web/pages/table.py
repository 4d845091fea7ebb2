"""A seat's page, and the pieces that it fetches. The address names the seat; a cookie opens it."""

from collections import defaultdict
from contextlib import suppress
from zlib import crc32

from fastapi import APIRouter, Request, WebSocket, WebSocketDisconnect
from markupsafe import Markup
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.responses import HTMLResponse, Response

from kingdoms.engine import Refusal, Seat
from kingdoms.tables.catching_up import read_to
from kingdoms.tables.errors import BadToken, NotFound
from kingdoms.tables.model.entries import Entry
from kingdoms.tables.model.links import digest
from kingdoms.tables.model.table import Table
from kingdoms.tables.views.view import View
from kingdoms.web.api.routes import After
from kingdoms.web.credentials import WATCHING, cookie_token, hold_seat, is_operator, seats_held
from kingdoms.web.live.following import entries_had, follow
from kingdoms.web.markup.regions import Regions
from kingdoms.web.pages.returning import shut_out
from kingdoms.web.site import link_base, site_of

OPENING_ENTRIES = 12
"""About a screenful. A page opens with these, and fetches more as its reader scrolls back."""
EARLIER_ENTRIES = 80

router = APIRouter(prefix="/tables/{table}/{seat}", include_in_schema=False)


def _checksum(region: str, html: str) -> str:
    return f"{crc32(f'{region} {html}'.encode(errors='surrogatepass')):x}"


def _story(
    request: Request, table: str, seat: str, most: int, before: int | None = None
) -> tuple[Table, View, list[Entry]]:
    tables = site_of(request).tables
    snapshot = tables.look(table)
    reader = snapshot.table.record.links.reader(cookie_token(request, table, seat))
    last = snapshot.table.entry_count(reader)
    last = last if before is None else min(before - 1, last)
    after = max(last - most, 0)
    entries = tables.journal(snapshot.table, reader, after, last - after, latest=True)
    return snapshot.table, snapshot.view(reader), entries


def _held(request: Request, table: Table) -> list[Seat]:
    """The seats that this browser's cookies still open."""
    tokens, links = seats_held(request), table.record.links.seats
    return [seat for seat in links if digest(tokens.get((table.id, seat), "")) == links[seat]]


@router.get("")
def table_page(request: Request, table: str, seat: str) -> Response:
    renderer = site_of(request).renderer
    try:
        now, view, entries = _story(request, table, seat, OPENING_ENTRIES)
    except (BadToken, NotFound) as refusal:
        return shut_out(request, table, seat, refusal)
    regions = renderer.regions(view, link_base(request), Regions())
    page = renderer.page(
        "table.html",
        table=table,
        seat=seat,
        operator=is_operator(request),
        push_key=site_of(request).push_key.public,
        game=view.game,
        is_lesson=bool(view.status.lesson),
        me=view.seat,
        player=view.players[view.seat].name if view.seat else "",
        held=[view.players[each] for each in _held(request, now) if view.seat],
        regions=defaultdict(str, regions),
        checksums=".".join(_checksum(*each) for each in regions.items()),
        build=renderer.build,
        read=read_to(site_of(request).tables, now, view.seat) or 0,
        story=renderer.entries(view, entries),
    )
    response = HTMLResponse(page)
    # Each visit renews the cookie, so that a long game by post never loses its seat.
    hold_seat(request, response, table, seat, cookie_token(request, table, seat))
    return response


@router.get("/story")
def earlier_story(
    request: Request, table: str, seat: str, before: After, most: After = EARLIER_ENTRIES
) -> Response:
    _, view, entries = _story(request, table, seat, min(most, EARLIER_ENTRIES), before)
    return HTMLResponse(site_of(request).renderer.entries(view, entries))


@router.get("/moves/{action}")
def move_form(request: Request, table: str, seat: str, action: str) -> Response:
    """The form for one move, or the refusal that says why it is not offered."""
    site = site_of(request)
    view, offer = site.tables.offer(table, cookie_token(request, table, seat), action)
    return HTMLResponse(site.renderer.form(view, offer))


@router.get("/link")
def own_link(request: Request, table: str, seat: str) -> Response:
    site, token = site_of(request), cookie_token(request, table, seat)
    site.tables.view(table, token)
    route = "watch" if seat == WATCHING else "seat"
    link = f"{link_base(request)}/{route}/{token}"
    return HTMLResponse(site.renderer.page("own_link.html", link=link))


def _is_outdated(socket: WebSocket, table: str, seat: str) -> bool:
    """Whether the page was drawn before an upgrade, or shows entries that a restore took away."""
    site, asked = site_of(socket), socket.query_params
    try:
        token, after = cookie_token(socket, table, seat), entries_had(socket)
        now = site.tables.look(table).table
        last = site.tables.journal(now, now.record.links.reader(token), max(after - 1, 0), 1)
    except Refusal:
        return False  # `follow` says why.
    is_restored = after > 0 and [entry["at"] for entry in last] != [asked.get("time")]
    return is_restored or asked.get("build") != site.renderer.build


@router.websocket("/live")
async def live_page(socket: WebSocket, table: str, seat: str) -> None:
    if "has" in socket.query_params and await run_in_threadpool(_is_outdated, socket, table, seat):
        # Said in HTML, so that the scripts of any version understand it. Drafts outlive a reload.
        reload = Markup('<meta http-equiv="refresh" content="0; url={}">').format(seat)
        with suppress(WebSocketDisconnect):
            await socket.accept()
            await socket.send_json({"version": 0, "regions": {"rewind": reload}, "story": ""})
            await socket.close()
        return
    renderer, base = site_of(socket).renderer, link_base(socket)
    shown, drawn = Regions(), -1
    # Messages are not compressed, so the first leaves out the regions that came with the page.
    had = socket.query_params.get("has", "")

    def message(view: View, entries: list[Entry]) -> str:
        nonlocal drawn
        regions = renderer.regions(view, base, shown) if view.version != drawn else {}
        if had and drawn < 0:
            same = set(had.split("."))
            regions = {r: html for r, html in regions.items() if _checksum(r, html) not in same}
        drawn, story = view.version, renderer.news(view, entries)
        return to_json({"version": view.version, "regions": regions, "story": story}).decode()

    await follow(
        socket, table, lambda: cookie_token(socket, table, seat), message, refuse_by_closing=True
    )
