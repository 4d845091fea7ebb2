"""Resolving Time Passes."""

import pytest

from tests.games.kingdom import playing
from tests.support.sitting import refused


@pytest.fixture
def table(table):
    """Time Passes has just been filled, and Crisis has three checks."""
    table.set_checks(crisis=3)
    table.fill("time_passes")
    return table


@pytest.mark.rule("K11.1")
def test_the_steps_come_in_order_and_the_crossroad_stays_in_play(table):
    ann, *_ = table
    crossroad = table.view.crossroad
    assert "good place to end" in table.spectator.journal[-1]["text"]
    ann.pass_time(how_long="Ten years")
    table.agree()
    ann.retire()
    steps = []
    while table.step != "choosing_roles":
        steps.append(table.step)
        table.finish_step()
    table.play_until("framing")

    assert steps == ["retirements_as_time_passes", "farewells", "good_and_bad", "fading"]
    assert "Time Passes: Ten years" in table.story
    assert (table.view.time_passes.checks, table.view.time_passes.boxes) == (0, 3)
    assert table.view.crossroad == crossroad


@pytest.mark.rule("K11.2")
def test_those_who_kept_their_character_tell_the_good_and_the_bad_and_reflect(table):
    ann, bo, _ = table
    table.play_until("retirements_as_time_passes")
    ann.retire()
    table.play_until("good_and_bad")
    with refused("K11.2"):
        ann.tell_good_and_bad()
    bo.tell_good_and_bad(good="A daughter", bad="A debt")
    with refused("K11.2"):
        bo.tell_good_and_bad()
    bo.replace_wish_or_fear(outlook="fear", text="Go broke")

    assert "A daughter\nA debt" in table.story
    assert bo.sheet.wish_or_fear.text == "Go broke"


@pytest.mark.rule("K11.2")
def test_by_text_both_the_telling_and_the_reflection_are_awaited():
    ann, bo, cy = table = playing.second_scene(pace="text")
    table.fill("time_passes")
    table.play_until("good_and_bad")
    ann.tell_good_and_bad()
    bo.keep_wish_or_fear()
    cy.tell_good_and_bad()
    cy.keep_wish_or_fear()

    assert table.waiting_on == [bo, ann]


@pytest.mark.rule("K11.3", "K2.8")
@pytest.mark.parametrize(("picks", "left"), [((2, 5, 3), 1), ((0, 5, 5), 3), ((5, 5, 4), 0)])
def test_the_lowest_number_is_how_many_checks_fade(table, picks, left):
    table.play_until("fading")
    for player, pick in zip(table, picks, strict=True):
        assert table.view.crisis.checks == 3
        player.pick_fade(checks=pick)

    assert table.view.crisis.checks == left
    assert [hand.shows for hand in table.view.show_of_hands.hands] == list(map(str, picks))


@pytest.mark.rule("K11.3")
@pytest.mark.parametrize("pick", [-1, 6])
def test_the_number_is_from_zero_to_five(table, pick):
    table.play_until("fading")
    with refused("K11.3"):
        table.players[0].pick_fade(checks=pick)


@pytest.mark.rule("K11.3")
def test_a_sealed_number_changes_nothing_that_others_receive(table):
    table.play_until("fading")
    other = table.fork()
    table.players[0].pick_fade(checks=0)
    other.players[0].pick_fade(checks=5)

    assert table.received_by_all_but(0) == other.received_by_all_but(0)


@pytest.mark.rule("K11.3", "K0.5")
def test_a_player_who_is_away_shows_no_number(table):
    ann, bo, cy = table
    table.play_until("fading")
    cy.go_away()
    ann.pick_fade(checks=2)
    bo.pick_fade(checks=2)

    assert table.view.crisis.checks == 1


@pytest.mark.rule("K11.3")
def test_nobody_is_asked_when_crisis_has_no_checks(second_scene):
    table = second_scene()
    table.fill("time_passes")
    table.play_until("good_and_bad")
    table.finish_step()

    assert table.step == "framing"


@pytest.mark.rule("K11.4")
def test_if_the_game_ends_here_no_new_characters_are_made(table):
    ann, *_ = table
    ann.end_game()
    table.play_until("retirements_as_time_passes")
    ann.retire()
    table.play_until("fading")
    table.finish_step()

    assert table.finished
    assert ann.sheet is None
