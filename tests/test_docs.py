"""The manual names every option and route, and its links lead somewhere."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from kingdoms.cli import app
from kingdoms.engine.registry import installed_games

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MANUAL = "\n".join(page.read_text() for page in PAGES)


def test_every_option_of_serve_is_described():
    for option in get_command(app).commands["serve"].params:
        assert f"`{option.opts[0]}` | `{option.envvar}`" in MANUAL


def test_every_route_is_described(client):
    for route, methods in client.get("/api/openapi.json").json()["paths"].items():
        for method in methods:
            assert f"`{method.upper()} {route}" in MANUAL


@pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
def test_every_option_of_a_game_is_in_its_rules(game):
    rules = (ROOT / "docs/rules" / f"{game.id}.md").read_text()

    assert [name for name in game.options_type.model_fields if f"`{name}`" not in rules] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for file, heading in re.findall(r"\]\((?!https?:|/)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]
