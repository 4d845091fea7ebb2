"""A seat's ways to look back: the timeline and search, the chronicle, and the throws."""

from collections import deque
from typing import Annotated

from fastapi import APIRouter, Query, Request
from starlette.responses import HTMLResponse, Response

from kingdoms.engine import Refusal
from kingdoms.tables.actions.consent import export_request
from kingdoms.tables.keeping.chronicle import chronicle_of
from kingdoms.tables.keeping.story import search, story_of
from kingdoms.tables.keeping.throws import eras_of, throws_of
from kingdoms.tables.model.book import zone_named
from kingdoms.tables.views.requests import RequestView
from kingdoms.tables.views.snapshot import TableSnapshot
from kingdoms.web.api.keeping import Before, admit, chronicle_file
from kingdoms.web.credentials import cookie_token
from kingdoms.web.long_work import in_turn
from kingdoms.web.markup import chronicles
from kingdoms.web.markup.chronicle_page import Linked
from kingdoms.web.markup.excerpts import excerpt
from kingdoms.web.site import link_base, site_of

MOST_FOUND = 100
BrowsersZone = Annotated[str, Query(max_length=64)]
"""One that is not known here counts as none."""

router = APIRouter(prefix="/tables/{table}/{seat}", include_in_schema=False)


@router.get("/chronicle.{form}")
async def chronicle(
    request: Request,
    table: str,
    seat: str,
    form: chronicles.Form,
    secrets: bool = True,
    edit: bool = False,
    zone: BrowsersZone = "",
) -> Response:
    """To `edit` is to read it as a page, which fetches its pictures and has a player's tools."""
    site, token = site_of(request), cookie_token(request, table, seat)
    if not (edit and form is chronicles.Form.HTML):
        return await chronicle_file(request, table, token, form, secrets, zone)
    now, reader = await admit(request, table, token)

    def draw() -> Response:
        told = chronicle_of(site.tables, now, reader, zone_named(zone), secrets, bool(reader))
        editor = (table, reader) if reader else None
        return chronicles.as_html(site.renderer, told, Linked("../pictures"), editor)

    return await in_turn(draw)


@router.get("/timeline")
async def timeline(request: Request, table: str, seat: str) -> Response:
    site = site_of(request)
    now, reader = await admit(request, table, cookie_token(request, table, seat))

    def draw() -> str:
        told = chronicle_of(site.tables, now, reader)
        return site.renderer.page("keeping/timeline.html", chronicle=told)

    return HTMLResponse(await in_turn(draw))


@router.get("/search")
async def search_story(
    request: Request, table: str, seat: str, q: Annotated[str, Query(max_length=200)] = ""
) -> Response:
    site = site_of(request)
    now, reader = await admit(request, table, cookie_token(request, table, seat))

    def draw() -> str:
        found = enumerate(search(story_of(site.tables, now, reader), q), 1)
        latest = deque(found, maxlen=MOST_FOUND)
        return site.renderer.page(
            "keeping/found.html",
            found=[each for _, each in reversed(latest)],
            total=latest[-1][0] if latest else 0,
            excerpt=lambda text: excerpt(text, q),
        )

    return HTMLResponse(await in_turn(draw))


@router.get("/keep")
async def keep(request: Request, table: str, seat: str, zone: BrowsersZone = "") -> Response:
    """The downloads, and for the host the export and the deletion."""
    now, reader = await admit(request, table, cookie_token(request, table, seat))
    view, state = TableSnapshot(now).view(reader), now.match.state
    page = site_of(request).renderer.page(
        "keeping/keep.html",
        table=table,
        seat=seat,
        title=view.name or view.game.title,
        me=reader,
        zone=zone if zone_named(zone) else "",
        shared=now.record.links.chronicle,
        link_base=link_base(request),
        host=state.players[state.host],
        offers={offer.type: offer for offer in view.table_offers},
        secretive=any(action.secret for action in view.game.actions),
        export=RequestView.of(now, export_request(now)),
        unagreed=[state.player_name(s) for s in state.seats if s not in export_request(now).agreed],
        always_asks=view.started and view.game.hidden_moves,
    )
    return HTMLResponse(page)


@router.get("/throws")
async def throws(request: Request, table: str, seat: str, before: Before = None) -> Response:
    site = site_of(request)
    now, _ = await admit(request, table, cookie_token(request, table, seat))
    try:
        listed, withheld = await in_turn(lambda: throws_of(site.tables, now, before)), None
    except Refusal as refusal:
        listed, withheld = None, refusal.message
    page = site.renderer.page(
        "keeping/throws.html",
        table=table,
        seat=seat,
        game=now.match.game,
        eras=eras_of(now),
        throws=listed,
        withheld=withheld,
    )
    return HTMLResponse(page)
