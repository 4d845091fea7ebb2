import pytest

from tests.games.masters.adventure import alone, party


@pytest.fixture
def ann():
    player = alone()
    yield player
    assert not player.sitting.faces, "fewer coins were flipped than the test expected"


@pytest.fixture
def trio():
    return party("Ann", "Bo", "Cy")
