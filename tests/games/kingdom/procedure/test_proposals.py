"""What the group decides together."""

import pytest

from tests.games.kingdom import playing
from tests.games.kingdom.playing import (
    POWER,
)
from tests.support.sitting import refused


@pytest.fixture
def table():
    """By text, Cy has proposed a new name for the Kingdom in the middle of Bo's scene."""
    table = playing.second_scene(pace="text")
    table.players[2].reword_kingdom(name="Eelmarsh")
    return table


@pytest.mark.rule("K0.3")
def test_aloud_a_proposal_stands_at_once():
    table = playing.second_scene(pace="voice")
    table.players[2].reword_kingdom(name="Eelmarsh")

    assert (table.view.sheet.name, table.step) == ("Eelmarsh", "scene")


@pytest.mark.rule("K0.3")
def test_by_text_it_needs_everyones_yes(table):
    ann, bo, _ = table
    ann.agree()
    with refused("K0.3"):
        ann.agree()
    assert (table.view.sheet.name, table.waiting_on) == ("Saltmarsh", [bo])

    bo.agree()
    assert (table.view.sheet.name, table.step) == ("Eelmarsh", "scene")


@pytest.mark.rule("K0.3")
@pytest.mark.parametrize(("who", "says"), [(1, "Bo says no"), (2, "Cy withdraws it")])
def test_one_no_discards_it_and_anyone_may_propose_again(table, who, says):
    ann, *_ = table
    ann.agree()
    table.players[who].disagree()
    assert (table.view.sheet.name, table.step) == ("Saltmarsh", "scene")
    assert says in table.story

    ann.reword_kingdom(name="Eelmarsh")
    assert table.step == "agreeing"


@pytest.mark.rule("K0.3")
def test_play_and_other_proposals_wait_for_it(table):
    ann, bo, _ = table
    with refused():
        bo.end_scene()
    with refused("K0.3"):
        ann.end_game()


@pytest.mark.rule("K0.3", "K0.5")
def test_it_does_not_wait_for_someone_away(table):
    ann, bo, _ = table
    ann.agree()
    bo.go_away()

    assert table.view.sheet.name == "Eelmarsh"


@pytest.mark.rule("K0.3")
def test_it_is_dropped_if_it_has_stopped_making_sense():
    ann, bo, cy = table = playing.second_scene(pace="text")
    ann.correct_role(who=cy, role=POWER)
    cy.leave()
    bo.agree()

    assert table.facts("corrected") == []
    assert len(table.facts("proposal_dropped")) == 1


@pytest.mark.rule("K0.3")
@pytest.mark.parametrize("action", ["play_on", "reword_kingdom", "reword_location"])
def test_there_is_one_proposal_at_a_time(table, action):
    ann, *_ = table
    table.agree()
    ann.end_game()
    table.agree()
    ann.reword_kingdom()
    with refused("K0.3"):
        ann.act(action)


@pytest.mark.rule("K0.3")
def test_one_made_by_text_needs_everyones_yes_even_if_the_pace_is_switched(table):
    ann, bo, _ = table
    ann.switch_pace(pace="voice")
    assert (table.view.sheet.name, table.waiting_on) == ("Saltmarsh", [bo, ann])

    table.agree()
    assert table.view.sheet.name == "Eelmarsh"
