"""Putting a slip right."""

import pytest

from tests.games.kingdom.playing import (
    POWER,
    TOUCHSTONE,
    carry,
)
from tests.support.sitting import refused


def correct(table, action, **fields):
    table.players[0].act(action, **fields)
    table.agree()


@pytest.mark.rule("K0.9")
def test_the_group_corrects_a_card_and_the_change_is_recorded(table):
    correct(table, "reword_crossroad", question="Will we drain it?", yes_label="drain")
    correct(table, "correct_boxes", card="crisis", checks=5, boxes=6)
    with refused("K2.8"):
        correct(table, "correct_boxes", card="time_passes", checks=4)

    view = table.view
    assert (view.crossroad.question, view.crossroad.yes_label) == ("Will we drain it?", "drain")
    assert (view.crisis.checks, view.crisis.boxes) == (5, 6)
    assert "Crisis has 5 of 6 boxes checked" in table.facts("corrected")[-1]["change"]


@pytest.mark.rule("K0.9")
def test_an_item_can_be_moved_reworded_struck_out_and_restored(table):
    table.players[1].predict(side="yes", text="Famin")
    correct(table, "correct_item", item="Famin", text="Famine", side="no", struck=True)
    assert (table.item("Famine").side, table.item("Famine").fate) == ("no", "cancelled")

    correct(table, "correct_item", item="Famine", struck=False)
    assert (table.item("Famine").side, table.item("Famine").fate) == ("no", "standing")


@pytest.mark.rule("K0.9")
def test_correcting_a_mistaken_change_gives_control_back(table):
    ann, *_ = table
    ann.give_order(text="Hoard")
    ann.change_role(to=TOUCHSTONE)
    correct(table, "correct_role", who=ann, role=POWER)

    assert (ann.sheet.role, table.item("Hoard").controller) == (POWER, ann.seat)


@pytest.mark.rule("K0.9")
@pytest.mark.parametrize(
    "action", ["correct_boxes", "correct_item", "correct_role", "reword_crossroad"]
)
def test_nothing_is_corrected_in_the_middle_of_a_challenge_or_a_resolution(table, action):
    ann, bo, _ = table
    bo.predict()
    challenged = table.fork().players[0]
    challenged.challenge()
    table.fill("crossroad")

    for player in (ann, challenged):
        with refused("K0.9"):
            player.act(action)


@pytest.mark.rule("K0.9")
def test_correcting_one_role_leaves_what_the_others_control(table):
    ann, bo, cy = table
    bo.predict(text="Eels thrive")
    carry(ann, "correct_role", who=cy, role=POWER)
    assert table.item("Eels thrive").controller is not None


@pytest.mark.rule("K0.9", "K2.8")
def test_a_card_can_be_corrected_to_full_and_no_further(table):
    ann, *_ = table
    with refused("K2.8"):
        ann.correct_boxes(card="crisis", checks=5)
    table.set_checks(crisis=4)
    assert table.view.crisis.checks == 4
