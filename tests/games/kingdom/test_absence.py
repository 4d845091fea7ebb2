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
