"""The API for finding one's own texts, which `reword` and `withdraw_words` then change."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from kingdoms.tables.views.word_list import WordList, word_list
from kingdoms.web.api.routes import BEARER, ERRORS
from kingdoms.web.credentials import token_of
from kingdoms.web.site import site_of

router = APIRouter(responses=ERRORS)

Number = Annotated[int | None, Query(ge=1, le=2**31)]


@router.get("/api/tables/{table}/words", dependencies=BEARER)
def own_words(
    request: Request, table: str, entry: Number = None, before: Number = None
) -> WordList:
    """What this player has typed, the latest first, or those of their texts that an entry shows."""
    tables = site_of(request).tables
    return word_list(tables.store, *tables.seated(table, token_of(request, table)), entry, before)
