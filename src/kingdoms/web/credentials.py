"""Where a request's token comes from: a Bearer header, or a browser's cookie for each seat."""

import re
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import Response

from kingdoms.tables.errors import BadToken, Forbidden
from kingdoms.web.site import site_of

WATCHING = "watch"
"""Stands for the seat in a spectator's cookie and page address."""

_COOKIE = re.compile(r"kingdoms-(\w+)-(\w+)", re.ASCII)
_LONGEST_COOKIE_LIFE = 400 * 24 * 3600


def token_of(connection: HTTPConnection, table: str) -> str:
    """The Bearer token, or else the cookie of the seat that a page names in `X-Seat`."""
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer" and token.strip():
        return token.strip()
    if seat := connection.headers.get("x-seat"):
        return cookie_token(connection, table, seat)
    raise BadToken("Send a seat's token, or the watch token, as `Authorization: Bearer …`.")


def cookie_token(connection: HTTPConnection, table: str, seat: str) -> str:
    if connection.scope.get("method") not in {"GET", "HEAD"}:
        _check_origin(connection)
    token = seats_held(connection).get((table, seat))
    if not token:
        raise BadToken(
            "This browser does not hold that seat. Open your seat link, or ask for the invite: "
            "the address of a table’s page lets nobody in."
        )
    return token


def _check_origin(connection: HTTPConnection) -> None:
    public = urlsplit(site_of(connection).settings.public_url or "").netloc
    origin = connection.headers.get("origin", "").partition("://")[2]
    if not origin or origin not in {connection.headers.get("host"), public}:
        raise Forbidden("This request came from another site.")


def seats_held(connection: HTTPConnection) -> dict[tuple[str, str], str]:
    """The browser's tokens, by table and seat."""
    named = ((_COOKIE.fullmatch(name), token) for name, token in connection.cookies.items())
    return {(match[1], match[2]): token for match, token in named if match}


def hold_seat(
    connection: HTTPConnection, response: Response, table: str, seat: str, token: str
) -> None:
    response.set_cookie(
        f"kingdoms-{table}-{seat}",
        token,
        max_age=_LONGEST_COOKIE_LIFE,
        httponly=True,
        secure=connection.url.is_secure,
        samesite="lax",
    )


def forget_seat(response: Response, table: str, seat: str) -> None:
    response.delete_cookie(f"kingdoms-{table}-{seat}")
