"""Whole games of Kingdom, played by what the screens show."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.screens import PHONE

CAST = {
    "Ann": ("Power", "Warden Ilse", "Keeps the lamp and the only set of keys."),
    "Bo": ("Perspective", "Old Marrow", "Has logged every tide for forty years."),
    "Cy": ("Touchstone", "Pim", "Mends nets on the quay and hears everything."),
}
LOCATIONS = (
    "The lamp room",
    "The drowned chapel",
    "The quay",
    "Gull stairs",
    "The salt loft",
    "The Low Road",
)
SHEETS = {
    "Ann": (
        "…stay its own master",
        "Trusts nobody with the keys",
        "Reads his tide books in secret",
    ),
    "Bo": (
        "…listen before the water comes",
        "Cannot admit a mistake",
        "Raised Pim after the wreck",
    ),
    "Cy": ("…be worth staying in", "Owes the mainland a great deal", "Knows what Ilse let sink"),
}


def look(screens, moment):
    """The light laptop and the dark phone. The third screen shows nothing that they do not."""
    for each in screens[:2]:
        each.inspect(moment)


def gather(screen):
    ann, bo, cy = screen("Ann"), screen("Bo", size=PHONE, dark=True), screen("Cy", dark=True)
    invite = ann.start_table("kingdom")
    bo.join(invite)
    cy.join(invite)
    ann.sees("Cy")
    ann.tap("Start the game")
    return ann, bo, cy


def make_the_kingdom(screens):
    ann = screens[0]
    ann.fill("The Kingdom’s name", "Saltmarrow Light")
    ann.fill("What is it?", "Two hundred souls on a tidal island, who keep its lighthouse.")
    for n, threat in enumerate(
        ("The sea wall is cracking", "Fewer ships pay dues", "The young leave")
    ):
        ann.front.get_by_label(str(n + 1), exact=True).fill(threat)
    look(screens, "01-kingdom")
    ann.tap("This is our Kingdom")
    for n, location in enumerate(LOCATIONS):
        each = screens[n % 3]
        each.is_told("Add a location" if n < 3 else "Add a second location")
        each.front.get_by_role("textbox", name="Location").fill(location)
        each.tap("Add it")


def make_characters(screens):
    for each in reversed(screens):
        each.is_told("Choose your character’s Role")
        if each is screens[0]:
            look(screens, "02-roles")
        each.press(each.front.locator(f".role-card.{CAST[each.name][0].lower()}"))
    for each in screens:
        each.is_told("Who is your character?")
        each.fill("Name", CAST[each.name][1])
        each.fill("Who are they?", CAST[each.name][2])
        each.tap("This is my character")
    for n, each in enumerate(screens):
        each.pick(LOCATIONS[n])
        each.pick(LOCATIONS[n + 2])
        if n == 0:
            look(screens, "03-locations")
        each.tap("Pick these two")
    for each in screens:
        each.pick("I wish")
        each.fill("…what?", SHEETS[each.name][0].removeprefix("…"))
        each.tap("Write it on my sheet")
    for each in screens:
        each.is_told("What holds your character back?")
        each.fill("Issue", SHEETS[each.name][1])
        each.tap("Write it on my sheet")
    for each in screens:
        each.is_told("on your left")
        each.fill("Bond", SHEETS[each.name][2])
        each.tap("Make the Bond", exact=False)
    screens[0].is_told("pick who goes first")
    look(screens, "04-cast")
    screens[0].tap("Ann goes first")


def make_crossroad(maker, question, yes, no):
    maker.fill("The question", question)
    maker.tap("Put it to the table")
    maker.fill("Yes means", yes)
    maker.fill("No means", no)
    maker.tap("Lay the card")


def finish_turn(current, card):
    current.tap("End the scene")
    current.tap(f"{card} Closer", exact=False)


def plain_turn(current, card):
    current.tap("Begin the scene")
    finish_turn(current, card)


def write_on_card(player, button, label, text, submit):
    player.tap(button)
    player.fill(label, text)
    player.tap(submit)


def play_a_challenge(screens):
    ann, bo, cy = screens
    ann.tap("Begin the scene")
    write_on_card(
        bo, "+ Prediction if yes", "this will happen", "The tax men come first", "Predict"
    )
    write_on_card(bo, "+ Prediction if yes", "this will happen", "The herring go", "Predict")
    write_on_card(
        bo, "+ Prediction if no", "this will happen", "The wall goes by spring", "Predict"
    )
    write_on_card(ann, "+ Order if yes", "this will be done", "Pim keeps the toll", "Give an order")
    look(screens, "06-scene")

    cy.tap("The herring go", exact=False)
    cy.fill("What does your character do", "Pim shows the masons where to leave channels.")
    expect(cy.front).to_contain_text("or say it aloud")
    expect(cy.front.get_by_role("checkbox")).to_have_count(1)
    cy.front.get_by_text("Stop something else").click()
    expect(cy.front.get_by_role("checkbox")).to_have_count(4)
    cy.inspect("07-challenge-form")
    cy.tap("Challenge")
    bo.is_told("Is Pim’s Challenge good enough?")
    look(screens, "08-challenge")
    bo.tap("Yes, if…")
    bo.fill("What more must they do?", "Pim gives up the family mooring for it.")
    bo.tap("Yes, if…")
    cy.tap("I will do it")
    ann.sees("stopped by a Challenge")
    cy.tap("The tax men come first", exact=False)
    cy.tap("Challenge")
    bo.tap("No, it fails")
    ann.reads("Pim’s Challenge fails")
    ann.sees("Also in play (1)")
    ann.tap("End the scene")
    look(screens, "09-reactions")
    ann.tap("Check Crossroad")


def resolve_the_crossroad(screens):
    ann, _, cy = screens
    ann.is_told("Yes or No?")
    look(screens, "11-decision")
    ann.tap("Yes, build it")
    cy.sees("As it stands: Yes.")
    ann.tap("Continue")
    ann.is_told("Orders are carried out")
    look(screens, "12-orders")
    ann.tap("Continue")
    ann.is_told("Predictions come true")
    look(screens, "13-predictions")
    ann.tap("Continue")
    cy.is_told("You are Touchstone")
    cy.inspect("14-popular-reaction")
    cy.tap("Check a Crisis box", exact=False)
    ann.tap("Continue")
    ann.is_told("Look at your Wish or Fear")
    look(screens, "15-reflection")
    ann.tap("Continue")


def resolve_the_crisis(screens, filler):
    ann, bo, cy = screens
    filler.fill("What is the Crisis?", "A spring tide takes the half-built causeway.")
    look(screens, "16-crisis")
    filler.tap("This is the Crisis")
    filler.tap("Continue")
    filler.is_told("What does your character do")
    look(screens, "17-deeds")
    filler.tap("Continue")
    ann.tap("Stand")
    bo.tap("Fall")
    look(screens, "18-vote")
    cy.tap("Stand")
    ann.sees("The total is +1: it stands.")
    look(screens, "19-votes-shown")
    filler.tap("Continue")
    filler.is_told("retire their character")
    filler.tap("Continue")


def let_time_pass(screens, current):
    ann, bo, cy = screens
    ann.fill("How long?", "Three winters")
    ann.tap("Let it pass")
    ann.tap("End it after this")
    ann.tap("End the game after this turn")
    current.is_told("retire their character")
    look(screens, "20-retirements")
    current.tap("Continue")
    current.is_told("one good and one bad")
    look(screens, "21-good-and-bad")
    current.tap("Continue")
    ann.tap("3")
    bo.tap("1")
    look(screens, "22-fading")
    cy.tap("5")


@pytest.mark.rule("K0.1", "K2.1")
def test_three_friends_play_from_the_front_page_to_the_end(screen):
    screens = ann, bo, cy = gather(screen)
    make_the_kingdom(screens)
    make_characters(screens)
    ann.is_told("Make a Crossroad")
    look(screens, "05-crossroad")
    make_crossroad(ann, "Will Saltmarrow let the mainland build a causeway?", "build it", "refuse")
    play_a_challenge(screens)

    taps = [each.taps for each in screens]
    plain_turn(bo, "Crossroad")
    assert [each.taps - before for each, before in zip(screens, taps, strict=True)] == [0, 3, 0]

    plain_turn(cy, "Crossroad")
    plain_turn(ann, "Crossroad")
    resolve_the_crossroad(screens)
    for each in screens:
        each.reads("Carried out: Pim keeps the toll")
        each.reads("Comes true: The tax men come first")

    make_crossroad(bo, "Will Saltmarrow put out the light?", "go dark", "keep it lit")
    for current in (bo, cy, ann):
        plain_turn(current, "Crisis")
    resolve_the_crisis(screens, filler=ann)
    bo.reads("Saltmarrow Light survives the Crisis.")

    plain_turn(bo, "Time Passes")
    cy.tap("Begin the scene")
    cy.tap("End the scene")
    cy.tap("Add a Crisis check")
    cy.inspect("10-check")
    cy.tap("Check Time Passes")
    let_time_pass(screens, current=cy)

    for each in screens:
        each.is_told("The game is over. Saltmarrow Light endures.")
        each.reads("The lowest is 1: Crisis loses 1 check.")
    look(screens, "23-end")
    bo.page.get_by_role("button", name=re.compile("^Story")).click()
    bo.inspect("24-story")
