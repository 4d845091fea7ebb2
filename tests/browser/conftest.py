import pytest
from playwright.sync_api import sync_playwright

from tests.support.forked import WarmServer
from tests.support.screens import Screen, launch


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with WarmServer(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def screen(browser, server):
    """Opens a browser for a player. A script error in any of them fails the test."""
    screens = []

    def open_screen(name, **look):
        screens.append(Screen(browser, server.url, name, **look))
        return screens[-1]

    yield open_screen
    for each in screens:
        each.context.close()
    assert [fault for each in screens for fault in each.faults] == []
