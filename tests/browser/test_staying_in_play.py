"""What a page must withstand: others' moves, reloads, refusals and a dead server."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Party, client_at
from tests.support.screens import PHONE


@pytest.fixture
def seated(server):
    with client_at(server.url) as client:
        yield Party(client, "kingdom", "Ann", "Bo", "Cy")


def play_to(party, step):
    party.play_until(lambda view: view["started"] and view["state"]["play"]["step"] == step)


def test_a_draft_and_its_focus_outlive_others_moves_and_a_reload(screen, seated):
    play_to(seated, "naming")
    ann = screen("Ann")
    ann.take(seated.players[0])
    about = ann.page.get_by_label("Who are they?")
    about.press_sequentially("Keeps the")

    seated.players[1].act("name_character", name="Old Marrow", about="Logs the tides")
    ann.sees("Old Marrow")
    ann.page.keyboard.type(" lamp")

    expect(about).to_have_value("Keeps the lamp")
    ann.page.reload()
    expect(about).to_have_value("Keeps the lamp")


def test_a_refused_form_keeps_its_text_and_gives_the_reason(screen, seated):
    play_to(seated, "wishing")
    seated.players[1].act("choose_wish_or_fear", outlook="fear", text="sink")
    ann = screen("Ann", size=PHONE)
    ann.take(seated.players[0])
    ann.pick("I fear")
    ann.fill("…what?", "Sink")

    ann.tap("Write it on my sheet")

    expect(ann.page.locator("[data-name=text] .refusal")).to_contain_text("already has that Fear")
    expect(ann.page.get_by_label("…what?")).to_have_value("Sink")
    ann.page.locator(".refusal").get_by_role("button", name="K1.8").click()
    expect(ann.page.locator("#help")).to_contain_text("No two characters hold the same Wish")


def test_an_open_form_is_not_sent_into_a_later_moment(screen, seated):
    play_to(seated, "scene")
    bo = screen("Bo")
    bo.take(seated.players[1])
    bo.tap("Give an order")
    bo.pick("Yes")
    bo.fill("this will be done", "Bar the gate")

    seated.players[0].act("end_scene")
    bo.is_told("Anyone may react")
    bo.tap("Give an order")

    expect(bo.front).to_contain_text("That moment has passed")
    bo.tap("Give an order")
    assert seated.spectator.view["state"]["crossroad"]["yes"] == []

    bo.tap("Use it for this moment")
    expect(bo.front).to_contain_text("You wrote this for an earlier moment")
    bo.inspect("draft-moved-on")
    bo.tap("Give an order")
    bo.sees("Bar the gate")


@pytest.mark.rule("K10.3", "K11.8")
def test_play_carries_on_after_the_server_is_killed_in_mid_vote(screen, seated, server):
    play_to(seated, "checking")
    seated.players[0].act("correct_boxes", card="crisis", checks=3)
    seated.players[0].act("check_card", card="crisis")
    play_to(seated, "verdict")
    screens = ann, bo, cy = screen("Ann"), screen("Bo", size=PHONE), screen("Cy")
    for each, player in zip(screens, seated.players, strict=True):
        each.take(player)
    ann.tap("Fall")
    bo.tap("Stand")

    before_the_crash = len(seated.spectator.journal)
    server.kill()
    expect(cy.page.locator("#connection")).to_contain_text("Offline")
    cy.inspect("offline")
    server.start()
    seated.players[1].act("chat", text="Are we back?")
    for each in screens:
        each.wait_until_live()
    cy.tap("Fall")

    for each, player in zip(screens, seated.players, strict=True):
        each.sees("The total is -1")
        each.reads("is destroyed")
        entries = each.page.locator("#entries .entry")
        numbers = entries.evaluate_all("all => all.map(e => +e.dataset.n)")
        assert numbers[0] <= before_the_crash
        assert numbers == list(range(numbers[0], len(player.journal) + 1))


def test_a_seat_and_its_draft_outlast_a_start_on_the_wrong_database(screen, seated, server):
    play_to(seated, "naming")
    ann, right = screen("Ann"), server.database
    ann.take(seated.players[0])
    ann.page.get_by_label("Who are they?").fill("Keeps the lamp")

    for database in (right.with_name("wrong.db"), right):
        server.kill()
        server.database = database
        server.start()
        expect(ann.page.locator("#connection")).to_contain_text("is not on this server")
    ann.page.reload()

    expect(ann.page.get_by_label("Who are they?")).to_have_value("Keeps the lamp")


def test_chat_and_narration_reach_a_phones_story_tab(screen, seated):
    ann, bo = screen("Ann"), screen("Bo", size=PHONE)
    ann.take(seated.players[0])
    bo.take(seated.players[1])
    composer = ann.page.locator("#composer")

    composer.get_by_role("textbox").fill("<b>Hello</b>")
    ann.page.keyboard.press("Enter")
    expect(composer.get_by_role("textbox")).to_have_value("")
    composer.get_by_label("Story", exact=True).check()
    composer.get_by_role("textbox").fill("W" * 2000)
    composer.get_by_role("button", name="Send").click()

    bo.page.get_by_role("button", name="Story 2").click()
    expect(bo.page.locator(".entry.chat")).to_contain_text("<b>Hello</b>")
    expect(bo.page.locator(".entry.story")).to_contain_text("W" * 2000)
    bo.inspect("long-text")

    bo.page.get_by_role("button", name="Table", exact=True).click()
    seated.players[1].act("chat", text="One’s own words are not news")
    seated.players[0].act("chat", text="Another’s are")
    bo.reads("Another’s are")
    expect(bo.page.locator("#unread")).to_have_text("1")
    play_to(seated, "scene")
    seated.players[0].act("switch_pace", pace="text")
    seated.players[0].act("speak", words="Who let the lamp go out?")
    expect(bo.page.locator(".stage")).to_contain_text("Who let the lamp go out?")


def test_the_invite_is_copied_without_the_clipboard_api(screen, seated):
    ann = screen("Ann")
    # As over plain HTTP.
    ann.page.add_init_script("delete Navigator.prototype.clipboard")
    ann.take(seated.players[0])

    ann.tap("Copy")
    ann.page.locator("#composer textarea").press("Control+V")

    link = f"{seated.client.base_url}/join/{seated.invite}"
    expect(ann.page.locator("#composer textarea")).to_have_value(link)


def test_a_page_whose_link_is_reissued_says_so(screen, seated):
    ann, bo = screen("Ann"), screen("Bo")
    ann.take(seated.players[0])
    bo.take(seated.players[1])

    ann.page.get_by_role("button", name="Seats").click()
    ann.inspect("seats")
    ann.page.locator("#seats [data-key=s2] summary").click()
    ann.page.locator("#seats [data-key=s2]").get_by_role("button", name="New link").click()
    ann.tap("Make a new link")

    expect(bo.page.locator("#connection")).to_contain_text("no longer opens")
    bo.page.goto(ann.page.get_by_label("The new link").input_value())
    bo.wait_until_live()


def test_a_phones_keyboard_rises_only_for_words_that_are_needed(screen, seated):
    play_to(seated, "scene")
    bo = screen("Bo", size=PHONE, touch=True)
    bo.take(seated.players[1])

    bo.tap("Use authority")
    expect(bo.page.get_by_label("What do you make the Kingdom do?")).not_to_be_focused()
    bo.page.keyboard.press("Escape")
    bo.tap("Order if yes", exact=False)

    expect(bo.page.get_by_label("this will be done")).to_be_focused()
    expect(bo.front).to_contain_text(seated.players[1].view["state"]["crossroad"]["question"])
