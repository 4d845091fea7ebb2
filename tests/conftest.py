import pytest

from tests.support.api import Party, client_in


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
