"""Every refusal as `{error: {code, message, rule?, field?}}`, or as a page for a person."""

from http import HTTPStatus

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, Response

from kingdoms.engine import Malformed, Refusal
from kingdoms.engine.invalid import reason_for
from kingdoms.tables.errors import BadToken, NotFound
from kingdoms.web.api.routes import SEND_JSON
from kingdoms.web.guards.rates import TooFast
from kingdoms.web.site import address_of, site_of


class WrongMethod(Refusal):
    code = "wrong_method"


class Broken(Refusal):
    code = "broken"


_STATUS = {
    "bad_token": HTTPStatus.UNAUTHORIZED,
    "forbidden": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "wrong_method": HTTPStatus.METHOD_NOT_ALLOWED,
    "too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "malformed": HTTPStatus.UNPROCESSABLE_ENTITY,
    "too_fast": HTTPStatus.TOO_MANY_REQUESTS,
    "broken": HTTPStatus.INTERNAL_SERVER_ERROR,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}


def status_of(refusal: Refusal) -> int:
    return _STATUS.get(refusal.code, HTTPStatus.CONFLICT)


def as_json(refusal: Refusal) -> dict[str, dict[str, str]]:
    parts = {name: getattr(refusal, name) for name in ("code", "message", "rule", "field")}
    return {"error": {name: part for name, part in parts.items() if part}}


def tallied(connection: HTTPConnection, refusal: Refusal) -> Refusal:
    """Counts a wrong token against its sender, who after too many is told only to slow down."""
    if isinstance(refusal, BadToken):
        try:
            site_of(connection).rates.wrong_tokens.spend(address_of(connection))
        except TooFast as too_fast:
            return too_fast
    return refusal


def _headers(refusal: Refusal) -> dict[str, str]:
    if isinstance(refusal, TooFast):
        return {"Retry-After": str(refusal.seconds)}
    return {"WWW-Authenticate": "Bearer"} if isinstance(refusal, BadToken) else {}


def refuse(
    connection: HTTPConnection, refusal: Refusal, template: str = "refused.html", **values: object
) -> Response:
    site, refusal = site_of(connection), tallied(connection, refusal)
    status, headers = status_of(refusal), _headers(refusal)
    for_api = connection.scope["path"].startswith("/api/")
    if not for_api and "text/html" in connection.headers.get("accept", ""):
        page = site.renderer.page(template, said=refusal.message, **values)
        return HTMLResponse(page, status, headers)
    return JSONResponse(as_json(refusal), status, headers)


async def answer_error(connection: HTTPConnection, error: Exception) -> Response:
    response = refuse(connection, _as_refusal(error))
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case RequestValidationError():
            first = error.errors()[0]
            # The first part of the location is "body", "query" or "path".
            if field := ".".join(map(str, first["loc"][1:])):
                return Malformed(f"{field}: {reason_for(first)}.", field=field)
            return Malformed(SEND_JSON)
        case HTTPException(status_code=HTTPStatus.NOT_FOUND):
            return NotFound("There is nothing at this address.")
        case HTTPException(status_code=HTTPStatus.METHOD_NOT_ALLOWED):
            return WrongMethod("This address does not take that method.")
        case HTTPException():
            return Malformed("The request could not be read.")
    return Broken("Something went wrong in the server. Its log says where.")
