"""The rulebook's worked examples, move for move. The people and the story are our own."""

import pytest

from tests.games.kingdom import playing
from tests.games.kingdom.playing import (
    PERSPECTIVE,
    POWER,
    TOUCHSTONE,
)
from tests.support.sitting import refused


def play(table, *names):
    for player, name in zip(table, names, strict=False):
        player.reword_sheet(name=name)
    return table


@pytest.mark.rule("K2.5", "K3.2", "K3.6", "K4.1", "K4.2", "K4.3", "K4.4")
def test_the_scene_at_cactus_flats(second_scene):
    """A lighthouse island must decide whether to hand a wrecker over to the mainland."""
    table = second_scene(PERSPECTIVE, TOUCHSTONE, POWER, TOUCHSTONE)
    nurse, constable, shipowner, chaplain = play(
        table, "Nurse", "Constable", "Shipowner", "Chaplain"
    )
    nurse.predict(side="yes", text="His kin burn the boats")
    table.end_turn()

    shipowner.frame_scene(words="A word with the law", others=[constable], where="The lock-up")
    nurse.ask_to_join()
    shipowner.bring_in(who=nurse)
    shipowner.speak(words="“Leave the door unbolted tonight.”")
    with refused("K8.4"):
        shipowner.vote(side="no")
    with refused("K4.1"):
        shipowner.show_attitude(words="Nobody will back the constable")
    constable.show_attitude(words="He would hide too, if he could")
    with refused("K4.1"):
        constable.predict(side="no", text="It all blows over")
    constable.show_attitude(words="He hopes that it blows over")
    nurse.predict(side="no", text="The wreckers rule the coast")
    assert chaplain.seat not in table.view.play.scene.present
    shipowner.end_scene()
    constable.react(words="He nails the shutters closed")
    shipowner.use_authority(on=constable, words="Gives his idle son a berth")
    table.finish_step()

    card = table.view.crossroad
    assert [(item.text, item.controller) for item in card.yes + card.no] == [
        ("His kin burn the boats", nurse.seat),
        ("The wreckers rule the coast", nurse.seat),
    ]
    assert [item.kind for item in table.view.off_card] == ["attitude", "attitude", "authority"]
    assert (card.decided, table.step, table.waiting_on) == (None, "checking", [shipowner])


@pytest.mark.rule("K5.1")
def test_the_change_of_role(table):
    *_, baker = table
    with refused("K4.1"):
        baker.predict()
    baker.change_role(
        to=PERSPECTIVE, words="She stops joining in the gossip", price="Her bread burns"
    )
    baker.predict(side="no", text="The guild splits")

    assert table.item("The guild splits").controller == baker.seat
    assert "pays a price.\nHer bread burns" in table.story


@pytest.mark.rule("K6.2", "K6.3")
def test_the_challenge_to_a_touchstone(table):
    _, foreman, digger = table
    digger.show_attitude(words="Sick of the tunnel")
    foreman.challenge(targets=["Sick of the tunnel"], words="Hints at a silver seam")
    digger.say_yes()

    assert table.item("Sick of the tunnel").fate == "stopped"
    assert digger.sheet.role == TOUCHSTONE


@pytest.mark.rule("K6.2")
def test_the_challenge_to_a_power(table):
    warden, _, healer = table
    warden.use_authority(words="Bars the gate to the sick")
    healer.challenge(targets=["Bars the gate to the sick"], words="Pleads at the moot")
    warden.say_yes_if(words="Saw through the bar by night")

    assert table.view.play.disputes[0].contests[0].condition == "Saw through the bar by night"
    assert table.waiting_on == [healer]
    assert {"meet_condition", "decline_condition"} <= set(healer.offers)


@pytest.mark.rule("K6.5")
def test_the_challenge_to_a_perspective(table):
    _, surveyor, mason = table
    surveyor.predict(side="yes", text="The dome falls in")
    mason.challenge(targets=["The dome falls in"], words="Shores up every arch")
    surveyor.say_no()
    mason.escalate(words="Shows the slip in his sums", price="Her apprentices")
    surveyor.say_yes()
    mason.cancel_items(items=["The dome falls in"])
    surveyor.take_new_role(role=TOUCHSTONE)

    assert (mason.sheet.role, table.item("The dome falls in").fate) == (PERSPECTIVE, "overthrown")


@pytest.mark.rule("K6.1")
def test_the_challenge_to_a_plan(table):
    _, hothead, friend = table
    friend.challenge_spoken(
        who=[hothead], what="Means to fire the tithe barn", words="Blocks the door"
    )
    hothead.say_yes_if(words="Promise to marry him")
    friend.meet_condition()

    assert table.item("Means to fire the tithe barn").fate == "stopped"
    assert table.step == "scene"


@pytest.mark.rule("K7.1", "K7.2", "K7.3", "K7.4", "K5.4")
def test_the_overthrow_on_rigel_iv(table):
    """A caravan's guide will not risk the high pass."""
    guide, bo, drover = play(table, "Guide", "Cook", "Drover")
    guide.use_authority(words="Shares out the last grain")
    drover.show_attitude(words="Wants to push on")
    drover.overthrow(defenders=[guide], words="Shames him at the fire", price="Her mercy")
    assert "duel" not in guide.offers
    guide.say_yes_if(words="Swear that the pass is clear")
    drover.meet_condition(words="She swears it")
    drover.cancel_items(items=[])
    guide.take_new_role(role=PERSPECTIVE, words="He watches the clouds")
    with refused("K5.4"):
        guide.predict()
    bo.end_scene()
    guide.predict(side="yes", text="Half of them freeze")

    grain = table.item("Shares out the last grain")
    assert (drover.sheet.role, guide.sheet.role) == (POWER, PERSPECTIVE)
    assert (grain.fate, grain.controller) == ("standing", None)
    assert table.item("Half of them freeze").controller == guide.seat


def river_port(pace, uncontrolled):
    """The fourth player is about to fill the second Crossroad, which the second player made."""
    table = playing.first_turn(
        POWER, PERSPECTIVE, TOUCHSTONE, POWER, pace=pace, uncontrolled=uncontrolled
    )
    clerk, zealot, trader, _ = play(table, "Clerk", "Zealot", "Trader", "Captain")
    table.play_until("framing")
    table.fill("crossroad")
    table.play_until("making_crossroad")
    zealot.pose_question(question="Will the port ban the upriver songs?")
    zealot.commit_crossroad(yes_label="ban", no_label="allow")
    table.frame()
    zealot.predict(side="yes", text="The songs are forgotten")
    zealot.predict(side="yes", text="Upriver towns show respect")
    zealot.predict(side="no", text="The songs reach the capital")
    clerk.give_order(side="no", text="More hymn days")
    trader.show_attitude(words="Hums the songs")
    table.end_turn()
    table.end_turn()
    return table


@pytest.mark.rule(
    "K6.5",
    "K8.4",
    "K8.8",
    "K8.10",
    "K8.11",
    "K8.13",
    "K8.16",
    "K8.17",
    "K9.1",
    "K9.2",
    "K9.3",
    "K2.2",
)
@pytest.mark.parametrize(
    ("uncontrolled", "adopted", "respected"),
    [("automatic", False, True), ("adopt", True, True), ("adopt", False, False)],
)
def test_the_resolution_at_eshbal(pace, uncontrolled, adopted, respected):
    """Under the errata, the second prediction comes true only if the Clerk adopts it."""
    clerk, zealot, trader, captain = table = river_port(pace, uncontrolled)
    table.fill("crossroad")
    captain.vote(side="yes", words="Smashes the fiddles")
    clerk.vote(side="no", words="Loses the paperwork")
    zealot.challenge(targets=[table.latest("vote", clerk)], words="Denounces him")
    clerk.say_yes_if(words="Strike a deal with the singers")
    zealot.decline_condition()
    zealot.escalate(words="Brings a crowd to his door", price="The elders’ trust")
    clerk.say_yes()
    zealot.cancel_items(items=[])
    clerk.take_new_role(role=PERSPECTIVE)
    zealot.vote(side="yes")
    table.finish_step()
    assert (table.view.crossroad.decided, table.item("More hymn days").fate) == ("yes", "moot")

    clerk.predict_now(text="Every cellar sings them")
    clerk.mark_contradiction(items=["Every cellar sings them", "The songs are forgotten"])
    table.agree()
    if adopted:
        clerk.adopt(item="Upriver towns show respect")
    table.finish_step()
    assert table.item("The songs are forgotten").fate == "wrong"

    trader.show_reaction(words="Keeps his head down", shift="check")
    with refused("K9.1"):
        zealot.challenge(targets=["Keeps his head down"])
    captain.challenge(targets=[table.latest("crisis_shift", trader)], words="Doubles the watch")
    trader.say_yes_if(words="Close the docks")
    captain.meet_condition()
    table.finish_step()
    trader.replace_wish_or_fear(outlook="fear", text="Fall silent")

    assert table.came_true == ["Upriver towns show respect"] * respected + [
        "Every cellar sings them"
    ]
    assert (table.view.crisis.checks, table.view.time_passes.checks) == (0, 2)
    assert (table.current, table.waiting_on) == (clerk, [trader])
