"""The files that a game brings for its page. See docs/pages.md."""

import sys
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from kingdoms.engine import Game


@dataclass
class GameFiles:
    game: Game[Any, Any]

    @cached_property
    def package(self) -> str:
        return sys.modules[type(self.game).__module__].__package__ or "kingdoms.games"

    @cached_property
    def folder(self) -> Path:
        return Path(str(files(self.package)))

    def templates(self, kind: str) -> list[str]:
        """The names of the templates in one subfolder, such as `regions`."""
        return self._templates.get(kind, [])

    @cached_property
    def _templates(self) -> dict[str, list[str]]:
        folders = self.folder.glob("templates/*/")
        return {each.name: sorted(path.stem for path in each.glob("*.html")) for each in folders}

    @cached_property
    def static(self) -> list[str]:
        return sorted(path.name for path in (self.folder / "static").glob("*"))

    @cached_property
    def template_values(self) -> dict[str, Any]:
        """`TEMPLATE_VALUES` from the game's `page` module, for tables and drawing helpers."""
        if not find_spec(f"{self.package}.page"):
            return {}
        return dict(import_module(f"{self.package}.page").TEMPLATE_VALUES)

    @cached_property
    def rules(self) -> str:
        return self._markdown("rules")

    @cached_property
    def playing(self) -> str:
        """The short guide for newcomers."""
        return self._markdown("playing")

    def _markdown(self, topic: str) -> str:
        """The game's own, or ours from the wheel or the checkout."""
        ours, name = Path(str(files("kingdoms"))), f"{self.game.id}.md"
        places = (
            self.folder / f"{topic}.md",
            ours / topic / name,
            ours.parents[1] / "docs" / topic / name,
        )
        return next((path.read_text(encoding="utf-8") for path in places if path.exists()), "")
