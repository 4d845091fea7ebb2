"""What becomes of answers given ahead when moves are taken back."""

import pytest

from tests.games.kingdom import playing

pytestmark = pytest.mark.rule("K0.7")


@pytest.fixture
def table():
    return playing.second_scene(pace="text")


def write_ahead(player, reaction):
    player.listen()
    player.finish_visit(reaction=reaction)


def reactions(table):
    return [entry["words"] for entry in table.spectator.journal if entry["kind"] == "reacted"]


@pytest.mark.parametrize("back_to", ["reactions", "framing"])
def test_a_reaction_to_a_scene_that_is_taken_back_is_held_back(table, back_to):
    ann, *_ = table
    table.play_until(back_to)
    earlier = table.fork()
    table.frame()
    write_ahead(ann, "I douse the fire")

    table.go_back(earlier)
    table.play_until("reactions")

    assert (reactions(table), ann.view.held_back) == ([], "I douse the fire")
    assert ann in table.waiting_on


def test_a_rewind_gives_an_earlier_scene_its_own_reaction(table):
    ann, *_ = table
    write_ahead(ann, "I go fishing")
    earlier = table.fork()
    table.next_scene()
    write_ahead(ann, "I douse the fire")

    table.go_back(earlier)
    table.play_until("reactions")

    assert reactions(table) == ["I go fishing"] * 2


@pytest.mark.rule("K0.11")
@pytest.mark.parametrize(("gives_it_up", "played"), [(False, ["I go fishing"]), (True, [])])
def test_undoing_what_was_aimed_frees_a_reaction_unless_it_was_given_up(table, gives_it_up, played):
    ann, _, cy = table
    write_ahead(cy, "I go fishing")
    earlier = table.fork()
    ann.use_authority(on=cy)
    if gives_it_up:
        cy.finish_visit(reaction="")

    table.go_back(earlier)
    table.play_until("reactions")

    assert reactions(table) == played


def test_answers_to_a_resolution_that_is_taken_back_go_with_it(table):
    _, bo, cy = table
    earlier = table.fork()
    table.fill("crossroad")
    bo.finish_visit()
    cy.finish_visit(passes=False)

    table.go_back(earlier)

    assert (bo.view.plans, cy.view.plans) == ({}, {})


def test_answers_to_a_resolution_outlast_an_undo_within_it(table):
    ann, bo, _ = table
    table.fill("crossroad")
    earlier = table.fork()
    ann.vote(side="yes")
    bo.finish_visit()
    given = bo.view.plans

    table.go_back(earlier)

    assert bo.view.plans == given != {}


def test_the_outcome_of_a_prediction_that_is_taken_back_goes_with_it(table):
    _, bo, _ = table
    earlier = table.fork()
    bo.predict(text="Famine")
    bo.plan_outcome(item="Famine")

    table.go_back(earlier)

    assert bo.view.plans == {}
