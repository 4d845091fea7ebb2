"""The guide to a first game, prompts for a scene, and stopping on time."""

from datetime import timedelta

import pytest

from kingdoms.engine.refusals import Stale
from tests.games.kingdom import playing
from tests.games.kingdom.playing import Table

OPENING = ["kingdom", "roles", "turn", "tone", "limits"]


def card(player):
    return player.view.guide.card


@pytest.mark.rule("K13.1")
def test_by_voice_the_cards_go_round_the_table_and_turn_once_for_all():
    ann, bo, cy = table = Table("Ann", "Bo", "Cy", first_game=True)

    for key, reader in zip(OPENING, (ann, bo, cy, ann, bo), strict=True):
        assert {(card(each).key, card(each).reader) for each in table} == {(key, reader.seat)}
        assert reader.sight.prompt == "Read this card aloud."
        assert cy.sight.waiting_on == [reader.seat]
        occasion = cy.offers["next_card"].occasion
        reader.next_card()
        with pytest.raises(Stale):
            cy.next_card(occasion=occasion)

    assert card(ann) is None
    assert "Decide together" in ann.sight.prompt
    assert ann.sight.waiting_on == [each.seat for each in table]


@pytest.mark.rule("K13.1")
def test_by_text_each_reads_alone_and_anyone_puts_it_away_for_all():
    ann, bo = table = Table("Ann", "Bo", pace="text", first_game=True)
    ann.next_card()
    assert (card(ann).key, card(bo).key, card(bo).reader) == ("roles", "kingdom", None)

    bo.put_away_guide()

    assert [player.view.guide for player in table] == [None, None]


@pytest.mark.rule("K13.1")
def test_a_group_that_missed_the_lobbys_choice_takes_out_the_guide_before_its_kingdom_is_made():
    ann, bo = Table("Ann", "Bo")

    bo.take_out_guide()

    assert card(ann).key == "kingdom"
    assert "take_out_guide" not in {*ann.offers, *playing.founded().players[0].offers}


@pytest.mark.rule("K13.2")
def test_pushing_back_is_folded_away_but_allowed_and_then_shown_with_an_example():
    ann, *_ = table = playing.second_scene(pace="voice", first_game=True)
    veterans = playing.second_scene(pace="voice").players[0]
    assert ann.offers.keys() - veterans.offers.keys() == {"put_away_guide"}
    assert {"change_role", "challenge_spoken", "overthrow"} <= ann.offers.keys()
    table.next_scene()
    assert (ann.view.guide.folds_stands, card(ann)) == (True, None)

    table.current.end_scene()

    assert not ann.view.guide.folds_stands
    assert "Aldous orders the gates shut, and Brigid" in card(ann).paragraphs[0]
    ann.next_card()
    assert card(ann) is None


@pytest.mark.rule("K13.3")
def test_a_framer_draws_prompts_made_from_this_table(table):
    ann, bo, cy = table
    bo.predict(text="The eels {leave}")
    table.end_turn()
    view, sheet = cy.view, cy.sheet

    drawn = "\n".join(prompt.text for prompt in view.scene_prompts)

    parts = [view.crossroad.question, sheet.issue, ann.sheet.issue, "The eels {leave}"]
    assert [
        part for part in (*parts, *(bond.text for bond in sheet.bonds)) if part not in drawn
    ] == []
    assert {each.where for each in view.scene_prompts} <= {at.name for at in view.sheet.locations}
    assert ann.view.scene_prompts == []
    cy.frame_scene(where=view.scene_prompts[0].where, others=view.scene_prompts[0].others)


def turns_of(table, minutes, turns):
    for _ in range(turns):
        table.wait(timedelta(minutes=minutes))
        table.end_turn("crisis")
        table.set_checks(crisis=0)


@pytest.mark.rule("K13.4")
@pytest.mark.parametrize(("minutes", "near"), [(89, False), (87, True)])
def test_until_turns_are_timed_they_count_eight_minutes(table, minutes, near):
    # Three empty boxes and four on the next card, and two turns more for each: eleven turns.
    table.current.set_stop(minutes=minutes)

    assert table.view.stop.is_near is near
    assert len(table.facts("last_call")) == near


@pytest.mark.rule("K13.4")
@pytest.mark.parametrize(("pace_of_a_turn", "calls"), [(5, 0), (15, 1)])
def test_a_slow_group_is_told_sooner_and_only_once(table, pace_of_a_turn, calls):
    table.current.set_stop(minutes=180)

    turns_of(table, pace_of_a_turn, 4)

    assert len(table.facts("last_call")) == calls
    assert not table.view.crossroad.last


@pytest.mark.rule("K13.4")
def test_a_stop_is_taken_back_or_forgotten_by_the_next_evening(table):
    table.current.set_stop(minutes=180)
    table.current.set_stop(minutes=0)
    assert table.view.stop is None

    table.current.set_stop(minutes=180)
    turns_of(table, 24 * 60, 1)
    assert (table.view.stop, table.facts("last_call")) == (None, [])
