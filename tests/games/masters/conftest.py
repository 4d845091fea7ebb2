import pytest

from tests.games.masters.adventure import alone, party
from tests.games.masters.warring import go_to_war, rulers


@pytest.fixture
def ann():
    player = alone()
    yield player
    assert not player.sitting.faces, "fewer coins were flipped than the test expected"


@pytest.fixture
def trio():
    return party("Ann", "Bo", "Cy")


@pytest.fixture
def pair():
    """Each has 100 people, of whom 20 are soldiers, and 1000 gold."""
    return rulers("Ann", "Bo")


@pytest.fixture
def at_war(pair):
    """Ann moves first."""
    ann, bo = pair
    go_to_war(bo, ann, gives={"gold": 300}, wants={"gold": 200})
    return pair
