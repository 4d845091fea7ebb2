"""What only a real server shows: its log, its metrics, and how it treats a connection."""

import json
import socket
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.api import Party, client_at
from tests.support.hosting import Hosted, eventually

FAULTY = (sys.executable, Path(__file__).with_name("faulty_server.py"))
MOVES = {"method": "POST", "route": "/api/tables/{table}/actions"}
DROPPED = "kingdoms_dropped_clients_total"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = "--no-browser --no-rate-limits --port 0 --metrics 0 --limit stalled_seconds=1"
    with Hosted(tmp_path_factory.mktemp("server"), "serve", *flags.split(), command=FAULTY) as made:
        made.address = ("127.0.0.1", int(made.url.rpartition(":")[2]))
        yield made
    assert (made.process.returncode, made.log.splitlines()[-1][:8]) == (0, "Stopped.")


@pytest.fixture
def client(server):
    with client_at(server.url) as made:
        yield made


def follow(server, player, **options):
    address = f"ws{server.url.removeprefix('http')}{player.route}/live"
    return connect(address, additional_headers=player.headers, proxy=None, max_size=None, **options)


def narrow_socket(server):
    """It holds little, so that the server soon has to wait for it."""
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(server.address)
    return narrow


def send_raw(server, request):
    """The first line of the answer."""
    with socket.create_connection(server.address, timeout=60) as raw:
        raw.sendall(request)
        return raw.makefile("rb").readline().decode().strip()


def test_the_log_and_the_metrics_hold_no_token_and_no_story(server, client, lobby):
    ann, bo, cy = lobby.players
    ann.act("chat", text="The duke is a zeppelin")
    for route in (f"/seat/{bo.token}", f"/join/{lobby.invite}", f"/nowhere/{ann.token}"):
        client.get(route, follow_redirects=True)
    ann.send("chat", zeppelin="malformed")
    with follow(server, lobby.spectator) as live:
        live.send(b"zeppelin \xff", text=True)
    ann.post("links", {"link": cy.seat})
    with pytest.raises(InvalidStatus), follow(server, cy):
        pass
    send_raw(server, f"GET /seat/{ann.token} zeppelin\r\n\r\n".encode())

    broken = ann.send("chat", text=f"The zeppelin explodes over {bo.token}")

    assert (broken.status_code, broken.json()["error"]["code"]) == (500, "broken")
    assert broken.headers["x-content-type-options"] == "nosniff"
    eventually(lambda: "Exception in ASGI application" in server.log)
    for useful in ("KeyError", "ValueError", "in read_or_fail", "A thread failed", "is withheld"):
        assert useful in server.log
    secrets = ["zeppelin", lobby.invite, *(each.token for each in (ann, bo, cy, lobby.spectator))]
    told = server.log + server.metrics + broken.text
    assert [secret for secret in (*secrets, lobby.table) if secret in told] == []


def test_metrics_count_requests_and_live_connections(server, client, lobby):
    def moves(status):
        return server.measure("kingdoms_request_seconds_count", status=status, **MOVES)

    made, refused = moves("200"), moves("409")
    with follow(server, lobby.players[0]) as live:
        live.recv(60)
        lobby.players[0].act("start")
        lobby.players[0].send("start")

        eventually(lambda: server.measure("kingdoms_live_connections") == 1)
    eventually(lambda: server.measure("kingdoms_live_connections") == 0)
    assert (moves("200"), moves("409")) == (made + 1, refused + 1)
    assert client.get("/metrics").status_code == 404


def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(server, client):
    party = Party(client, "kingdom", "Ann", "Bo")
    ann, bo = party.players
    narrow, dropped = narrow_socket(server), server.measure(DROPPED)
    # With `max_queue` the library leaves what has not been asked for in the socket.
    with follow(server, party.spectator, sock=narrow, max_queue=1) as stalled:
        with follow(server, bo) as attentive:
            attentive.recv(60)
            for said in range(80):
                ann.act("chat", text=(words := f"{said:02}" + "🏰" * 19_998))
                # Had the table waited for the stalled client, this would time out.
                assert json.loads(attentive.recv(60))["entries"][-1]["words"] == words

            eventually(lambda: server.measure(DROPPED) == dropped + 1)
            eventually(lambda: server.measure("kingdoms_live_connections") == 1)
            ann.act("chat", text="Still here")
            assert "Still here" in attentive.recv(60)

        received = []
        with suppress(ConnectionClosed):
            while True:
                received += json.loads(stalled.recv(60))["entries"]
    assert len(received) < 80


def test_a_download_that_is_not_read_is_dropped(server, client):
    ann = Party(client, "kingdom", "Ann").players[0]
    for _ in range(5):
        ann.act("chat", text="🏰" * 20_000)
    request = f"GET {ann.route}/journal HTTP/1.1\r\nAuthorization: Bearer {ann.token}\r\n\r\n"
    dropped = server.measure(DROPPED)

    with narrow_socket(server) as stalled:
        stalled.sendall(request.encode() * 20)

        eventually(lambda: server.measure(DROPPED) == dropped + 1)


@pytest.mark.parametrize(("size", "status"), [(60_000, "200 OK"), (70_000, "400 Bad Request")])
def test_headers_that_do_not_end_are_cut_off(server, size, status):
    request = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nX-Padding: " + b"x" * size

    assert send_raw(server, request + b"\r\n\r\n" * (status == "200 OK")) == f"HTTP/1.1 {status}"


@pytest.mark.parametrize(
    ("route", "size"), [("/api/tables", 1_000_001), ("/api/tables/import", 100_000_001)]
)
def test_a_body_that_is_announced_as_too_large_is_refused_before_it_is_sent(server, route, size):
    request = f"POST {route} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {size}\r\n\r\n"

    assert send_raw(server, request.encode()).startswith("HTTP/1.1 413")
