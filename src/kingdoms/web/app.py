"""Putting the site together."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Lifespan

from kingdoms.engine import Refusal
from kingdoms.tables.tables import Tables
from kingdoms.web.access import Access
from kingdoms.web.api import claims, pictures, playing
from kingdoms.web.api import keeping as keeping_api
from kingdoms.web.api import words as words_api
from kingdoms.web.errors import answer_error
from kingdoms.web.guards.gate import Gate
from kingdoms.web.guards.rates import Rates
from kingdoms.web.live.broadcast import Broadcaster
from kingdoms.web.live.presence import PresenceTracker
from kingdoms.web.markup.rendering import Renderer
from kingdoms.web.media_types import fix_media_types
from kingdoms.web.pages import (
    catching_up,
    devices,
    front,
    home_screen,
    operator,
    returning,
    shared_chronicle,
)
from kingdoms.web.pages import keeping as keeping_pages
from kingdoms.web.pages import table as table_page
from kingdoms.web.pages import words as words_pages
from kingdoms.web.settings import Settings
from kingdoms.web.site import Site
from kingdoms.web_push import ServerKey


class _Gated(FastAPI):
    def build_middleware_stack(self) -> ASGIApp:
        """The gate goes outside FastAPI's own layers, so that even a 500 gets its headers."""
        return Gate(super().build_middleware_stack(), self.state.site.access)


def make_app(
    tables: Tables, settings: Settings, lifespan: Lifespan[FastAPI] | None = None
) -> FastAPI:
    renderer = Renderer(tables.games, settings.base_path)
    rates = Rates(settings.rate_limits)
    access, push_key = Access(settings), ServerKey(settings.push_secret)
    site = Site(
        tables, settings, access, Broadcaster(), PresenceTracker(), rates, renderer, push_key
    )
    tables.listeners.append(site.broadcaster.publish)
    # The interactive API pages would load scripts from another host.
    app = _Gated(
        title="Kingdoms",
        version=version("kingdoms"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        servers=[{"url": settings.base_path}] if settings.base_path else None,
        redirect_slashes=False,
        lifespan=lifespan,
        # Addresses hold tokens, so they must reach no collector.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.site = site
    for error in (Refusal, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(error, answer_error)
    for routes in (
        playing,
        claims,
        returning,
        pictures,
        keeping_api,
        words_api,
        table_page,
        catching_up,
        words_pages,
        keeping_pages,
        shared_chronicle,
        front,
        devices,
        home_screen,
        operator,
    ):
        # They are whole already, and `include_router` would build each of them a second time.
        app.router.routes += routes.router.routes
    fix_media_types()
    for game, files in site.renderer.files.items():
        if files.static:
            app.mount(f"/static/games/{game}", StaticFiles(directory=files.folder / "static"))
    app.mount("/static", StaticFiles(packages=[("kingdoms.web", "static")]))
    return app
