"""Drawing pages, and the named regions that the live connection replaces."""

import json
import logging
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import segno
from jinja2 import (
    ChoiceLoader,
    FileSystemLoader,
    PackageLoader,
    PrefixLoader,
    StrictUndefined,
    Template,
)
from markupsafe import Markup
from pydantic_core import from_json, to_json

from kingdoms.engine import Offered, clipped, counted, listed
from kingdoms.engine.pictures import pictured
from kingdoms.engine.registry import Games
from kingdoms.tables.model.entries import Entry
from kingdoms.tables.views.view import View
from kingdoms.web.markup import forms, rulebook
from kingdoms.web.markup.applause import MARKS, Tally, tallies
from kingdoms.web.markup.base_path import UnderBasePath
from kingdoms.web.markup.build import fingerprint
from kingdoms.web.markup.compiled import COMPILED
from kingdoms.web.markup.emblems import emblem
from kingdoms.web.markup.game_files import GameFiles
from kingdoms.web.markup.macro_cache import MacroCache
from kingdoms.web.markup.notes import note_html
from kingdoms.web.markup.posts import post_html
from kingdoms.web.markup.regions import Regions, draw
from kingdoms.web.markup.values import by_minute, seated_at, values_of
from kingdoms.web.markup.watching import WatchingEnvironment
from kingdoms.web.settings import reach_of

log = logging.getLogger(__name__)

_TABLE_REGIONS = sorted(path.stem for path in Path(__file__).parents[1].glob("templates/regions/*"))


@lru_cache(maxsize=256)
def qr_code(link: str) -> Markup:
    code = segno.make(link, error="l")
    return Markup(
        code.svg_inline(omitsize=True, border=2, svgclass="qr", title="QR code of the link")
    )


class _Templates(WatchingEnvironment):
    """Spares each drawing the work that Jinja does in case the templates or globals change."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self._first_of, self._named = cache(super().select_template), cache(super().get_template)

    def get_template(self, name: str | Template, *_: Any, **__: Any) -> Template:
        return self._named(name)

    def select_template(self, names: Iterable[str | Template], *_: Any, **__: Any) -> Template:
        return self._first_of(tuple(names))

    def make_globals(self, d: object) -> dict[str, Any]:
        return self.globals


class Renderer:
    def __init__(self, games: Games, base_path: str = "") -> None:
        self.files = {id: GameFiles(game) for id, game in games.items()}
        own = {id: FileSystemLoader(each.folder / "templates") for id, each in self.files.items()}
        loader = ChoiceLoader([PackageLoader("kingdoms.web"), PrefixLoader(own)])
        self.templates = _Templates(
            loader=UnderBasePath(base_path, loader),
            autoescape=True,
            undefined=StrictUndefined,
            auto_reload=False,
            cache_size=-1,
            bytecode_cache=COMPILED,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.templates.globals |= {
            "MARKS": MARKS,
            "by_minute": by_minute,
            "choices": forms.choices,
            "controls": forms.controls,
            "does": forms.does,
            "opens": forms.opens,
            "counted": counted,
            "remembered": MacroCache().remembered,
            "emblem": emblem,
            "pictured": pictured,
            "qr_code": qr_code,
            "reach_of": reach_of,
            "seated_at": seated_at,
        }
        self.templates.filters |= {
            "clipped": clipped,
            "listed": listed,
            "upper_first": lambda text: text[:1].upper() + text[1:],
            "json": json.dumps,
            "markdown": rulebook.inline,
            "note": note_html,
            "post": post_html,
        }
        # Buttons are the most drawn of all, and a macro costs several times what a function does.
        macros = vars(self.templates.get_template("kit.html").module)
        self.templates.globals["kit"] = SimpleNamespace(
            **macros, button=forms.button, opener=forms.opener
        )
        self.constants = {id: self._constants_of(id) for id in games}
        self._table_regions = {
            name: self.templates.get_template(f"regions/{name}.html") for name in _TABLE_REGIONS
        }
        self._regions = {id: self._table_regions | self._own(id, "regions") for id in games}
        self._entries = {id: self._own(id, "entries") for id in games}
        self._scenes = {id: {each.slug for each in games[id].scenes} for id in games}
        self._news = lru_cache(maxsize=64)(self._saved_entry)
        self._forms = {id: self._own(id, "moves") for id in games}

    @cached_property
    def build(self) -> str:
        return fingerprint([Path(__file__).parents[1], *(e.folder for e in self.files.values())])

    def _constants_of(self, game: str) -> dict[str, Any]:
        files = self.files[game]
        constants = {**self.templates.globals, **files.template_values}
        constants |= {"files": self.files, "game": files.game}
        # Made once, since `import … with context` defines every macro again at each drawing.
        for name, template in self._own(game, "macros").items():
            constants[name] = template.make_module(constants)
        return constants

    def _own(self, game: str, kind: str) -> dict[str, Template]:
        names = self.files[game].templates(kind)
        return {name: self.templates.get_template(f"{game}/{kind}/{name}.html") for name in names}

    def page(self, template: str, **values: Any) -> str:
        return self.templates.get_template(template).render({"files": self.files} | values)

    def regions(self, view: View, link_base: str, shown: Regions) -> dict[str, Markup]:
        """Bring `shown` up to date, and return the regions that changed."""
        templates = self._regions[view.game.id] if view.started else self._table_regions
        values = values_of(view, shown) | {"link_base": link_base}
        return shown.redraw(templates, self.constants[view.game.id], values)

    def entries(self, view: View, entries: list[Entry]) -> Markup:
        """Entries that one reader looks back on. Only the facts that are shown cost anything."""
        drawn = (
            self._entry(view.game.id, entry, _is_own(view, entry), _applause(view, entry))
            for entry in entries
        )
        return Markup("".join(drawn))

    def news(self, view: View, entries: list[Entry]) -> Markup:
        """New entries, each drawn once for all the readers who are shown it alike."""
        if any("applause" in each for each in entries):
            return self.entries(view, entries)
        drawn = (self._news(view.game.id, to_json(each), _is_own(view, each)) for each in entries)
        return Markup("".join(drawn))

    def _saved_entry(self, game: str, saved: bytes, mine: bool) -> str:
        return self._entry(game, from_json(saved), mine, [])

    def _entry(self, game: str, entry: Entry, mine: bool, applause: list[Tally]) -> str:
        template = self.templates.get_template("entry.html")
        values = {**self.constants[game], "entry": entry, "mine": mine, "applause": applause}
        values["opens_scene"] = entry["kind"] in self._scenes[game]
        try:
            return draw(template, values | {"own": self._entries[game]})
        except Exception as error:
            # An old or imported entry may lack what a game's template reads. Its text never does.
            log.warning("An entry of %s could not be drawn: %s", game, type(error).__name__)
            return draw(template, values | {"own": {}})

    def form(self, view: View, offer: Offered) -> str:
        own = self._forms[view.game.id].get(offer.type)
        is_games = offer.type in view.game.repertoire
        template = own or self.templates.select_template(
            [f"moves/{offer.type}.html", *[f"{view.game.id}/move.html"] * is_games, "move.html"]
        )
        return draw(
            template, {**self.constants[view.game.id], **values_of(view, Regions()), "offer": offer}
        )


def _is_own(view: View, entry: Entry) -> bool:
    return bool(view.invite) and entry["by"] == view.seat


def _applause(view: View, entry: Entry) -> list[Tally]:
    return tallies(entry["applause"], view.players, view.seat) if "applause" in entry else []
