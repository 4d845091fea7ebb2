"""The API for getting back to a seat."""

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from kingdoms.tables.actions.asking import needs
from kingdoms.tables.actions.claiming import claim, claim_of
from kingdoms.tables.actions.linking import open_link
from kingdoms.tables.model.links import digest, new_token
from kingdoms.tables.model.table import Table
from kingdoms.web.api.contract import ClaimMade, ClaimShape, NewClaim, SeatMade
from kingdoms.web.api.routes import BEARER, ERRORS
from kingdoms.web.credentials import hold_claim, token_of
from kingdoms.web.site import address_of, site_of

router = APIRouter(responses=ERRORS)


def standing(table: Table, token: str) -> ClaimShape:
    if digest(token) in table.record.links.seats.values():
        return ClaimShape(seat=table.record.links.player(token), granted=True)
    waiting = claim_of(table, token)
    return ClaimShape(
        seat=str(waiting.seat), granted=False, code=waiting.code, needs=needs(table, waiting)
    )


@router.post("/api/tables/{table}/claims", status_code=201)
async def claim_seat(
    request: Request, response: Response, table: str, asked: NewClaim
) -> ClaimMade:
    """Say that a seat is yours. The players are asked, and nothing changes until it is granted."""
    site, token = site_of(request), new_token()
    site.rates.wrong_tokens.spend(
        address_of(request)
    )  # It needs no token, so it counts as a guess.
    after, _ = await run_in_threadpool(
        site.tables.write, table, "claim", lambda draft: claim(draft, asked.name, token)
    )
    hold_claim(request, response, table, token)
    return ClaimMade(token=token, **dict(standing(after.table, token)))


@router.get("/api/tables/{table}/claims", dependencies=BEARER)
def own_claim(request: Request, table: str) -> ClaimShape:
    """How the claim with this token stands. A refused one gets a 401."""
    token = token_of(request, table)
    return standing(site_of(request).tables.look(table).table, token)


@router.post("/api/tables/{table}/links/open", status_code=201, dependencies=BEARER)
def open_own_link(request: Request, table: str) -> SeatMade:
    """Swap a seat's token that someone else made for one that only you hold."""
    tables, token = site_of(request).tables, token_of(request, table)
    _, (seat, issued) = tables.write(table, "open_link", lambda draft: open_link(draft, token))
    return SeatMade(seat=seat, token=issued)
