import sys

import pytest

from kingdoms.cli import main
from tests.support.api import Party, client_in
from tests.support.postgres import Cluster


@pytest.fixture(scope="session")
def cluster():
    """Shared, so no test may stop it."""
    with Cluster(fsync="off") as started:
        yield started


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """A new database. A test that uses it runs once on each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'kingdoms.db'}"
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs `kingdoms` in this process and in `tmp_path`. Gives its status, output and error."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["kingdoms", *arguments])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def client(tmp_path):
    with client_in(tmp_path) as made:
        yield made


@pytest.fixture
def lobby(client):
    """Three players at a table of Kingdom that has not started."""
    return Party(client, "kingdom", "Ann", "Bo", "Cy")


@pytest.fixture
def party(lobby):
    """The same table, with its first scene being played."""
    lobby.play_until(lambda view: view["started"] and view["state"]["play"]["step"] == "scene")
    return lobby
