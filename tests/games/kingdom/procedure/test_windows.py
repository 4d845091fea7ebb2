"""Moments when players may speak up."""

import pytest

from tests.games.kingdom import playing
from tests.games.kingdom.playing import (
    PERSPECTIVE,
    POWER,
    TOUCHSTONE,
)
from tests.support.sitting import refused


def reacting(pace):
    table = playing.second_scene(pace=pace)
    table.play_until("reactions")
    return table


@pytest.mark.rule("K0.1", "K0.2")
def test_by_text_a_window_closes_when_everyone_has_acted_or_passed():
    ann, bo, cy = table = reacting("text")
    with refused("K0.1"):
        bo.continue_()
    ann.react()
    bo.pass_()
    assert table.waiting_on == [cy]

    cy.pass_()
    assert table.step == "checking"


@pytest.mark.rule("K0.1")
def test_aloud_the_current_player_closes_it():
    ann, bo, _ = table = reacting("voice")
    with refused("K0.1"):
        ann.continue_()
    bo.continue_()

    assert table.step == "checking"


@pytest.mark.rule("K0.2")
def test_anything_new_clears_the_passes_of_those_who_can_still_respond():
    ann, bo, cy = table = reacting("text")
    bo.react()
    ann.pass_()
    cy.show_attitude()

    assert table.waiting_on == [ann]


@pytest.mark.rule("K0.2")
def test_it_waits_only_for_those_with_a_legal_move():
    ann, bo, cy = table = playing.second_scene(pace="text")
    table.fill("crossroad")
    cy.challenge_spoken(who=[ann])
    ann.say_yes()
    ann.vote()

    assert table.waiting_on == [bo]
    with refused("K0.2"):
        cy.pass_()


@pytest.mark.rule("K0.2")
def test_it_opens_for_a_change_into_a_vacant_role(second_scene):
    _, bo = table = second_scene(PERSPECTIVE, TOUCHSTONE)
    table.fill("crossroad")
    bo.change_role(to=POWER)
    bo.vote(side="no")
    table.finish_step()

    assert table.view.crossroad.decided == "no"


@pytest.mark.rule("K0.2")
def test_it_does_not_open_when_nobody_has_a_move(second_scene):
    ann, bo = table = second_scene(POWER, TOUCHSTONE)
    table.script(1, 1)
    table.fill("crossroad")
    for player in table:
        player.challenge_spoken(who=[player])
        player.say_yes()
    ann.vote()

    assert (table.step, table.waiting_on) == ("popular_reaction", [bo])


@pytest.mark.rule("K0.2")
def test_it_never_closes_over_a_challenge_an_escalation_or_an_overthrow(pace):
    ann, bo, cy = table = reacting(pace)
    ann.challenge_spoken(who=[cy], by_role=True)
    for player, action in ((cy, "say_no"), (ann, "escalate"), (cy, "say_yes")):
        assert not {"continue", "pass"} & set(bo.offers)
        player.act(action)

    table.play_until("reactions")
    assert bo in table.waiting_on


@pytest.mark.rule("K0.2")
@pytest.mark.parametrize("how", ["react", "pass_", "go_away"])
def test_a_raised_hand_holds_it_open_until_its_owner_acts_passes_or_goes_away(pace, how):
    ann, bo, cy = table = reacting(pace)
    ann.pass_()
    ann.raise_hand()
    bo.pass_()
    cy.pass_()
    assert table.waiting_on == [ann]
    assert "continue" not in bo.offers

    getattr(ann, how)()
    assert table.view.play.hands == []


@pytest.mark.rule("K0.2")
def test_only_aloud_may_the_current_player_lower_a_hand(pace):
    ann, bo, cy = table = reacting(pace)
    ann.raise_hand()
    with refused("K0.2"):
        cy.lower_hand(whose=ann)
    assert ("lower_hand" in bo.offers) is (pace == "voice")

    if pace == "voice":
        bo.lower_hand(whose=ann)
        bo.continue_()
        assert table.step == "checking"


@pytest.mark.rule("K0.4")
def test_players_go_in_any_order_and_the_table_suggests_leftwards_from_the_maker():
    ann, bo, cy = table = playing.second_scene(pace="text")
    table.fill("crossroad")
    table.play_until("reflection")
    assert table.waiting_on == [ann, bo, cy]

    cy.keep_wish_or_fear()
    assert table.waiting_on == [ann, bo]


@pytest.mark.rule("K0.4")
def test_in_a_crisis_it_suggests_leftwards_from_whoever_filled_the_card():
    ann, bo, cy = table = playing.second_scene(pace="text")
    table.set_checks(crisis=3)
    table.fill("crossroad")
    table.play_until("popular_reaction")
    cy.show_reaction(shift="check")
    table.play_until("sights")

    assert table.waiting_on == [cy, ann, bo]


@pytest.mark.rule("K0.2")
def test_acting_is_no_pass_while_some_of_ones_own_part_is_still_to_do():
    ann, bo, cy = table = playing.second_scene(POWER, TOUCHSTONE, TOUCHSTONE, pace="text")
    table.fill("crossroad")
    table.play_until("predictions")
    bo.change_role(to=PERSPECTIVE)
    ann.pass_()
    cy.pass_()

    assert (table.step, table.waiting_on) == ("predictions", [bo])


@pytest.mark.rule("K0.2", "K8.4")
def test_an_abstention_is_news_to_those_who_had_passed():
    ann, bo, cy = table = playing.second_scene(pace="text")
    table.fill("crossroad")
    bo.pass_()
    ann.abstain()

    assert table.waiting_on == [bo, cy]


@pytest.mark.rule("K0.2")
def test_nobody_is_asked_to_pass_on_a_vote_that_is_still_to_be_cast(table, pace):
    ann, bo, cy = table
    table.fill("crossroad")
    assert table.waiting_on == [ann]
    assert cy.sight.prompt == "Waiting for Ann to vote."

    ann.vote(side="yes")

    assert table.waiting_on == ([bo, cy] if pace == "text" else [bo])
