import json
import sys

import pytest

from tests.support.api import Remote
from tests.support.keeping import resealed


@pytest.fixture
def kingdoms(tmp_path, monkeypatch, command):
    """Runs a command on the database that `client` serves."""
    monkeypatch.setenv("KINGDOMS_DATABASE", f"sqlite:///{tmp_path / 'kingdoms.db'}")
    return command


def test_a_table_is_exported_verified_imported_listed_and_deleted(kingdoms, client, lobby):
    lobby.players[0].act("start")

    assert kingdoms("export", lobby.table, "table.json")[0] == 0
    assert "found nothing wrong" in kingdoms("verify", "table.json")[1]
    made = json.loads(kingdoms("import", "table.json", "--json")[1])
    listed = json.loads(kingdoms("tables", "--json")[1])
    assert kingdoms("delete", lobby.table)[0] == 0

    assert [each["table"] for each in listed] == [made["table"], lobby.table]
    assert listed[0]["players"] == ["Ann", "Bo", "Cy"]
    assert lobby.players[0].get("view").status_code == 404
    assert Remote(client, made["table"], made["seats"][1]["token"]).view["seat"] == "s2"
    assert kingdoms("tables")[1].startswith(made["table"])


def test_the_players_are_told_of_the_operators_export(kingdoms, lobby):
    kingdoms("export", lobby.table, "table.json")

    assert "Whoever runs this server exports" in lobby.spectator.journal[-1]["text"]


def test_an_import_prints_each_players_link(kingdoms, lobby):
    kingdoms("export", lobby.table, "table.json")

    _, said, _ = kingdoms("import", "table.json", "--public-url", "https://play.example.org")

    assert "Bo: https://play.example.org/seat/" in said


def test_verify_fails_on_a_throw_that_the_seed_did_not_give(kingdoms, lobby, tmp_path):
    lobby.players[0].act("start")
    kingdoms("export", lobby.table, "table.json")
    document = json.loads((tmp_path / "table.json").read_bytes())
    document["moves"][-1]["throws"] = [[0, "\x1b[2J", 0, 6, 7]]
    (tmp_path / "table.json").write_text(json.dumps(resealed(document)))

    status, said, error = kingdoms("verify", "table.json", "--json")

    assert (status, json.loads(said)["ok"]) == (1, False)
    assert "shows 7" in error
    assert "\x1b" not in error


def test_at_a_terminal_delete_asks_first(kingdoms, lobby, monkeypatch):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("typer.confirm", lambda question: False)

    assert kingdoms("delete", lobby.table)[0] == 1
    assert lobby.spectator.get("view").status_code == 200
    assert kingdoms("delete", lobby.table, "--yes")[0] == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("export nothing out.json", "no such table"),
        ("export TABLE missing/out.json", "Cannot write"),
        ("export TABLE kingdoms.db", "not an export"),
        ("delete nothing", "no such table"),
        ("import missing.json", "Cannot read"),
        ("import cut.json", "truncated"),
        ("verify cut.json", "truncated"),
        ("import cut.json --most-megabytes 1", "too large"),
    ],
)
def test_an_error_is_one_line_and_changes_nothing(kingdoms, lobby, tmp_path, arguments, cause):
    (tmp_path / "cut.json").write_text('{"kind": "' + "x" * 1_000_000)
    before = lobby.spectator.journal, sorted(tmp_path.iterdir())

    status, said, error = kingdoms(*arguments.replace("TABLE", lobby.table).split())

    assert (status, said, error.count("\n")) == (1, "", 1)
    assert cause in error
    assert (lobby.spectator.journal, sorted(tmp_path.iterdir())) == before
