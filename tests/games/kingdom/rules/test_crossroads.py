"""Making a Crossroad."""

import pytest

from tests.games.kingdom.playing import (
    POWER,
    TOUCHSTONE,
)
from tests.support.sitting import refused


def resolve(table):
    table.play_until("framing")
    table.fill("crossroad")
    table.play_until("making_crossroad")


@pytest.mark.rule("K2.2")
def test_the_crossroad_falls_to_the_current_player(first_turn):
    ann, bo, _ = table = first_turn()
    assert table.waiting_on == [ann]
    with refused("K2.2"):
        bo.pose_question()


@pytest.mark.rule("K2.2")
def test_it_skips_whoever_has_made_one_until_all_have_and_the_turn_stays(first_turn):
    ann, bo = table = first_turn(POWER, TOUCHSTONE)
    table.script(*[1] * 4)
    table.end_turn()
    resolve(table)
    assert (table.current, table.waiting_on) == (ann, [bo])

    table.play_until("framing")
    assert table.waiting_on == [ann]
    resolve(table)
    assert (table.current, table.waiting_on) == (bo, [bo])


@pytest.mark.rule("K2.3")
def test_it_may_be_passed_left_but_not_by_the_last_who_could_make_it(first_turn):
    ann, bo, cy = table = first_turn()
    ann.pass_crossroad()
    bo.pass_crossroad()
    with refused("K2.3"):
        cy.pass_crossroad()

    table.play_until("framing")
    assert (table.view.crossroad.maker, table.waiting_on) == (cy.seat, [ann])


@pytest.mark.rule("K2.3")
def test_the_only_one_left_this_round_cannot_pass(first_turn):
    _, bo = table = first_turn(POWER, TOUCHSTONE)
    table.script(1, 1)
    resolve(table)
    with refused("K2.3"):
        bo.pass_crossroad()


@pytest.mark.rule("K2.4")
def test_the_maker_hears_interest_may_try_again_and_waits_for_nobody(first_turn):
    ann, bo, _ = table = first_turn()
    with refused("K2.4"):
        ann.commit_crossroad()
    ann.pose_question(question="Will we ban eels?")
    bo.show_interest(interested=False)
    assert ann.view.play.question.interested == {bo.seat: False}

    ann.pose_question(question="Will we drain the marsh?")
    assert (ann.view.play.question.interested, table.waiting_on) == ({}, [ann])
    ann.commit_crossroad(words="The water rises", yes_label="drain", no_label="endure")

    card = table.view.crossroad
    assert (card.question, card.situation) == ("Will we drain the marsh?", "The water rises")
    assert (card.yes_label, card.no_label, card.maker) == ("drain", "endure", ann.seat)
    assert (card.yes, card.no, card.checks) == ([], [], 0)


@pytest.mark.rule("K2.5")
def test_one_crossroad_is_in_play_and_nothing_answers_it_early(table):
    ann, bo, _ = table
    with refused():
        bo.pose_question()
    with refused("K8.4"):
        ann.vote(side="yes")

    table.end_turn()
    table.end_turn()
    assert (table.step, table.view.crossroad.checks) == ("framing", 3)
    table.end_turn()
    assert table.step == "decision"


@pytest.mark.rule("K2.4")
@pytest.mark.parametrize(
    ("label", "sides"), [("yes_label", ["Yes, dig", "No"]), ("no_label", ["Yes", "No, dig"])]
)
def test_one_side_may_have_a_label_and_the_other_none(first_turn, label, sides):
    table = first_turn()
    ann, *_ = table
    ann.pose_question(question="Will we drain the marsh?")
    ann.commit_crossroad(**{label: "dig"})
    table.frame()
    assert list(ann.choices("give_order", "side").values()) == sides


@pytest.mark.rule("K2.4")
def test_only_the_others_show_interest_and_only_in_a_question_that_was_put(first_turn):
    ann, bo, _ = first_turn()
    assert "show_interest" not in bo.offers
    ann.pose_question(question="Will we drain the marsh?")
    assert "show_interest" in bo.offers
    assert "show_interest" not in ann.offers


@pytest.mark.rule("K2.3", "K0.5")
def test_it_comes_back_to_those_who_passed_if_the_last_goes_away(first_turn):
    table = first_turn()
    ann, bo, cy = table
    ann.pass_crossroad()
    bo.pass_crossroad()
    cy.go_away()
    assert table.waiting_on == [ann]
    assert "pass_crossroad" not in ann.offers


@pytest.mark.rule("K2.4")
def test_only_its_maker_lays_the_card(first_turn):
    ann, bo, _ = first_turn()
    ann.pose_question(question="Will we drain the marsh?")
    with refused("K2.2"):
        bo.commit_crossroad()
