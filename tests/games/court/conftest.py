import pytest

from tests.games.court.court_table import at_court


@pytest.fixture
def court():
    return at_court()


@pytest.fixture
def gm(court):
    return court.players[0]


@pytest.fixture
def ann(court):
    """Aldith the Knight: Martial 4, Diplomacy 3, Swordsmanship 3, Shieldbearing 2, Charm 1."""
    return court.players[1]


@pytest.fixture
def bo(court):
    """Bertran the Spymaster: Martial 2, Intrigue 5, Stealth 3, Swordsmanship 1, Evade 1."""
    return court.players[2]


@pytest.fixture
def cy(court):
    """Cecily, with Bertran's numbers and house."""
    return court.players[3]
