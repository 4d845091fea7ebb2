import pytest

from tests.games.duel_dice.playing import chronicle


@pytest.fixture
def sitting():
    return chronicle()


@pytest.fixture
def sam(sitting):
    return sitting.players[0]


@pytest.fixture
def ann(sitting):
    return sitting.players[1]


@pytest.fixture
def bo(sitting):
    return sitting.players[2]
