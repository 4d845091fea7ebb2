"""Tables that earlier versions saved still open, and play on."""

import json
import shutil

import pytest

from kingdoms.engine.registry import installed_games
from kingdoms.tables.keeping.reading import read
from kingdoms.tables.keeping.throws import verify
from tests.kept.make import KEPT, keep
from tests.support.api import Remote, client_in
from tests.support.keeping import Arrived, play_on

FOLDERS = sorted(path.parent for path in KEPT.glob("*/export.json"))


@pytest.fixture(scope="module", params=[*FOLDERS, None], ids=lambda f: f.name if f else "fresh")
def kept(request, tmp_path_factory):
    """Each kept folder, and a fresh one, so that the script that makes them stays in order."""
    first = next(iter(installed_games().values()))
    return request.param or keep(first, tmp_path_factory.mktemp("kept"))


def plays_on(client, players, seats):
    for player, seat in zip(players, seats, strict=True):
        assert [entry["text"] for entry in player.journal][: len(seat["story"])] == seat["story"]
        assert client.get(f"/seat/{player.token}").status_code == 200
    assert "Snow closes the pass" in players[0].get("chronicle.html").text
    assert play_on(players, 10) == 10 or players[0].view["finished"]


def test_every_game_has_been_kept():
    assert {folder.name.rpartition("-")[0] for folder in FOLDERS} == set(installed_games())


def test_an_export_opens(client, kept):
    document = (kept / "export.json").read_bytes()
    seats = json.loads((kept / "seats.json").read_bytes())["seats"]

    assert verify(read(document)).faults == []
    plays_on(client, Arrived(client, document).players, seats)


def test_a_database_opens(tmp_path, kept):
    shutil.copy(kept / "database.sqlite", tmp_path / "kingdoms.db")
    known = json.loads((kept / "seats.json").read_bytes())

    with client_in(tmp_path) as client:
        players = [Remote(client, known["table"], s["token"], s["seat"]) for s in known["seats"]]
        plays_on(client, players, known["seats"])
