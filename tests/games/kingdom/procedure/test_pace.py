"""Playing by voice and by text."""

import pytest

from kingdoms.engine import Malformed
from tests.games.kingdom import playing
from tests.games.kingdom.playing import (
    Table,
)
from tests.support.sitting import refused


@pytest.mark.rule("K0.1")
@pytest.mark.parametrize(
    ("step", "action", "field"),
    [
        ("framing", "frame_scene", "words"),
        ("framing", "frame_scene", "where"),
        ("reactions", "react", "words"),
        ("reactions", "give_order", "words"),
        ("scene", "use_authority", "words"),
        ("scene", "challenge_spoken", "what"),
    ],
)
def test_narration_is_needed_by_text_and_may_stay_empty_aloud(
    first_turn, pace, step, action, field
):
    ann, *_ = table = first_turn()
    table.play_until(step)
    if pace == "text":
        with refused("K0.1", field=field):
            ann.act(action, **{field: ""})
    else:
        ann.act(action, **{field: ""})


@pytest.mark.rule("K0.1")
def test_what_goes_on_a_card_is_typed_at_either_pace(table):
    with pytest.raises(Malformed, match="text"):
        table.players[1].predict(text="")


@pytest.mark.rule("K0.1")
@pytest.mark.parametrize(
    ("card", "step"),
    [
        ("crossroad", "reflection"),
        ("crisis", "sights"),
        ("crisis", "deeds"),
        ("crisis", "outcome"),
        ("time_passes", "good_and_bad"),
    ],
)
def test_aloud_one_continue_from_the_current_player_completes_a_step_of_talk(
    table, pace, card, step
):
    ann, bo, _ = table
    table.fill(card)
    table.play_until(step)
    assert "continue" not in ann.offers

    if pace == "text":
        with refused("K0.1"):
            bo.continue_()
    else:
        assert table.waiting_on == [bo]
        bo.continue_()
        assert table.step != step


@pytest.mark.rule("K0.1")
def test_the_host_switches_pace_in_mid_window():
    ann, bo, cy = table = playing.second_scene(pace="voice")
    bo.end_scene()
    with refused("K0.1"):
        bo.switch_pace(pace="text")
    ann.switch_pace(pace="text")

    assert table.waiting_on == [bo, cy, ann]


@pytest.mark.rule("K0.8")
@pytest.mark.parametrize(
    ("step", "limit"),
    [
        ("founding", "twenty"),
        ("founding", "only loom"),
        ("naming", "walk away"),
        ("wishing", "never about one character"),
        ("making_crossroad", "no main character"),
        ("reactions", "brief, solo"),
    ],
)
def test_limits_that_only_people_can_judge_are_shown_as_hints(step, limit):
    table = Table("Ann", "Bo")
    table.play_until(step)

    assert limit in table.view.play.hint


@pytest.mark.rule("K0.8")
def test_such_limits_are_shown_beside_the_move_and_not_enforced(table):
    ann, bo, cy = table
    assert "not one character" in bo.offers["predict"].schema["properties"]["text"]["description"]
    assert (
        "merely their own"
        in cy.offers["show_attitude"].schema["properties"]["words"]["description"]
    )
    assert "Nobody plays that superior" in ann.offers["mark_pawn"].help

    bo.predict(text="Aldous will trip")
    ann.challenge(targets=["Aldous will trip"])
    assert "within reach" in table.view.play.hint
