"""An evening of Kingdom Come: a Game Master and two rivals, one of them on a phone."""

import json
import os
import re
from fractions import Fraction
from itertools import cycle, islice

import pytest
from playwright.sync_api import expect

from kingdoms.odds import percent
from tests.games.court.court_table import KNIGHT
from tests.support.api import Party, client_at
from tests.support.keyboard import kingdoms
from tests.support.screens import LAPTOP, PHONE

# To look at every screen in its other size and scheme too: FLIP=1 SCREENSHOTS=folder pytest …
FLIP = bool(os.environ.get("FLIP"))
BIG = {"size": PHONE if FLIP else LAPTOP, "dark": FLIP}
SMALL = {"size": LAPTOP if FLIP else PHONE, "dark": not FLIP}


@pytest.fixture
def rivals(screen):
    gil, ann, bo = screen("Gil", **BIG), screen("Ann", **BIG), screen("Bo", **SMALL)
    invite = gil.start_table("court")
    gil.sees("lacks its first page")
    ann.join(invite)
    bo.join(invite)
    gil.sees("Bo")
    gil.tap("Start the game")
    return gil, ann, bo


def region(player, name):
    return player.page.locator(f"[data-region={name}]")


def play_the_best_card(player):
    player.press(player.page.locator(".ask button.in-hand:visible").last)


def build_a_knight(ann):
    ann.fill("Name", "Rowena")
    ann.page.keyboard.press("Enter")
    ann.pick("Clubs")
    ann.pick("Knight")
    expect(ann.page.locator("[data-spread]")).to_contain_text(re.compile(r"Command\s1"))
    ann.page.get_by_text("Spread the points yourself").click()
    skills = ann.page.locator("[data-name=ranks]")
    expect(skills.get_by_role("radiogroup", name="Command")).to_contain_text("House")
    expect(skills.get_by_role("radiogroup", name="Jousting")).to_contain_text("Role")
    skills.get_by_role("radiogroup", name="Jousting").get_by_label("0").check()
    ann.sees("Skills: 2 left")
    ann.tap("On to the market")
    ann.sees("Spread exactly 10")
    skills.get_by_role("radiogroup", name="Shieldbearing").get_by_label("3").check()
    skills.get_by_role("radiogroup", name="Charm").get_by_label("1").check()
    ann.sees("Skills: all spent")
    ann.inspect("01-builder")
    ann.tap("On to the market")
    ann.tap("Buy Greatsword, £1,200")
    ann.tap("Draw")
    ann.sees("£800")
    ann.inspect("02-market")
    ann.tap("Enter the court")


def build_a_physician(bo):
    bo.fill("Name", "Osric")
    bo.pick("Spades")
    bo.pick("Physician")
    bo.inspect("01-builder", axe=False)
    bo.tap("On to the market")
    bo.tap("Buy Strong poison, £900")
    bo.inspect("02-market", axe=False)
    bo.tap("Enter the court")
    bo.tap("Add an ambition")
    bo.fill("What do you want?", "See Rowena <b>humbled</b>")
    bo.pick("Rowena")
    bo.tap("Add an ambition")


def speak_in_character(ann, bo):
    ann.tap("Speak or act", exact=False)
    ann.page.keyboard.type("I kneel")
    ann.page.keyboard.press("Control+Enter")
    bo.reads(re.compile(r"Rowena:\s+I kneel"))


def call_a_test(gil, ann, bo):
    caller = region(gil, "caller")
    caller.get_by_label("Osric").check()
    caller.get_by_label("Deceive").check()
    modifier = re.search(r"Osric \((\+\d+)\)", caller.locator("[data-explains-odds]").inner_text())[
        1
    ]
    for difficulty in (6, 15, 24):
        asked = kingdoms(
            "odds", "court", "--modifier", modifier, "--difficulty", difficulty, "--json"
        )
        exact = {key: Fraction(chance) for key, chance in json.loads(asked.said).items()}
        shown = caller.get_by_role("button", name=str(difficulty)).locator(".chance").inner_text()
        hand, top = (percent(exact[key], 0) for key in ("best_of_hand", "random_card"))
        assert shown == f"{hand} hand\n{top} top"
    gil.inspect("03-odds")
    gil.tap("12 Average")
    expect(caller.get_by_label("Osric")).not_to_be_checked()
    bo.is_told("Play a card for Deceive, Average 12")
    expect(bo.page.locator(".ask .outlook")).to_contain_text([re.compile("succeeds|fails")] * 5)
    ann.is_told("Waiting for Osric")
    for player in (gil, bo):
        player.inspect("03-test")
    promised = (
        "succeeds" if "succeeds" in bo.page.locator(".outlook").last.inner_text() else "fails"
    )
    play_the_best_card(bo)
    ann.sees(f"Osric {promised} at Deceive")
    ann.inspect("04-result", axe=False)


def poison_by_note(gil, ann, bo):
    before = ann.page.locator("body").inner_html()
    bo.tap("Pass a note", exact=False)
    bo.fill("What do you do in secret?", "Nightshade in her cup")
    bo.inspect("05-note")
    bo.tap("Pass the note")
    gil.sees("Nightshade in her cup")
    gil.tap("Secret test")
    gil.pick("Sleight of Hand")
    gil.inspect("06-secret-test")
    gil.tap("6 Simple")
    bo.is_told("in secret")
    bo.inspect("06-secret-test", axe=False)
    play_the_best_card(bo)
    gil.sees("Osric succeeds at Sleight of Hand")
    gil.inspect("07-inbox")
    assert ann.page.locator("body").inner_html() == before

    gil.tap("Use strong poison")
    gil.pick("Rowena")
    gil.inspect("08-poison", axe=False)
    gil.tap("Poison")
    gil.fill("Your answer to Osric", "She drinks it all")
    gil.tap("Answer")
    ann.reads("Rowena sickens with poison, and takes a major wound")
    bo.sees("She drinks it all")
    assert "Nightshade" not in ann.page.content()
    bo.inspect("09-answered", axe=False)


def duel(gil, ann, bo):
    gil.tap("Start a fight")
    gil.pick("Rowena")
    gil.pick("Osric")
    gil.tap("Start a fight")
    bo.is_told("initiative")
    bo.inspect("10-initiative", axe=False)
    # The deal is not ours to choose, so each does what their screen asks until the blows tell.
    seen = set()
    for player in islice(cycle((ann, bo)), 1000):
        step = next_step_in_a_duel(player, pressing=player is ann)
        if region(player, "fight").get_by_text("Dying").count():
            break
        if step:
            moment, control = step
            if (player.name, moment) not in seen:
                seen.add((player.name, moment))
                player.inspect(f"11-{moment}", axe=moment == "defence")
            player.press(control)
            if moment == "manoeuvre":
                player.tap("Move or manoeuvre")
    bo.sees("Dying: 3 turns left")
    bo.sees("a mortal wound")
    expect(region(ann, "felt").locator(".shown .card")).to_have_count(2)
    for player in (gil, bo):
        player.inspect("12-mortal")


def next_step_in_a_duel(player, pressing):
    """One presses with their best cards. The other gives ground, and plays their worst."""
    cards = player.page.locator(".ask button.in-hand:visible")
    if cards.count():
        choosing = player.page.get_by_role("radiogroup", name="Defend with").count()
        return "defence" if choosing else "card", cards.nth(-1 if pressing else 0)
    moment, name = ("attack", "Attack Osric") if pressing else ("manoeuvre", "Manoeuvre")
    button = region(player, "fight").get_by_role("button", name=name, exact=True)
    return (moment, button) if button.count() else None


def end(gil, ann, bo):
    gil.tap("Award")
    gil.inspect("14-award", axe=False)
    gil.tap("Award an ambition")
    gil.page.get_by_text("The title, handing over, and the end").click()
    gil.tap("End the game")
    gil.tap("End the game")
    ann.is_told("Osric wins, and the House of Spades stands highest")
    assert "humbled" not in ann.page.content()
    gil.inspect("15-ending")
    gil.tap("Open every secret")
    gil.tap("Open every secret")
    ann.sees("Nightshade in her cup")
    ann.sees("See Rowena <b>humbled</b>")
    ann.reads("In secret, Osric buys: Strong poison")
    for player in (ann, bo):
        player.inspect("16-unveiled")


def test_an_evening_at_court(rivals):
    gil, ann, bo = rivals
    gil.inspect("00-empty", axe=False)
    build_a_knight(ann)
    build_a_physician(bo)
    gil.tap("+ Guard")
    speak_in_character(ann, bo)
    call_a_test(gil, ann, bo)
    poison_by_note(gil, ann, bo)
    duel(gil, ann, bo)
    end(gil, ann, bo)


@pytest.fixture
def full_table(server):
    """Eight players at court, who may play two cards in a test."""
    with client_at(server.url) as client:
        party = Party(client, "court", "Gil", "Bo", *"ACDEFGH", cards_per_test=2)
        gm, bo, *others = party.players
        gm.act("start")
        bo.act("create_character", **KNIGHT)
        for player in others:
            player.act("make_one_for_me", name=f"Rival {player.seat}")
        for player in (bo, *others):
            player.act("enter_court")
        yield party


def test_the_rarer_moves_at_a_full_table(screen, full_table):
    gm, player, rival, *_ = full_table.players
    gil, bo = screen("Gil", **BIG), screen("Bo", **SMALL)
    gil.take(gm)
    bo.take(player)

    gil.page.locator(".cast summary").first.click()
    gil.tap("Correct")
    gil.front.get_by_text("Attributes and skills").click()
    expect(gil.front.get_by_label("Swordsmanship")).to_have_value("3")
    expect(gil.front.get_by_label("Rival s3")).to_be_hidden()
    gil.fill("Martial", "1")
    gil.inspect("20-correction")
    gil.tap("Correct a sheet")
    bo.reads("corrects the sheet of Aldith: Martial from 4 to 1.")

    rival.act("offer_trade", to="s2-1", pounds=300, for_pounds=5)
    bo.is_told("Rival s3 offers you a trade")
    bo.inspect("21-trade", axe=False)
    bo.tap("Accept")
    bo.sees("£2,295")

    gil.tap("Prestige")
    gil.pick("Take away")
    gil.tap("2")
    gil.tap("Cowardice")
    gil.tap("Take prestige away")
    bo.reads("Aldith loses 2 prestige")

    rival.act("pass_note", text="I buy a blade, and rob Aldith")
    gm.act("correct_sheet", character="s2-1", add="bow")
    gm.act("correct_sheet", character="s3-1", wealth=900)
    gil.tap("Buy")
    expect(gil.front.get_by_label("Greatsword")).to_be_hidden()
    gil.pick("Longsword")
    gil.tap("Buy it")
    gil.sees("Bought: Longsword.")
    gil.tap("Steal")
    victims = gil.front.get_by_role("group", name="Victim")
    expect(victims.get_by_label("Rival s3")).to_be_hidden()
    victims.get_by_label("Aldith").check()
    expect(gil.front.get_by_label("Longsword")).to_be_hidden()
    gil.pick("Bow")
    gil.tap("Steal")
    bo.reads("Aldith finds something missing: Bow.")

    gil.tap("Call a contest")
    gil.pick("Aldith")
    gil.front.get_by_label("Trying with").select_option(label="Command")
    gil.pick("In secret")
    gil.inspect("22-contest")
    gil.tap("Call a contest")
    bo.is_told("in secret for Command, against Rival s3")
    for card in bo.page.locator(".ask .in-hand input").all()[-2:]:
        card.check()
    bo.sees("Together:")
    bo.inspect("23-two-cards")
    bo.tap("Play up to 2 cards")
    expect(region(bo, "felt").get_by_text("You laid the")).to_have_count(2)

    gm.act("call_test", characters=["s3-1", "s4-1", "s5-1"], skill="logic", difficulty=15)
    gm.act("start_fight", combatants=[f"s{number}-1" for number in range(2, 10)])
    bo.is_told("initiative")
    expect(bo.page.locator(".ask .in-hand").first).to_be_in_viewport()
    for each in (gil, bo):
        each.inspect("24-crowd", axe=False)


@pytest.mark.rule("C8.4")
def test_describing_someone_from_the_list_of_moves_keeps_what_was_written(screen, full_table):
    gm, gil = full_table.players[0], screen("Gil", **BIG)
    for name in ("Hob", "Wat"):
        gm.act("add_npc", stock="guard", name=name)
    gm.act("describe_npc", character="npc-2", about="Stout", hides="He slept")
    gil.take(gm)

    gil.page.get_by_text("Everything you can do now").click()
    gil.press(gil.page.locator(".all-moves [data-opens=describe_npc]"))
    gil.front.locator(".tile", has_text="Wat").click()
    gil.fill("What they want", "His supper")
    gil.tap("Keep it")
    gil.sees("His supper")

    wat = gm.view["state"]["characters"][-1]
    assert (wat["traits"], wat["sheet"]["hides"]) == ("Stout", "He slept")
