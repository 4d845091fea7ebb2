"""What a page fetches to catch up: all that was missed, and entries whose applause has changed."""

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse, Response

from kingdoms.tables.catching_up import Part, mark_read, missed, read_to
from kingdoms.web.api.routes import After
from kingdoms.web.credentials import cookie_token
from kingdoms.web.site import site_of

router = APIRouter(prefix="/tables/{table}/{seat}", include_in_schema=False)


@router.post("/read")
def move_bookmark(request: Request, table: str, seat: str, to: After = 0) -> Response:
    mark_read(site_of(request).tables, table, cookie_token(request, table, seat), to)
    return Response()


@router.get("/missed")
def since_you_left(
    request: Request,
    table: str,
    seat: str,
    to: After = 0,
    after: After = 0,
    part: Part | None = None,
) -> Response:
    """The start of each part, from the bookmark if that is further on. Or more of one `part`."""
    site, token = site_of(request), cookie_token(request, table, seat)
    snapshot = site.tables.look(table)
    now = snapshot.table
    reader = now.record.links.reader(token)
    view = snapshot.view(reader)
    after = after if part else max(after, read_to(site.tables, now, reader) or 0)
    to = min(to or now.entry_count(reader), now.entry_count(reader))
    parts = missed(site.tables, now, reader, after, to)
    page = site.renderer.page(
        "missed.html",
        parts={name: each for name, each in parts.items() if part in {None, name}},
        to=to,
        draw=lambda entries: site.renderer.entries(view, entries),
    )
    return HTMLResponse(page)
