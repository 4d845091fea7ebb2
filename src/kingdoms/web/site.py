"""What every route shares."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from kingdoms.engine import Malformed
from kingdoms.tables.tables import Tables
from kingdoms.web.company import Company
from kingdoms.web.news import News
from kingdoms.web.rates import Rates
from kingdoms.web.rendering import Renderer
from kingdoms.web.settings import Settings

_LONGEST_HOST = 260


@dataclass(frozen=True, slots=True)
class Site:
    tables: Tables
    settings: Settings
    news: News
    company: Company
    rates: Rates
    renderer: Renderer


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def link_base(connection: HTTPConnection) -> str:
    if len(connection.url.netloc) > _LONGEST_HOST:
        raise Malformed("The Host header is too long.")
    scheme = "https" if connection.url.is_secure else "http"
    return site_of(connection).settings.link_base(f"{scheme}://{connection.url.netloc}")
