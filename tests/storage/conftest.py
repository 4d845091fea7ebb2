import pytest

from tests.support.workers import worker_on


@pytest.fixture
def client(database_url):
    with worker_on(database_url) as made:
        yield made


@pytest.fixture
def tables(client):
    return client.app.state.site.tables
