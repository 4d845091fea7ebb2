"""Turning notices on and off for a browser, at every seat that it holds."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from kingdoms.engine import Seat
from kingdoms.engine.saving import Unreadable
from kingdoms.tables.actions import devices
from kingdoms.tables.errors import BadToken, Forbidden, NotFound
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.table import Table
from kingdoms.web.credentials import cookie_token, device_of, hold_device, seats_held
from kingdoms.web.site import site_of
from kingdoms.web_push import Subscription

router = APIRouter(include_in_schema=False)

Edit = Callable[[Draft], None]


def _seats(request: Request) -> Iterator[tuple[Table, Seat, str]]:
    """Each seat that the browser can open, with its token."""
    for table_id, held in seats_held(request):
        token = cookie_token(request, table_id, held)
        # A link may be retired, only watch, or belong to another server on this host.
        with suppress(BadToken, Forbidden, NotFound, Unreadable):
            yield *site_of(request).tables.seated(table_id, token), token


async def _write(request: Request, table: str, token: str, edit: Edit) -> None:
    site = site_of(request)
    site.rates.count_move(token)
    await run_in_threadpool(site.tables.write, table, "device", edit)


async def end_notices(request: Request, device: str, only: str | None = None) -> None:
    """At every seat that the browser holds, or `only` at that token's."""
    for table, seat, token in await run_in_threadpool(list, _seats(request)):
        push = table.record.push
        if only in {None, token} and (push.reaches(seat, device) or seat in push.faults):
            edit = partial(devices.unsubscribe, token=token, device=device)
            await _write(request, table.id, token, edit)


@router.put("/device")
async def turn_on(request: Request, subscription: Subscription) -> Response:
    """A page sends this at each visit, for the browser may have a new seat or subscription."""
    device, stored = subscription.device, subscription.model_dump_json()
    if (former := device_of(request)) not in {"", device}:
        await end_notices(request, former)
    for table, seat, token in await run_in_threadpool(list, _seats(request)):
        if not table.record.push.reaches(seat, device):
            edit = partial(devices.subscribe, token=token, device=device, subscription=stored)
            await _write(request, table.id, token, edit)
    response = Response(status_code=204)
    hold_device(request, response, device)
    return response


@router.delete("/device")
async def turn_off(request: Request) -> Response:
    await end_notices(request, device_of(request))
    return Response(status_code=204)


@router.post("/tables/{table}/{seat}/test-notice")
async def send_test(request: Request, table: str, seat: str) -> Response:
    token = cookie_token(request, table, seat)
    edit = partial(devices.send_test, token=token, device=device_of(request))
    await _write(request, table, token, edit)
    return Response(status_code=204)
