"""Answering ahead."""

import pytest

from tests.games.kingdom import playing
from tests.games.kingdom.playing import (
    POWER,
    TOUCHSTONE,
    Table,
    founded,
)
from tests.support.sitting import refused


@pytest.fixture
def table():
    return playing.second_scene(pace="text")


@pytest.mark.rule("K0.7")
def test_a_whole_set_up_can_be_answered_ahead_and_changed_until_then():
    ann, bo = table = Table("Ann", "Bo", pace="text")
    bo.plan_location(which=1, name="The weir")
    bo.plan_location(which=2, name="The mill")
    bo.plan_character(role=POWER, name="Bran", about="A reeve", wish_or_fear="Grow", issue="Pride")
    bo.plan_character(role=TOUCHSTONE, bond="Cousins")
    ann.found_kingdom()
    bo.agree()
    while table.step != "gathering":
        if table.step == "naming":
            bo.plan_character(locations=[0, 1])
        assert table.waiting_on == [ann]
        ann.let_it_go()

    sheet = bo.sheet
    assert (sheet.role, sheet.name, sheet.issue) == (TOUCHSTONE, "Bran", "Pride")
    assert (sheet.locations[0], sheet.wish_or_fear.text, sheet.bonds[0].text) == (
        "The weir",
        "Grow",
        "Cousins",
    )
    assert bo.view.plans == {}


@pytest.mark.rule("K0.7", "K1.8")
def test_an_answer_that_is_no_longer_legal_is_dropped_and_only_its_player_is_told():
    ann, bo = table = founded(2, pace="text")
    for player in table:
        player.plan_character(wish_or_fear="Grow")
    table.play_until("wishing")

    assert table.waiting_on == [bo]
    assert (len(bo.facts("plan_failed")), ann.facts("plan_failed")) == (1, [])


@pytest.mark.rule("K0.7")
@pytest.mark.parametrize(
    ("fields", "wrong"),
    [
        ({"name": "Bran"}, "about"),
        ({"about": "A reeve"}, "name"),
        ({"locations": [0]}, "locations"),
    ],
)
def test_half_an_answer_is_refused(fields, wrong):
    with refused(field=wrong):
        founded().players[1].plan_character(**fields)


@pytest.mark.rule("K0.7")
@pytest.mark.parametrize("action", ["plan_pass", "plan_check", "plan_keep", "plan_outcome"])
def test_giving_an_answer_ahead_or_taking_it_back_changes_nothing_that_others_receive(
    table, action
):
    ann, *_ = table
    ann.give_order()
    before = table.received_by_all_but(0)
    ann.act(action)
    assert ann.view.plans
    assert table.received_by_all_but(0) == before

    ann.drop_plan()
    assert ann.view.plans == {}
    assert table.received_by_all_but(0) == before


@pytest.mark.rule("K0.7")
def test_a_pass_on_the_reactions_holds_through_them_and_no_longer(table):
    ann, bo, cy = table
    ann.plan_pass()
    bo.end_scene()
    cy.react()
    assert table.waiting_on == [bo]

    table.next_scene()
    cy.end_scene()
    assert ann in table.waiting_on


@pytest.mark.rule("K0.7", "K0.2")
def test_raising_a_hand_takes_back_a_pass_given_ahead(table):
    ann, bo, _ = table
    ann.plan_pass()
    bo.end_scene()
    ann.raise_hand()

    assert (table.view.play.hands, ann.view.plans) == ([ann.seat], {})


@pytest.mark.rule("K0.7")
def test_a_pass_on_a_resolution_skips_every_window_but_no_duty(table):
    ann, bo, cy = table
    bo.predict(side="yes")
    table.fill("crossroad")
    for player in table:
        player.plan_pass()
    for player, duty in ((ann, "vote"), (bo, "let_happen"), (cy, "show_reaction")):
        assert table.waiting_on == [player]
        player.act(duty)

    assert table.step == "reflection"
    table.finish_step()
    assert ann.view.plans == {}


@pytest.mark.rule("K0.7")
def test_no_pass_is_offered_once_the_last_window_has_closed(table):
    table.fill("crossroad")
    table.play_until("reflection")
    with refused("K0.7"):
        table.players[0].plan_pass()


@pytest.mark.rule("K0.7")
def test_a_check_waits_for_its_players_own_turn_and_is_made_once(table):
    _, _, cy = table
    cy.plan_check(card="time_passes")
    cy.plan_check(card="crisis")
    table.end_turn()
    assert table.view.crisis.checks == 0

    table.play_until("reactions")
    table.finish_step()
    assert (table.step, table.view.crisis.checks, table.view.time_passes.checks) == (
        "framing",
        1,
        0,
    )
    assert cy.view.plans == {}


@pytest.mark.rule("K0.7", "K0.5")
def test_an_answer_ahead_holds_while_its_player_is_away(table):
    _, bo, _ = table
    bo.plan_check(card="crisis")
    bo.go_away()
    table.play_until("framing")

    assert table.view.crisis.checks == 1


@pytest.mark.rule("K0.7")
def test_outcomes_apply_on_the_winning_side_and_lapse_quietly_on_the_other(table):
    ann, bo, _ = table
    ann.give_order(side="yes", text="Hoard")
    for side, text in (("no", "Flood"), ("yes", "Famine"), ("yes", "Riot")):
        bo.predict(side=side, text=text)
        bo.plan_outcome(item=text, happens=text != "Riot", words="I saw it")
    with refused("K0.7"):
        bo.plan_outcome(item="Hoard")
    ann.plan_outcome(item="Hoard", happens=False, words="I relent")
    table.fill("crossroad")
    table.play_until("predictions")

    assert "let_happen" not in bo.offers
    assert table.came_true == ["Famine"]
    assert bo.facts("plan_failed") == []


@pytest.mark.rule("K0.7")
@pytest.mark.parametrize(
    ("card", "step"), [("crossroad", "reflection"), ("time_passes", "good_and_bad")]
)
def test_a_wish_or_fear_is_kept_at_the_next_asking(table, card, step):
    ann, bo, _ = table
    ann.plan_keep()
    table.fill(card)
    table.play_until(step)

    assert table.view.play.done == [ann.seat]
    assert "keep_wish_or_fear" in bo.offers


@pytest.mark.rule("K0.7")
@pytest.mark.parametrize("action", ["plan_pass", "plan_keep"])
def test_an_answer_with_nothing_to_change_is_given_once(table, action):
    ann, *_ = table
    ann.act(action)
    with refused("K0.7"):
        ann.act(action)


@pytest.mark.rule("K0.7", "K5.2")
def test_only_what_one_still_controls_and_has_not_settled_is_settled_ahead(table):
    ann, bo, _ = table
    bo.predict(side="yes", text="Eels thrive")
    bo.change_role(to=TOUCHSTONE)
    assert "plan_outcome" not in bo.offers

    for text in ("Dig", "Tax"):
        ann.give_order(side="yes", text=text)
    table.fill("crossroad")
    ann.vote(side="yes")
    table.play_until("orders")
    ann.let_happen(item="Dig")
    assert list(ann.choices("plan_outcome", "item")) == [table.item("Tax").id]


@pytest.mark.rule("K0.7", "K1.4")
def test_a_step_that_is_over_is_not_answered_ahead(pace):
    table = founded(pace=pace)
    ann, *_ = table
    table.finish_step()
    with refused("K0.7", field="role"):
        ann.plan_character(role=TOUCHSTONE, issue="Pride")
    ann.plan_character(issue="Pride")
    assert list(ann.choices("drop_plan", "plan").values()) == ["Issue: Pride"]


@pytest.mark.rule("K0.7")
def test_only_an_order_or_a_prediction_that_still_stands_is_settled_ahead(second_scene):
    ann, bo, _ = second_scene()
    ann.use_authority()
    ann.give_order(text="Dig")
    bo.challenge(targets=["Dig"])
    ann.say_yes()
    assert "plan_outcome" not in ann.offers


@pytest.mark.rule("K0.7", "K2.7")
def test_a_check_given_ahead_waits_for_the_reactions_to_close(second_scene):
    table = second_scene(pace="voice")
    table.current.plan_check(card="crisis")
    table.current.end_scene()
    assert (table.step, table.view.crisis.checks) == ("reactions", 0)


@pytest.mark.rule("K0.7")
def test_a_part_that_is_on_the_sheet_is_neither_asked_for_nor_taken_again():
    ann, *_ = table = founded(pace="text")
    table.finish_step()
    ann.name_character(name="Aldous")

    asked = set(ann.offers["plan_character"].schema["properties"])
    assert asked == {"locations", "outlook", "wish_or_fear", "issue", "bond"}
    with refused("K0.7", field="name"):
        ann.plan_character(name="Alda", about="A reeve")


@pytest.mark.rule("K0.1", "K0.7")
def test_by_text_an_outcome_given_ahead_needs_words_only_to_call_it_off(table):
    _, bo, _ = table
    bo.predict(side="yes", text="Famine")
    with refused("K0.1", field="words"):
        bo.plan_outcome(happens=False, words="")

    bo.plan_outcome(words="")
    assert list(bo.view.plans.values()) == ["“Famine” happens"]


@pytest.mark.rule("K0.7", "K11.8")
def test_no_outcome_is_given_ahead_once_the_game_is_over(table):
    _, bo, _ = table
    bo.predict(text="Famine")
    table.end_turn()
    playing.carry(bo, "end_game")

    with refused(saying="over"):
        bo.plan_outcome(item="Famine")
