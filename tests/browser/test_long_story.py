from playwright.sync_api import expect

from kingdoms.web.pages.table import OPENING_ENTRIES
from tests.support.api import Party, client_at


def test_the_story_fills_in_as_its_reader_scrolls_back(server, screen):
    with client_at(server.url) as client:
        ann, bo = Party(client, "masters", "Ann", "Bo").players
        ann.act("start")
        for player in (ann, bo):
            player.act("make_hero", name=player.seat)
        bo.act("wait", minutes=11)
        for line in range(30):
            ann.act("chat", text=f"Line {line}.")
        bo.act("wait", minutes=12)
    reader = screen("Ann")
    reader.take(ann)
    entries = reader.page.locator("#entries")
    opening = reader.page.request.get(reader.page.url).text()
    assert opening.count('<article class="entry') == OPENING_ENTRIES

    reader.page.locator("#scroll").evaluate("panel => panel.scrollTo(0, 0)")
    reader.reads("Line 0.")
    expect(entries.get_by_text("waits for 12 minutes")).to_be_visible()
    expect(entries.get_by_text("waits for 11 minutes")).to_be_hidden()
