"""What the table does for a player whose time is up."""

import pytest

from tests.games.kingdom import playing

pytestmark = pytest.mark.rule("K0.12")


@pytest.fixture
def table():
    return playing.second_scene(pace="text")


@pytest.mark.rule("K11.2")
def test_the_good_and_the_bad_are_skipped_and_the_wish_is_kept(table):
    ann, bo, cy = table
    table.fill("time_passes")
    table.play_until("good_and_bad")
    held = ann.sheet.wish_or_fear

    ann.run_out_of_time()

    assert (table.waiting_on, ann.sheet.wish_or_fear) == ([bo, cy], held)
    assert table.facts("life_told") == []


@pytest.mark.rule("K10.1")
@pytest.mark.parametrize(("vote", "step"), [("stand", "outcome"), ("fall", "ruins")])
def test_the_outcome_of_a_crisis_stays_open_until_one_tells_it_or_all_are_late(table, vote, step):
    ann, bo, cy = table
    table.fill("crisis")
    table.play_until("verdict")
    for player in table:
        player.vote_on_crisis(vote=vote)

    ann.run_out_of_time()
    assert (table.step, table.waiting_on) == (step, [bo, cy])

    for teller in (0, 1):
        told = table.fork()
        told.players[teller].tell(words="The rain comes")
        assert told.step != step
    bo.run_out_of_time()
    cy.run_out_of_time()
    assert table.step != step


@pytest.mark.rule("K3.8")
@pytest.mark.parametrize("listens", [True, False])
def test_listening_answers_a_use_of_authority(table, listens):
    ann, bo, cy = table
    ann.use_authority(on=cy)
    if listens:
        cy.listen()
    bo.end_scene()

    cy.run_out_of_time()

    assert (cy in table.waiting_on) is not listens


def test_passing_answers_a_use_of_authority(table):
    ann, bo, cy = table
    ann.use_authority(on=cy)
    bo.end_scene()
    cy.pass_()
    ann.react()
    assert cy in table.waiting_on

    cy.run_out_of_time()

    assert cy not in table.waiting_on
