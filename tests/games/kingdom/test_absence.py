"""Going away, leaving and joining."""

import pytest

from tests.games.kingdom.playing import (
    PERSPECTIVE,
    POWER,
    TOUCHSTONE,
    Table,
    founded,
)
from tests.support.sitting import refused


@pytest.mark.rule("K0.5")
def test_an_away_players_turn_passes_left(table):
    ann, _, cy = table
    cy.go_away()
    table.end_turn()

    assert (table.current, table.waiting_on) == (ann, [ann])


@pytest.mark.rule("K0.5", "K2.6")
def test_their_scene_is_ended_from_the_left_and_their_check_is_the_crossroad(table):
    ann, bo, cy = table
    bo.go_away()
    with refused("K3.5"):
        ann.end_scene()
    cy.end_scene()
    table.finish_step()

    assert (table.current, table.view.crossroad.checks) == (cy, 2)


@pytest.mark.rule("K0.5")
def test_defending_passes_left_though_not_to_the_attacker_and_comes_back(table):
    ann, bo, cy = table
    bo.predict()
    bo.go_away()
    cy.challenge()
    assert table.waiting_on == [ann]

    bo.come_back()
    assert table.waiting_on == [bo]


@pytest.mark.rule("K0.5", "K7.4")
def test_an_away_player_who_is_overthrown_still_loses_the_role(table):
    ann, bo, cy = table
    ann.go_away()
    cy.overthrow(defenders=[ann])
    bo.say_yes()

    assert (table.step, ann.sheet.role) == ("scene", PERSPECTIVE)


@pytest.mark.rule("K0.5")
def test_a_condition_laid_on_someone_away_is_declined(table):
    ann, bo, _ = table
    bo.predict(text="Famine")
    ann.challenge()
    bo.say_yes_if()
    ann.go_away()

    assert (table.step, table.item("Famine").fate) == ("scene", "standing")


@pytest.mark.rule("K0.5")
def test_their_predictions_come_true_and_they_cast_no_vote(second_scene):
    ann, bo, cy, _ = table = second_scene(POWER, POWER, PERSPECTIVE, TOUCHSTONE)
    cy.predict(side="no", text="Flood")
    table.fill("crossroad")
    ann.go_away()
    cy.go_away()
    bo.vote(side="no")

    assert table.came_true == ["Flood"]


@pytest.mark.rule("K0.5", "K10.3")
def test_their_vote_on_a_crisis_is_neutral(table):
    ann, *_ = table
    table.fill("crisis")
    ann.go_away()
    table.play_until("outcome")

    assert [hand.shows for hand in table.view.show_of_hands.hands] == ["neutral", "stand", "stand"]


@pytest.mark.rule("K0.5")
def test_someone_away_through_set_up_gets_a_role_and_fills_in_the_rest_later():
    _, _, cy = table = founded()
    cy.go_away()
    table.play_until("framing")
    cy.come_back()
    cy.make_bond(text="Cousins")
    cy.reword_sheet(name="Corin", wish_or_fear="Grow")

    assert (cy.sheet.name, cy.sheet.role, cy.sheet.wish_or_fear.text) == (
        "Corin",
        PERSPECTIVE,
        "Grow",
    )


@pytest.mark.rule("K0.5")
def test_with_everyone_away_the_game_rests(second_scene):
    ann, bo = table = second_scene(POWER, TOUCHSTONE)
    ann.go_away()
    bo.go_away()
    assert "rests" in table.spectator.sight.prompt

    bo.come_back()
    assert (table.step, table.waiting_on) == ("scene", [bo])


@pytest.mark.rule("K0.6")
def test_a_player_may_leave_while_two_remain_and_loses_control(table):
    ann, bo, cy = table
    bo.predict(text="Famine")
    bo.leave()
    with refused("K0.6"):
        cy.leave()

    assert (table.item("Famine").fate, table.item("Famine").controller) == ("standing", None)
    table.play_until("bonding")
    assert table.waiting_on == [ann]
    assert "Corin" in ann.sight.prompt


@pytest.mark.rule("K0.6", "K1.12")
def test_cards_in_play_keep_their_boxes_and_new_ones_use_the_new_count(table):
    di = table.join("Di")
    table.end_turn()
    table.make_character(di, POWER, "Dagny")
    view = table.view
    assert (view.crossroad.boxes, view.crisis.boxes, view.time_passes.boxes) == (4, 4, 3)

    table.set_checks(crisis=4, time_passes=2)
    table.fill("crossroad")
    table.play_until("framing")
    view = table.view
    assert (view.crossroad.boxes, view.crisis.boxes, view.time_passes.boxes) == (5, 5, 4)


@pytest.mark.rule("K0.6")
def test_a_newcomer_waits_until_between_turns_and_then_takes_turns(table):
    ann, _, cy = table
    di = table.join("Di")
    with refused():
        di.challenge_spoken()
    table.fill("crisis")
    table.play_until("verdict")
    with refused():
        di.vote_on_crisis()

    table.play_until("choosing_roles")
    assert table.waiting_on == [di]
    table.play_until("bonding")
    assert table.waiting_on == [cy, di]
    table.end_turn()
    assert table.current == di
    table.end_turn()
    assert table.current == ann


@pytest.mark.rule("K0.6")
def test_a_newcomer_before_the_characters_simply_joins_in():
    table = Table("Ann", "Bo")
    table.play_until("second_locations")

    assert table.join("Cy") in table.waiting_on


@pytest.mark.rule("K0.6")
def test_a_newcomer_cannot_react_answer_ahead_or_mark_a_contradiction(table):
    ann, *_ = table
    di = table.join("Di")
    for text in ("Dig", "Fill"):
        ann.give_order(side="yes", text=text)
    table.play_until("reactions")
    assert not {"react", "plan_check", "plan_keep"} & set(di.offers)

    table.fill("crossroad")
    ann.vote(side="yes")
    table.play_until("orders")
    with refused("K0.6"):
        di.mark_contradiction(items=["Dig", "Fill"])


@pytest.mark.rule("K0.5", "K6.9")
def test_a_helper_who_is_away_is_not_waited_for(table):
    ann, bo, cy = table
    ann.give_order(side="yes", text="Dig")
    bo.challenge(targets=["Dig"], helpers=[cy])
    cy.go_away()
    assert table.waiting_on == [ann]
    ann.say_yes()
    assert table.item("Dig").fate == "stopped"


@pytest.mark.rule("K0.5", "K6.9")
def test_a_helper_who_is_away_declines_the_condition_and_so_the_challenge_fails(table):
    ann, bo, cy = table
    ann.give_order(side="yes", text="Dig")
    bo.challenge(targets=["Dig"], helpers=[cy])
    cy.help()
    ann.say_yes_if(helpers=[cy])
    cy.go_away()
    assert [each["won"] for each in table.facts("contest_decided")] == [False]
    assert table.step == "escalating"


@pytest.mark.rule("K0.6", "K6.10")
def test_an_answer_stands_though_the_challenger_leaves_before_the_next(table):
    ann, bo, cy = table
    ann.give_order(side="yes", text="Dig")
    bo.predict(side="yes", text="Eels thrive")
    cy.challenge(targets=["Dig", "Eels thrive"])
    ann.say_yes()
    cy.leave()
    assert [each["won"] for each in table.facts("contest_decided")] == [True, False]


@pytest.mark.rule("K0.2")
def test_a_hand_does_not_rise_again_when_its_owner_comes_back(table):
    _, _, cy = table
    table.play_until("reactions")
    cy.raise_hand()
    cy.go_away()
    cy.come_back()
    assert not table.view.play.hands


@pytest.mark.rule("K0.6", "K3.2")
def test_whoever_leaves_is_no_longer_in_the_scene_or_asking_to_be(first_turn):
    table = first_turn(POWER, PERSPECTIVE, TOUCHSTONE, POWER)
    ann, bo, cy, _ = table
    table.play_until("framing")
    ann.frame_scene(others=[bo])
    cy.ask_to_join()
    bo.leave()
    cy.leave()
    scene = table.view.play.scene
    assert (len(scene.present), len(scene.asking)) == (1, 0)


@pytest.mark.rule("K2.2")
@pytest.mark.parametrize("posed", [True, False])
def test_a_question_that_is_put_stays_its_makers_when_someone_nearer_comes_back(table, posed):
    ann, bo, cy = table
    table.next_scene()
    table.fill("crossroad")
    table.play_until("reflection")
    bo.go_away()
    table.play_until("making_crossroad")
    assert (table.current, table.waiting_on) == (ann, [cy])
    if posed:
        cy.pose_question(question="Do we drain the marsh?")

    bo.come_back()

    assert table.waiting_on == [cy if posed else bo]
    assert table.view.play.question.text == ("Do we drain the marsh?" if posed else "")


@pytest.mark.rule("K0.6", "K6.9")
def test_nobody_is_asked_to_help_a_challenger_who_has_left(table):
    ann, bo, cy = table
    bo.predict()
    cy.challenge(helpers=[ann])
    cy.leave()

    assert table.step == "scene"


@pytest.mark.rule("K0.6", "K10.2")
def test_nobody_is_asked_to_stop_the_escape_of_a_player_who_has_left(table):
    ann, *_ = table
    table.fill("crisis")
    table.play_until("deeds")
    ann.escape()
    ann.leave()

    assert table.step == "deeds"
