"""Each page at a first visit: what it weighs, and whether it fits the narrowest phone."""

import pytest

from tests.browser.masters_screens import seats
from tests.pictures.moments import MOMENTS
from tests.support.api import Party, client_at
from tests.support.screens import NARROWEST
from tests.web.test_first_visit import MOST_BYTES

_TRANSFERRED = """() => [
    ...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource"),
].reduce((sum, each) => sum + each.transferSize, 0)"""


def first_visit(screen, path, name):
    reader = screen("Ann", size=NARROWEST)
    reader.page.goto(path)
    reader.inspect(name, axe=False)
    weight = reader.page.evaluate(_TRANSFERRED)
    assert 1000 < weight < MOST_BYTES, name
    return reader


def test_the_pages_outside_a_table(screen, server):
    with client_at(server.url) as client:
        invite = Party(client, "kingdom", "Bo").invite
    rules = [f"rules/{game}" for game in (*MOMENTS, "masters/prices", "masters/foes")]

    for path in ("", f"join/{invite}", "nowhere", "offline", *rules):
        first_visit(screen, f"/{path}", path.replace("/", "-")[:20] or "front").context.close()


@pytest.mark.parametrize("game", MOMENTS)
def test_a_table_in_mid_play(screen, server, game):
    player = MOMENTS[game]()
    reader = first_visit(screen, f"/seat/{seats(server, player)[player.seat].token}", game)
    page = reader.page
    reader.wait_until_live()

    for n, tab in enumerate(page.locator(".tabs [data-tab]").all()):
        tab.click()
        reader.inspect(f"{game}-tab-{n}", axe=False)
    for name in ("Safety", "Notes", "Seats"):
        page.get_by_role("button", name=name, exact=True).click()
        reader.inspect(f"{game}-{name}", axe=False)
        page.keyboard.press("Escape")
    table = page.url
    for name in ("chronicle.html", "throws"):
        page.goto(f"{table}/{name}")
        reader.inspect(f"{game}-{name}", axe=False)
