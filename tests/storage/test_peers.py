"""Two processes on one database: a second worker, or the command line beside a server."""

import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg
import pytest
from starlette.websockets import WebSocketDisconnect

from kingdoms.storage.postgres_peers import PostgresPeers
from kingdoms.web.live import relay
from tests.support.api import Party
from tests.support.workers import everything_in, through, worker_on

on_postgres = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


@pytest.fixture(autouse=True)
def no_rounds(monkeypatch):
    """Or news that was never sent would arrive all the same."""
    monkeypatch.setattr(relay, "ROUND_SECONDS", 3600)


@pytest.fixture
def other(database_url):
    with worker_on(database_url) as made:
        yield made


def until(socket, wanted):
    """The first message that is as wanted. Silence fails the test, and does not hang it."""
    while True:
        # The test client cannot wait for a limited time, so a thread does the waiting.
        thread = ThreadPoolExecutor(1)
        try:
            frame = thread.submit(socket.receive).result(timeout=20)
        finally:
            thread.shutdown(wait=False)
        if frame["type"] == "websocket.close":
            raise WebSocketDisconnect(frame["code"])
        if wanted(message := json.loads(frame["text"])):
            return message


def words(text):
    return lambda message: text in [entry["words"] for entry in message.get("entries", ())]


def presence(here, typing=()):
    return lambda message: message == {"here": here, "typing": list(typing)}


@contextmanager
def following(player, query=""):
    route = f"{player.route}/live?{query}"
    with player.client.websocket_connect(route, headers=dict(player.headers)) as socket:
        if not query:
            until(socket, lambda message: "view" in message)
        yield socket


def test_a_move_made_elsewhere_reaches_a_live_connection(lobby, other):
    ann, bo, _ = lobby.players
    with following(through(other, bo)) as socket:
        for text in ("One", "Two"):
            ann.act("chat", text=text)
            assert until(socket, words(text))["entries"] == bo.journal[-1:]

        ann.act("start")
        assert until(socket, lambda message: message["view"]["started"])["view"] == bo.view


def test_so_does_one_made_the_other_way_round(lobby, other):
    ann, bo, _ = lobby.players
    with following(ann) as socket:
        for text in ("One", "Two"):
            through(other, bo).act("chat", text=text)
            assert until(socket, words(text))["entries"] == ann.journal[-1:]


@pytest.mark.parametrize(("order", "code"), [("host-link", 4401), ("delete", 4404)])
def test_the_command_line_closes_a_connection_at_once(lobby, command, database_url, order, code):
    with following(lobby.players[0]) as socket:
        assert command(order, lobby.table, "--database", database_url)[0] == 0

        with pytest.raises(WebSocketDisconnect) as closed:
            until(socket, words("never"))
    assert closed.value.code == code


@on_postgres
def test_moves_at_the_same_moment_on_two_workers_all_land_and_land_once(lobby, other):
    ann, bo, _ = lobby.players

    def talk(player):
        for n in range(15):
            said = {"action": {"type": "chat", "text": f"{player.seat} {n}"}, "id": str(n)}
            assert player.post("actions", said).status_code == 200

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(talk, [ann, bo, through(other, ann), through(other, bo)]))

    chat = sorted(entry["words"] for entry in ann.journal if entry["tone"] == "chat")
    assert chat == sorted(f"{seat} {n}" for seat in ("s1", "s2") for n in range(15))


@on_postgres
def test_the_lock_is_on_one_row(tables, lobby, cluster, database_url):
    free = Party(lobby.client, "kingdom", "Dee").table

    def unlocked():
        rows = cluster.run("SELECT id FROM tables FOR UPDATE SKIP LOCKED", database_url)
        return {table for (table,) in rows}

    with tables.store.lock(lobby.table):
        assert unlocked() == {free}
    assert unlocked() == {free, lobby.table}


@on_postgres
def test_notifications_hold_ids_only(lobby, database_url):
    with psycopg.connect(database_url, autocommit=True) as listener:
        listener.execute("LISTEN kingdoms_changes; LISTEN kingdoms_changes_of_first")
        lobby.players[0].act("chat", text="The well is poisoned")

        [note] = listener.notifies(timeout=20, stop_after=1)

    assert re.fullmatch(rf"[0-9a-f]{{12}} {lobby.table}", note.payload)


@on_postgres
def test_a_worker_that_lost_its_listener_catches_up(
    lobby, other, cluster, database_url, monkeypatch
):
    ann, bo, _ = lobby.players
    deaf, may_listen, close = threading.Semaphore(0), threading.Event(), PostgresPeers.close

    def close_and_wait(peers):
        close(peers)
        deaf.release()
        may_listen.wait(20)

    with following(through(other, bo)) as socket:
        ann.act("chat", text="Heard")
        until(socket, words("Heard"))
        monkeypatch.setattr(PostgresPeers, "close", close_and_wait)
        ours = "datname = current_database() AND application_name = 'kingdoms'"
        ending = f"SELECT pg_terminate_backend(pid, 20000) FROM pg_stat_activity WHERE {ours}"
        cluster.run(ending, database_url)
        assert [deaf.acquire(timeout=20) for _ in range(2)] == [True, True]

        ann.act("chat", text="Missed")
        may_listen.set()

        assert until(socket, words("Missed"))["entries"] == bo.journal[-1:]


@on_postgres
def test_presence_and_typing_cross_workers_and_are_not_stored(tables, lobby, other):
    ann, bo, _ = lobby.players
    before = everything_in(tables.store.database)
    with following(ann, "presence") as anns:
        until(anns, presence(["s1"]))
        with following(through(other, bo), "presence") as bos:
            until(bos, presence(["s1", "s2"]))
            bos.send_text("typing")
            until(anns, presence(["s1", "s2"], typing=["s2"]))
            assert everything_in(tables.store.database) == before
        until(anns, presence(["s1"]))


@on_postgres
def test_the_visitors_of_a_worker_that_died_are_forgotten(lobby, cluster, database_url):
    with following(lobby.players[0], "presence") as socket:
        until(socket, presence(["s1"]))
        last_words = f'gone ["{lobby.table}", ["s2"], ["s2"], false]'
        cluster.run("NOTIFY kingdoms_visits, 'nonsense'", database_url)
        cluster.run(f"NOTIFY kingdoms_visits, '{last_words}'", database_url)
        until(socket, presence(["s1", "s2"], typing=["s2"]))

        lobby.client.app.state.site.presence.repeat(forget_after=0, asking=False)

        assert until(socket, lambda message: "here" in message) == {"here": ["s1"], "typing": []}
