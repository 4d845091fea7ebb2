"""The API for what a group takes away: the chronicle, the throws, export, import and deletion."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from kingdoms.engine import Malformed, Seat
from kingdoms.tables.keeping.chronicle import chronicle_of
from kingdoms.tables.keeping.deleting import delete
from kingdoms.tables.keeping.exporting import export, host_of
from kingdoms.tables.keeping.importing import ImportedTable, import_table
from kingdoms.tables.keeping.reading import too_large
from kingdoms.tables.keeping.throws import throws_of
from kingdoms.tables.model.book import Zone, zone_named
from kingdoms.tables.model.table import Table
from kingdoms.tables.views.view import View
from kingdoms.web.api.routes import BEARER, ERRORS
from kingdoms.web.credentials import allow_new_table, token_of
from kingdoms.web.guards.bodies import read_file
from kingdoms.web.guards.gate import IMPORT_ROUTE
from kingdoms.web.guards.limits import IMPORT_BYTES, IMPORT_VALUES
from kingdoms.web.long_work import in_turn
from kingdoms.web.markup import chronicles
from kingdoms.web.markup.chronicle_page import Embedded
from kingdoms.web.markup.chronicles import Form
from kingdoms.web.markup.regions import Regions
from kingdoms.web.site import link_base, site_of

router = APIRouter(responses=ERRORS)

Secrets = Annotated[bool, Query(description="False leaves out what a spectator may not know.")]
InZone = Annotated[Zone, Query(description="For its dates. By default, the server's time zone.")]
Before = Annotated[int | None, Query(ge=1, description="Lists the throws numbered below this.")]
_DOCUMENT: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": {"type": "object"}}},
    }
}


class ThrowShape(BaseModel):
    n: int
    era: int
    stream: str
    position: int
    sides: int
    face: int


class ThrowsPage(BaseModel):
    total: int
    spread: dict[int, dict[int, int]]
    throws: list[ThrowShape]


def opened(request: Request, table: str, token: str) -> tuple[Table, Seat | None]:
    """The table as it stands, and who is reading."""
    now = site_of(request).tables.look(table).table
    return now, now.record.links.reader(token)


async def admit(request: Request, table: str, token: str) -> tuple[Table, Seat | None]:
    """Checks the token first, so that no stranger joins the queue for long work."""
    now, reader = await run_in_threadpool(opened, request, table, token)
    site_of(request).rates.count_move(token)
    return now, reader


async def chronicle_file(
    request: Request, table: str, token: str, form: Form, secrets: bool, zone: str
) -> Response:
    site, (now, reader) = site_of(request), await admit(request, table, token)

    def write() -> Response:
        told = chronicle_of(site.tables, now, reader if secrets else None, zone_named(zone))
        pictures = Embedded(partial(site.tables.store.pictures.content, table))
        if form is Form.MARKDOWN:
            return chronicles.as_markdown(told, pictures)
        return chronicles.as_html(site.renderer, told, pictures)

    return await in_turn(write)


@router.get("/api/tables/{table}/chronicle.md", response_class=Response, dependencies=BEARER)
async def chronicle_in_markdown(
    request: Request, table: str, secrets: Secrets = True, zone: InZone = ""
) -> Response:
    """The story as far as this seat may know it."""
    token = token_of(request, table)
    return await chronicle_file(request, table, token, Form.MARKDOWN, secrets, zone)


@router.get("/api/tables/{table}/chronicle.html", response_class=Response, dependencies=BEARER)
async def chronicle_in_html(
    request: Request, table: str, secrets: Secrets = True, zone: InZone = ""
) -> Response:
    """The same, as one file that needs nothing else and prints as a book."""
    return await chronicle_file(request, table, token_of(request, table), Form.HTML, secrets, zone)


@router.get("/api/tables/{table}/throws", dependencies=BEARER)
async def list_throws(request: Request, table: str, before: Before = None) -> ThrowsPage:
    """How often each face has come up, by the number of sides, and the latest throws."""
    now, _ = await admit(request, table, token_of(request, table))
    throws = await in_turn(lambda: throws_of(site_of(request).tables, now, before))
    return ThrowsPage(
        total=throws.total,
        spread={sides: dict(sorted(faces.items())) for sides, faces in throws.spread.items()},
        throws=[ThrowShape(n=n, **throw._asdict()) for n, throw in throws.page],
    )


@router.post("/api/tables/{table}/export", response_model=dict[str, Any], dependencies=BEARER)
async def export_table(request: Request, table: str) -> Response:
    """For the host: the whole table as one document. Play goes on with a new seed."""
    tables, token = site_of(request).tables, token_of(request, table)
    await admit(request, table, token)
    made = await in_turn(lambda: export(tables, table, token))
    saved_as = chronicles.disposition("attachment", made.title, "kingdoms.json")
    return Response(made.document, media_type="application/json", headers=saved_as)


@router.post(IMPORT_ROUTE, status_code=201, openapi_extra=_DOCUMENT, dependencies=BEARER)
async def import_document(request: Request) -> ImportedTable:
    """Make a new table, with new links, from an export."""
    site, base = site_of(request), link_base(request)
    allow_new_table(request)

    def show(view: View) -> object:
        return view.json, site.renderer.regions(view, base, Regions())

    async with read_file(request, IMPORT_BYTES.most, too_large(IMPORT_BYTES.most)) as upload:
        limited = partial(import_table, show=show, most_values=IMPORT_VALUES.most, trusted=False)
        return await in_turn(lambda: limited(site.tables, upload.read(), base))


@router.delete("/api/tables/{table}", status_code=204, dependencies=BEARER)
async def delete_table(
    request: Request,
    table: str,
    confirm: Annotated[str, Query(description="The table's id, once more.")] = "",
) -> None:
    """For the host: remove the table and its story for good."""
    tables, token = site_of(request).tables, token_of(request, table)
    now, _ = await admit(request, table, token)
    host_of(now, token, "delete")
    if confirm != table:
        raise Malformed(
            f"This cannot be undone. To go ahead, add ?confirm={table}", field="confirm"
        )
    await in_turn(lambda: delete(tables, table, token))
