"""Changing Role of your own accord."""

import pytest

from tests.games.kingdom import playing
from tests.games.kingdom.playing import (
    PERSPECTIVE,
    POWER,
    TOUCHSTONE,
)
from tests.support.sitting import refused


@pytest.mark.rule("K5.1")
def test_the_change_and_its_price_go_into_the_story(table):
    ann, *_ = table
    with refused("K5.1", field="to"):
        ann.change_role(to=POWER)
    ann.change_role(to=TOUCHSTONE, words="Walks among them", price="His fine house")

    assert ann.sheet.role == TOUCHSTONE
    assert "Walks among them" in table.story
    assert "His fine house" in table.story


@pytest.mark.rule("K5.1")
@pytest.mark.parametrize("field", ["words", "price"])
def test_by_text_both_must_be_written(field):
    ann, *_ = playing.second_scene(pace="text")
    with refused(field=field):
        ann.change_role(**{field: " "})


@pytest.mark.rule("K5.2")
def test_what_was_established_stays_uncontrolled_even_on_returning_to_the_role(table):
    ann, *_ = table
    ann.give_order(text="Burn the bridge")
    ann.change_role(to=TOUCHSTONE)
    table.next_scene()
    table.next_scene()
    ann.change_role(to=POWER)

    order = table.item("Burn the bridge")
    assert (order.fate, order.controller, order.author) == ("standing", None, "Aldous")


@pytest.mark.rule("K5.3")
def test_nobody_changes_in_the_first_scene_but_the_absent_may_after_it(first_turn):
    ann, bo, _ = table = first_turn()
    table.play_until("scene")
    with refused("K5.3"):
        ann.change_role(to=TOUCHSTONE)

    ann.end_scene()
    bo.change_role(to=POWER)
    assert bo.sheet.role == POWER


@pytest.mark.rule("K5.3")
@pytest.mark.parametrize("moment", ["scene", "reactions"])
def test_a_new_role_is_held_from_the_start_of_a_scene_to_its_end(table, moment):
    ann, _, cy = table
    table.play_until(moment)
    ann.change_role(to=TOUCHSTONE)
    assert "change_role" not in ann.offers
    table.play_until("reactions")
    assert "change_role" not in ann.offers
    table.next_scene()
    with refused("K5.3"):
        ann.change_role(to=POWER)

    cy.end_scene()
    ann.change_role(to=POWER)
    assert ann.sheet.role == POWER


@pytest.mark.rule("K5.4")
def test_two_roles_are_not_used_in_one_scene_but_a_reaction_is_apart(table):
    ann, bo, _ = table
    ann.give_order()
    ann.change_role(to=PERSPECTIVE)
    with refused("K5.4"):
        ann.predict()

    bo.end_scene()
    ann.predict(text="Famine")
    assert table.item("Famine").controller == ann.seat


@pytest.mark.rule("K5.4")
def test_challenging_is_no_use_of_the_old_role(table):
    ann, bo, _ = table
    ann.challenge_spoken(who=[bo])
    bo.say_yes()
    ann.change_role(to=PERSPECTIVE)

    assert "predict" in ann.offers
