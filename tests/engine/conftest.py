import pytest

from tests.conformance.toy import Pennies
from tests.support.sitting import Sitting


@pytest.fixture
def sitting():
    """Ann and Bo have begun a game of Pennies."""
    return Sitting(Pennies(), "Ann", "Bo", pot=3)


@pytest.fixture
def lobby():
    return Sitting(Pennies(), "Ann", start=False)
