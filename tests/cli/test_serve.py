import socket
import subprocess

import pytest
from typer import TyperException

from kingdoms.cli import app
from kingdoms.cli.serve_options import checked_addresses
from tests.support.api import Party, client_at
from tests.support.forked import WarmServer, forked


def run(folder, *arguments, **environment):
    files = folder / "output.txt", folder / "errors.txt"
    process = forked(arguments, *files, **environment)
    process.join(60)
    assert process.exitcode is not None, "It is still running"
    return subprocess.CompletedProcess(arguments, process.exitcode, *(f.read_text() for f in files))


def serve(folder, *flags, **environment):
    return run(folder, "serve", "--no-browser", *flags, **environment)


def one_line_error(result):
    assert (result.returncode != 0, result.stdout) == (True, "")
    [line] = result.stderr.splitlines()
    return line


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]

        result = serve(
            tmp_path, "--database", f"sqlite:///{tmp_path}/k.db", KINGDOMS_PORT=str(port)
        )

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

    result = serve(tmp_path, "--port", "0", *(flag.format(file=file) for flag in flags))

    assert says in one_line_error(result)
    assert file.read_text() == "Dear reader, " * 20


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--workers 2", "SQLite cannot tell one process of another's moves"),
        ("--base-path /a%20b", "base path"),
        ("--base-path /../up", "base path"),
        ("--base-path /a --public-url https://example.org/b", "--public-url ends in /b"),
        ("--create-key short", "from 8 to 200"),
        ("--create-key schlüsselwort", "ASCII"),
        ("--metrics yes", "takes a port"),
        ("--limit speed=3", "kingdom.items"),
        ("--limit notes=many", "takes a number"),
        ("--limit name_length=101", "from 40 to 100"),
    ],
)
def test_a_hosting_option_is_checked_before_anything_is_opened(tmp_path, flags, says):
    # If a check let it through, the folder that is a file would stop it from serving.
    (tmp_path / "file").touch()
    rest = ["--no-browser", "--port", "0", "--database", f"sqlite:///{tmp_path}/file/k.db"]

    with pytest.raises(TyperException, match=says):
        app(["serve", *flags.split(), *rest], standalone_mode=False)


@pytest.mark.parametrize(
    ("public_url", "base_path", "expected"),
    [
        (None, "/", (None, "")),
        (None, "kingdoms/", (None, "/kingdoms")),
        ("https://Example.org:443/", None, ("https://example.org", "")),
        ("https://example.org", "/a/b", ("https://example.org/a/b", "/a/b")),
        ("https://example.org/a/", None, ("https://example.org/a", "/a")),
        ("https://example.org/a", "/a", ("https://example.org/a", "/a")),
    ],
)
def test_either_option_may_give_the_base_path(public_url, base_path, expected):
    assert checked_addresses(public_url, base_path) == expected


def test_an_answered_move_survives_a_kill(tmp_path):
    with WarmServer(tmp_path) as server, client_at(server.url) as client:
        ann = Party(client, "kingdom", "Ann", "Bo").players[0]
        answered = ann.act("start")

        server.kill()
        server.start()

        assert ann.view == answered


def test_a_host_who_lost_their_link_gets_another_while_the_server_runs(tmp_path):
    with WarmServer(tmp_path) as server, client_at(server.url) as client:
        party = Party(client, "kingdom", "Ann", "Bo")
        flags = ["--database", f"sqlite:///{server.database}", "--public-url", server.url]

        given = run(tmp_path, "host-link", party.table, *flags)

        assert given.returncode == 0
        assert client.get(given.stdout.strip()).headers["location"] == f"/tables/{party.table}/s1"
        assert party.players[0].get("view").status_code == 401
