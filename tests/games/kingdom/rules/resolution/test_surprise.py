"""With no Perspective, fingers decide."""

import pytest

from tests.games.kingdom.playing import (
    PERSPECTIVE,
    POWER,
    TOUCHSTONE,
)
from tests.support.sitting import refused


def with_no_perspective(second_scene, *fingers):
    table = second_scene(POWER, TOUCHSTONE, TOUCHSTONE)
    table.script(*fingers)
    table.fill("crossroad")
    table.play_until("predictions")
    return table


@pytest.mark.rule("K8.12")
@pytest.mark.parametrize("fingers", [(1, 1, 1), (2, 2, 2)])
def test_all_alike_brings_nothing(second_scene, fingers):
    table = with_no_perspective(second_scene, *fingers)
    table.finish_step()

    assert [hand.shows for hand in table.view.show_of_hands.hands] == list(map(str, fingers))
    assert table.step == "popular_reaction"


@pytest.mark.rule("K8.12")
@pytest.mark.parametrize(("fingers", "size"), [((1, 1, 2), "minor"), ((1, 2, 2), "major")])
def test_otherwise_the_player_to_the_makers_right_invents_a_surprise(second_scene, fingers, size):
    ann, bo, cy = table = with_no_perspective(second_scene, *fingers)
    table.finish_step()
    for player in (ann, bo):
        with refused("K8.12"):
            player.invent_surprise()
    cy.invent_surprise(words="The dam cracks")

    assert table.facts("surprised") == [{"size": size}]
    assert table.came_true == ["The dam cracks"]


@pytest.mark.rule("K8.12", "K8.1")
def test_the_role_is_not_vacant_until_the_step_closes(second_scene):
    _, bo, _ = table = with_no_perspective(second_scene, 1, 1, 2)
    bo.change_role(to=PERSPECTIVE)
    bo.predict_now(text="Famine")

    assert table.came_true == ["Famine"]
    assert table.facts("hands_shown") == []
