"""What is promised: the manual, the names, and what importing them costs."""

import doctest
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest

import kingdoms
from kingdoms import conformance, engine

DOCS = Path(__file__).parents[2] / "docs"
SURFACE = {
    "Entry": {"kind", "text", "by", "facts"},
    "GameInfo": {"id", "title", "min_seats", "max_seats", "options_schema"},
    "Offer": {"type", "label", "primary", "help", "rule", "schema", "fill"},
    "Table": {"game", "seats", "finished", "offers", "act", "view", "journal", "join", "save"},
    "View": {"finished", "prompt", "waiting_on", "state"},
}


def test_the_manuals_examples_run():
    examples = re.findall(r"```pycon\n(.*?)```", (DOCS / "python.md").read_text(), re.DOTALL)
    session = doctest.DocTestParser().get_doctest("\n".join(examples), {}, "python.md", None, 0)

    failed, attempted = doctest.DocTestRunner().run(session)

    assert attempted
    assert not failed


def test_the_public_names_are_these_and_no_more():
    assert set(kingdoms.__all__) == {*SURFACE, "Refusal", "list_games", "load", "start"}
    assert dir(kingdoms) == kingdoms.__all__
    assert not hasattr(kingdoms, "Match")


@pytest.mark.parametrize("name", SURFACE)
def test_each_class_has_what_the_manual_says_and_no_more(name):
    reference = (DOCS / "python.md").read_text().partition("## Reference")[2]

    assert {part for part in dir(getattr(kingdoms, name)) if part[0] != "_"} == SURFACE[name]
    assert [part for part in (name, *SURFACE[name]) if f"`{part}" not in reference] == []


def test_authors_are_told_exactly_which_names_are_promised():
    prose, _, table = (DOCS / "new-game.md").read_text().partition("| for | names |")

    assert sorted(re.findall(r"`(\w+)`", table.split("\n\n")[0])) == sorted(engine.__all__)
    assert [name for name in conformance.__all__ if f"`{name}`" not in prose] == []


def test_the_members_that_authors_are_promised_exist():
    table = (DOCS / "new-game.md").read_text().partition("| class | members |")[2]
    rows = [re.findall(r"`(\w+)`", row) for row in table.split("\n\n")[0].splitlines()[2:]]

    assert rows
    for name, *members in rows:
        ours = (each for each in getattr(engine, name).__mro__ if "kingdoms" in each.__module__)
        source = "".join(map(inspect.getsource, ours))
        defined = re.findall(r"^    (?:def |    self\.)?(\w+)", source, re.MULTILINE)
        assert [member for member in members if member not in defined] == []


def test_importing_is_nearly_free_and_playing_loads_no_web_stack():
    program = """
import sys
import kingdoms
assert [name for name in sys.modules if name.startswith(("kingdoms.", "pydantic"))] == []
for game in kingdoms.list_games():
    table = kingdoms.start(game.id, ["Ann", "Bo"])
    kingdoms.load(table.save()).view("s1"), table.offers("s1")
print(*sys.modules)
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)

    assert ran.returncode == 0, ran.stderr
    web = {"fastapi", "starlette", "uvicorn", "jinja2", "sqlalchemy", "httpx", "kingdoms.web"}
    assert (web | {"kingdoms.games.kingdom.playtest"}) & set(ran.stdout.split()) == set()
