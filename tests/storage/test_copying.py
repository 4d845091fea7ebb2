"""`kingdoms backup` and `kingdoms move`."""

import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from kingdoms.storage import copying
from kingdoms.storage.database import open_database
from tests.support.api import Party
from tests.support.workers import everything_in, through, worker_on

from_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture(autouse=True)
def small_batches(monkeypatch, database_url):
    monkeypatch.setattr(copying, "BATCH", 5)
    monkeypatch.setenv("KINGDOMS_DATABASE", database_url)


def test_a_backup_taken_during_play_is_of_one_moment(command, lobby, tmp_path):
    ann, file = lobby.players[0], tmp_path / "monday.db"
    ann.act("chat", text="Before")
    with ThreadPoolExecutor() as threads:
        backing_up = threads.submit(command, "backup", "monday.db")
        while not backing_up.done():
            ann.act("chat", text="During")

    assert (backing_up.result()[0], stat.S_IMODE(file.stat().st_mode)) == (0, 0o600)
    with worker_on(f"sqlite:///{file}") as restored:
        story = through(restored, ann).journal
        through(restored, ann).act("chat", text="After")
        assert through(restored, ann).journal[-1]["n"] == len(story) + 1
    assert story == ann.journal[: len(story)]
    assert "Before" in [entry["words"] for entry in story]


@from_sqlite
@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("backup kingdoms.db", "exists"),
        ("backup no/folder.db", "Cannot write"),
        ("backup copy.db --database sqlite:///mistyped.db", "no database at"),
        ("backup copy.db --database sqlite:///notes.txt", "not a database"),
        ("move sqlite:///copy.db --database sqlite:///mistyped.db", "no database at"),
    ],
)
def test_a_copy_that_cannot_be_made_leaves_nothing(
    command, database_url, tmp_path, arguments, says
):
    open_database(database_url).dispose()
    (tmp_path / "notes.txt").write_text("Buy more dice. " * 20)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}

    status, _, error = command(*arguments.split())

    assert (status, says in error, error.count("\n")) == (1, True, 1)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


@from_sqlite
def test_a_move_to_postgresql_keeps_every_link_and_all_the_past(command, tables, party, cluster):
    ann, bo, _ = party.players
    bo.act("plan_check", card="crisis")
    once = {"action": {"type": "chat", "text": "Only once"}, "id": "once"}
    ann.post("actions", once)
    url = cluster.new_database()

    status, said, _ = command("move", url)

    assert (status, "1 table " in said, cluster.password in said) == (0, True, False)
    with worker_on(url) as moved:
        database = moved.app.state.site.tables.store.database
        assert through(moved, ann).post("actions", once).status_code == 200
        assert everything_in(database) == everything_in(tables.store.database)
        for player in (*party.players, party.spectator):
            there = through(moved, player)
            assert (there.view, there.journal) == (player.view, player.journal)
        for link in (f"seat/{bo.token}", f"join/{party.invite}", f"watch/{party.spectator.token}"):
            assert moved.get(link).status_code == 200
        through(moved, bo).act("chat", text="We have moved")


@from_sqlite
def test_a_move_into_a_database_with_tables_is_refused(command, lobby, cluster):
    with worker_on(url := cluster.new_database()) as other:
        Party(other, "kingdom", "Dee")
        database = other.app.state.site.tables.store.database
        before = everything_in(database)

        status, _, error = command("move", url)

        assert (status, "already holds" in error, everything_in(database)) == (1, True, before)


def test_a_move_from_under_a_running_server_is_refused(command, tables):
    assert tables.store.outbox.claim()

    status, _, error = command("move", "sqlite:///elsewhere.db")

    assert (status, "Stop it first" in error) == (1, True)
