"""The pages for someone whose browser does not hold their seat, or holds it no longer."""

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from kingdoms.engine import Presence, Refusal, Seat
from kingdoms.tables.errors import BadToken, NotFound
from kingdoms.tables.model.links import digest
from kingdoms.web.api.claims import standing
from kingdoms.web.credentials import (
    WATCHING,
    claim_held,
    cookie_token,
    device_of,
    forget_claim,
    forget_seat,
    hold_seat,
    seats_held,
)
from kingdoms.web.errors import refuse
from kingdoms.web.pages.devices import end_notices
from kingdoms.web.site import site_of

router = APIRouter(include_in_schema=False)


def to_page(request: Request, table: str, seat: str) -> Response:
    base_path = site_of(request).settings.base_path
    return RedirectResponse(f"{base_path}/tables/{table}/{seat}", status_code=303)


@router.get("/claim/{table}")
def claim_page(request: Request, table: str) -> Response:
    """It names nobody, since a table's address is no secret."""
    site, token = site_of(request), claim_held(request, table)
    now, claim, refused = site.tables.look(table).table, None, None
    try:
        claim = standing(now, token) if token else None
    except BadToken as refusal:
        refused = refusal.message
    response: Response
    if token and claim and claim.granted:
        response = to_page(request, table, claim.seat)
        hold_seat(request, response, table, claim.seat, token)
    else:
        page = site.renderer.page("returning/claim.html", table=table, claim=claim, said=refused)
        response = HTMLResponse(page)
    if refused or (claim and claim.granted):
        forget_claim(request, response, table)
    return response


@router.get("/claim/{table}/standing")
def claim_standing(request: Request, table: str) -> dict[str, str | None]:
    """What this browser's claim still needs, or null once it has been answered."""
    now = site_of(request).tables.look(table).table
    try:
        return {"needs": standing(now, claim_held(request, table) or "").needs or None}
    except BadToken:
        return {"needs": None}


def shut_out(request: Request, table: str, seat: str, refusal: Refusal) -> Response:
    """Why a table's page does not open. A cookie that can never work again goes."""
    token = seats_held(request).get((table, seat))
    if isinstance(refusal, NotFound):
        # The cookie stays, since the server may only have been started on the wrong database.
        gone = NotFound("This table has been deleted, or is not on this server.")
        return refuse(request, gone, "returning/ended.html" if token else "refused.html")
    if token and (why := _why_seat_ended(request, table, Seat(seat), token)):
        response = refuse(request, BadToken(why), "returning/ended.html")
        forget_seat(request, response, table, seat)
        return response
    if claim_held(request, table) and "text/html" in request.headers.get("accept", ""):
        return claim_page(request, table)
    if token and seat != WATCHING:
        refusal = BadToken(
            "Your seat has a newer link, so this one no longer opens it.", field="link"
        )
    return refuse(request, refusal, "returning/claim.html", table=table, claim=None)


def _why_seat_ended(request: Request, table_id: str, seat: Seat, token: str) -> str | None:
    tables = site_of(request).tables
    if tables.store.table_of(digest(token)) != table_id:
        return None
    table = tables.look(table_id).table
    player = table.match.state.players.get(seat)
    if player is None or player.presence is not Presence.LEFT:
        return None
    if seat in {*table.record.removed, *table.record.requests.removed}:
        return "The host has removed you from this table."
    return "You have left this table."


@router.post("/tables/{table}/{seat}/forget")
async def forget(request: Request, table: str, seat: str) -> Response:
    """Take a seat out of this browser. The seat itself stays at the table."""
    await end_notices(request, device_of(request), only=cookie_token(request, table, seat))
    response = Response(status_code=204)
    forget_seat(request, response, table, seat)
    return response


@router.post("/tables/{table}/forget")
def forget_table(request: Request, table: str) -> Response:
    """For a page that has seen its table deleted."""
    response = Response(status_code=204)
    for held_table, seat in seats_held(request):
        if held_table == table and cookie_token(request, table, seat):
            forget_seat(request, response, table, seat)
    return response
