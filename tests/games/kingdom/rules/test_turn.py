"""The order of a turn, and the check that ends it."""

import pytest

from tests.games.kingdom import playing
from tests.games.kingdom.playing import (
    PERSPECTIVE,
    POWER,
    TOUCHSTONE,
)
from tests.support.sitting import refused


def at_cys_check(table, crisis):
    table.end_turn()
    table.set_checks(crisis=crisis)
    table.play_until("checking")
    return table.current


def resolved(table):
    cards = {"crossroad_resolved", "crisis_resolved", "time_passed"}
    return [entry["kind"] for entry in table.spectator.journal if entry["kind"] in cards]


@pytest.mark.rule("K2.1", "K1.1")
def test_a_turn_runs_crossroad_scene_reactions_check_and_moves_left(first_turn):
    ann, bo, cy = table = first_turn()
    steps = []
    while table.current == ann:
        steps.append(table.step)
        table.finish_step()
    assert steps == ["making_crossroad", "framing", "scene", "reactions", "checking"]

    for player in (bo, cy, ann):
        assert (table.current, table.step) == (player, "framing")
        table.end_turn("crisis")


@pytest.mark.rule("K0.1", "K2.1")
@pytest.mark.parametrize("roles", [(POWER, TOUCHSTONE), (POWER, *[TOUCHSTONE, PERSPECTIVE] * 2)])
def test_an_ordinary_turn_aloud_takes_three_moves_from_one_player_and_no_typing(roles):
    table = playing.first_turn(*roles)
    table.end_turn()
    for _ in range(2):
        player = table.current
        for action in ("frame_scene", "end_scene", "check_card"):
            assert table.waiting_on == [player]
            assert set(player.offers[action].schema["required"]) <= {"card"}
            player.act(action)
        assert table.current != player


@pytest.mark.rule("K0.1", "K0.2", "K2.6")
def test_a_check_closes_the_reactions_only_where_continue_could(table, pace):
    ann, bo, cy = table
    table.play_until("reactions")
    cy.raise_hand()
    assert "check_card" not in bo.offers
    cy.pass_()

    assert ["check_card" in each.offers for each in (ann, bo)] == [False, pace == "voice"]
    assert ("Check a box" in bo.sight.prompt) is (pace == "voice")
    bo.plan_check(card="crisis")
    assert ("check_card" in bo.offers, "Check a box" in bo.sight.prompt) == (False, False)


@pytest.mark.rule("K0.1", "K2.7")
def test_aloud_a_touchstones_extra_check_closes_the_reactions_too():
    ann, _, cy = table = playing.second_scene()
    table.end_turn()
    table.play_until("reactions")

    cy.shift_crisis(shift="check")

    assert (table.step, table.view.crisis.checks) == ("checking", 1)
    assert ("react" in ann.offers, "shift_crisis" in cy.offers) == (False, False)


@pytest.mark.rule("K2.6")
@pytest.mark.parametrize("card", ["crossroad", "crisis", "time_passes"])
def test_the_current_player_checks_exactly_one_box(table, card):
    ann, bo, _ = table
    with refused("K2.6"):
        bo.check_card(card=card)
    table.play_until("checking")
    with refused("K2.1"):
        ann.check_card(card=card)
    assert "pass" not in bo.offers
    assert bo.offers["check_card"].schema["properties"]["card"]["default"] == "crossroad"

    bo.check_card(card=card)
    before = {"crossroad": 1, "crisis": 0, "time_passes": 0}
    after = {name: getattr(table.view, name).checks for name in before}
    assert after == before | {card: before[card] + 1}
    with refused():
        bo.check_card(card=card)


@pytest.mark.rule("K2.7")
@pytest.mark.parametrize(("shift", "checks"), [("check", 3), ("erase", 1)])
def test_a_touchstone_has_one_extra_say_over_crisis_before_the_check(table, shift, checks):
    cy = at_cys_check(table, crisis=1)
    cy.shift_crisis(shift=shift, words="The market empties")
    with refused("K2.7"):
        cy.shift_crisis(shift="check")

    cy.check_card(card="crisis")
    assert table.view.crisis.checks == checks
    assert "The market empties" in table.story


@pytest.mark.rule("K2.7")
def test_only_the_current_player_has_that_say_and_only_as_touchstone(table):
    _, bo, cy = table
    table.play_until("checking")
    with refused("K4.1"):
        bo.shift_crisis(shift="check")
    with refused("K2.1"):
        cy.shift_crisis(shift="check")


@pytest.mark.rule("K2.7")
def test_becoming_touchstone_in_the_reactions_is_soon_enough(table):
    _, bo, _ = table
    bo.end_scene()
    bo.change_role(to=TOUCHSTONE)
    table.play_until("checking")
    bo.shift_crisis(shift="check")

    assert table.view.crisis.checks == 1


@pytest.mark.rule("K2.8")
def test_checks_never_go_below_none(table):
    cy = at_cys_check(table, crisis=0)
    with refused("K2.8"):
        cy.shift_crisis(shift="erase")


@pytest.mark.rule("K2.8")
def test_checks_never_go_beyond_the_boxes(table):
    cy = at_cys_check(table, crisis=3)
    cy.shift_crisis(shift="check")
    with refused("K2.8"):
        cy.check_card(card="crisis")

    cy.check_card(card="crossroad")
    assert table.step == "naming_crisis"


@pytest.mark.rule("K2.8", "K8.17")
def test_cards_that_fill_each_other_resolve_in_order_before_the_turn_moves(table):
    _, bo, cy = table
    table.set_checks(crisis=3, time_passes=2)
    table.fill("crossroad")
    table.play_until("popular_reaction")
    cy.show_reaction(shift="check")
    table.play_until("how_long")
    assert table.current == bo

    table.play_until("making_crossroad")
    assert resolved(table) == ["crossroad_resolved", "crisis_resolved", "time_passed"]
    assert table.current == cy


@pytest.mark.rule("K2.8")
def test_a_card_that_is_no_longer_full_does_not_resolve(table):
    cy = at_cys_check(table, crisis=3)
    table.set_checks(crossroad=3)
    cy.shift_crisis(shift="check")
    cy.check_card(card="crossroad")
    table.play_until("popular_reaction")
    cy.show_reaction(shift="erase")
    table.play_until("making_crossroad")

    assert resolved(table) == ["crossroad_resolved"]


@pytest.mark.rule("K2.7")
@pytest.mark.parametrize(("shift", "checks"), [("check", 3), ("erase", 1)])
def test_the_extra_say_moves_crisis_by_one_box(second_scene, shift, checks):
    table = second_scene(POWER, TOUCHSTONE, PERSPECTIVE)
    table.set_checks(crisis=2)
    table.play_until("checking")
    table.current.shift_crisis(shift=shift)
    assert table.view.crisis.checks == checks


@pytest.mark.rule("K2.6")
def test_with_one_card_full_the_check_is_still_chosen_from_the_others(second_scene):
    table = second_scene(pace="voice")
    table.set_checks(crisis=4)
    table.play_until("reactions")
    assert list(table.current.choices("check_card", "card")) == ["crossroad", "time_passes"]


@pytest.mark.rule("K2.1", "K2.7")
def test_turns_are_counted_and_the_extra_say_is_a_check_or_an_erasure(second_scene):
    table = second_scene(POWER, TOUCHSTONE, PERSPECTIVE)
    table.play_until("checking")
    assert table.view.turn == 2
    assert list(table.current.choices("shift_crisis", "shift")) == ["check"]
