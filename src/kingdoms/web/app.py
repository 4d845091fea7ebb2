"""Putting the site together."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from kingdoms.engine import Refusal
from kingdoms.tables.tables import Tables
from kingdoms.web import api, doors, keeping_api, keeping_pages, table_page
from kingdoms.web.company import Company
from kingdoms.web.errors import answer_error
from kingdoms.web.gate import Gate
from kingdoms.web.news import News
from kingdoms.web.rates import Rates
from kingdoms.web.rendering import Renderer
from kingdoms.web.settings import Settings
from kingdoms.web.site import Site


def make_app(tables: Tables, settings: Settings) -> FastAPI:
    site = Site(
        tables, settings, News(), Company(), Rates(settings.rate_limits), Renderer(tables.games)
    )
    tables.listeners.append(site.news.publish)
    # The interactive API pages would load scripts from another host.
    app = FastAPI(
        title="Kingdoms",
        version=version("kingdoms"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
    )
    app.state.site = site
    app.add_middleware(Gate, settings=settings)
    for error in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(error, answer_error)
    for routes in (api, keeping_api, table_page, keeping_pages, doors):
        app.include_router(routes.router)
    for game, files in site.renderer.files.items():
        if files.static:
            app.mount(f"/static/games/{game}", StaticFiles(directory=files.folder / "static"))
    app.mount("/static", StaticFiles(packages=[("kingdoms.web", "static")]))
    return app
