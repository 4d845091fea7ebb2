"""Uploading a picture, and fetching one."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool

from kingdoms.engine import Seat
from kingdoms.tables.errors import TooLarge
from kingdoms.tables.pictures.encoding import SMALL_SIDE, media_type
from kingdoms.tables.pictures.fetching import fetch
from kingdoms.tables.pictures.uploading import upload
from kingdoms.tables.views.snapshot import TableSnapshot
from kingdoms.web.api.routes import BEARER, ERRORS
from kingdoms.web.credentials import readers_of, token_of
from kingdoms.web.guards.bodies import read_file
from kingdoms.web.guards.limits import PICTURE_BYTES
from kingdoms.web.long_work import in_turn
from kingdoms.web.site import link_base, site_of

router = APIRouter(responses=ERRORS)

Small = Annotated[bool, Query(description=f"At most {SMALL_SIDE} pixels each way.")]
_BYTES: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
# A picture never changes, and no cache but the reader's own may hold it.
_KEPT = {"cache-control": "private, max-age=604800, immutable", "vary": "Authorization"}


class Uploaded(BaseModel):
    picture: str
    url: str


@router.post(
    "/api/tables/{table}/pictures", status_code=201, openapi_extra=_BYTES, dependencies=BEARER
)
async def upload_picture(request: Request, table: str) -> Uploaded:
    """The body is a JPEG, PNG, WebP or GIF. Nobody else sees it until it is sent in a move."""
    site, token = site_of(request), token_of(request, table)
    await run_in_threadpool(site.tables.seated, table, token)
    site.rates.count_picture(token)
    too_large = TooLarge(f"A picture may hold {PICTURE_BYTES} bytes. Send a smaller copy.")
    async with read_file(request, PICTURE_BYTES.most, too_large) as file:
        id = await in_turn(lambda: upload(site.tables, table, token, file))
    return Uploaded(picture=id, url=f"{link_base(request)}/api/tables/{table}/pictures/{id}")


# A page gives the second as a relative address, so its HTML is the same for every reader.
@router.get("/api/tables/{table}/pictures/{picture}", response_class=Response, dependencies=BEARER)
@router.get("/tables/{table}/pictures/{picture}", include_in_schema=False)
def fetch_picture(request: Request, table: str, picture: str, small: Small = False) -> Response:
    """For its owner, and for whoever has it in their view or their journal."""
    snapshot = site_of(request).tables.look(table)
    return picture_for(request, snapshot, readers_of(request, snapshot.table), picture, small)


def picture_for(
    request: Request, snapshot: TableSnapshot, readers: list[Seat | None], id: str, small: bool
) -> Response:
    content = fetch(site_of(request).tables.store.pictures, snapshot, readers, id, small)
    return Response(content, media_type=media_type(content), headers=_KEPT)
