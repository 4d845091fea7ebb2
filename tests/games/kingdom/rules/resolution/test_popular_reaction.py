"""How the people take it."""

import pytest

from tests.games.kingdom.playing import (
    PERSPECTIVE,
    POWER,
)
from tests.support.sitting import refused


@pytest.mark.rule("K8.13")
@pytest.mark.parametrize(("shift", "checks"), [("check", 2), ("erase", 0), ("neither", 1)])
def test_each_touchstone_shows_how_they_feel_once_and_may_move_crisis(table, shift, checks):
    ann, bo, cy = table
    table.set_checks(crisis=1)
    table.fill("crossroad")
    table.play_until("popular_reaction")
    with refused("K4.1"):
        ann.show_reaction()
    assert "continue" not in bo.offers
    assert "pass" not in cy.offers

    cy.show_reaction(words="Weeps", shift=shift)
    with refused("K8.13"):
        cy.show_reaction()
    table.finish_step()
    assert table.view.crisis.checks == checks


@pytest.mark.rule("K8.15")
@pytest.mark.parametrize(
    ("fingers", "checks"), [((1, 1, 1), 0), ((2, 2, 2), 0), ((1, 1, 2), 1), ((1, 2, 2), 2)]
)
def test_with_no_touchstone_fingers_move_crisis(second_scene, fingers, checks):
    table = second_scene(POWER, PERSPECTIVE, PERSPECTIVE)
    table.script(*fingers)
    table.fill("crossroad")
    table.play_until("reflection")

    assert table.view.crisis.checks == checks


@pytest.mark.rule("K8.15", "K2.8", "K0.4")
def test_fingers_fill_crisis_no_further_than_its_boxes_and_the_current_player_names_it(
    second_scene,
):
    _, bo, _ = table = second_scene(POWER, PERSPECTIVE, PERSPECTIVE)
    table.set_checks(crisis=3)
    table.script(1, 2, 2)
    table.fill("crossroad")
    table.play_until("naming_crisis")

    assert (table.view.crisis.checks, table.waiting_on) == (4, [bo])
