import os
import socket
import subprocess
import sys

import httpx
import pytest

from tests.support.api import Party
from tests.support.server import Server


def serve(*flags, **environment):
    command = [sys.executable, "-m", "kingdoms", "serve", "--no-browser", *flags]
    return subprocess.run(
        command, capture_output=True, text=True, env=os.environ | environment, timeout=60
    )


def one_line_error(result):
    assert (result.returncode != 0, result.stdout) == (True, "")
    [line] = result.stderr.splitlines()
    return line


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]

        result = serve("--database", f"sqlite:///{tmp_path}/k.db", KINGDOMS_PORT=str(port))

    assert f"Port {port} is in use" in one_line_error(result)


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        (["--database", "sqlite:///{file}/inside/k.db"], "Cannot write to"),
        (["--database", "sqlite:///{file}"], "not a database"),
        (["--database", "kingdoms.db"], "sqlite:///"),
        (["--public-url", "play.example.org"], "--public-url"),
        (["--port", "many"], "--port"),
    ],
)
def test_a_bad_option_gets_one_line(tmp_path, flags, says):
    file = tmp_path / "letter.txt"
    file.write_text("Dear reader, " * 20)

    result = serve("--port", "0", *(flag.format(file=file) for flag in flags))

    assert says in one_line_error(result)
    assert file.read_text() == "Dear reader, " * 20


def test_an_answered_move_survives_a_kill(tmp_path):
    with Server(tmp_path) as server, httpx.Client(base_url=server.url) as client:
        ann = Party(client, "kingdom", "Ann", "Bo").players[0]
        answered = ann.act("start")

        server.kill()
        server.start()

        assert ann.view == answered


def test_a_host_who_lost_their_link_gets_another_while_the_server_runs(tmp_path):
    with Server(tmp_path) as server, httpx.Client(base_url=server.url) as client:
        party = Party(client, "kingdom", "Ann", "Bo")
        command = [sys.executable, "-m", "kingdoms", "host-link", party.table]
        command += ["--database", f"sqlite:///{server.database}", "--public-url", server.url]

        link = subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()

        assert client.get(link).headers["location"] == f"/tables/{party.table}/s1"
        assert party.players[0].get("view").status_code == 401
