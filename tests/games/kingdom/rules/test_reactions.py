"""One reaction each, holding one action."""

import pytest

from tests.games.kingdom.playing import (
    PERSPECTIVE,
)
from tests.support.sitting import refused

ACTIONS = [
    "react",
    "give_order",
    "use_authority",
    "change_role",
    "challenge",
    "challenge_spoken",
    "overthrow",
]


@pytest.mark.rule("K3.6")
def test_everyone_may_react_the_framer_and_the_absent_too(first_turn):
    ann, *_ = table = first_turn()
    table.play_until("framing")
    ann.frame_scene(others=[])
    with refused("K3.6"):
        ann.react()

    ann.end_scene()
    for player in table:
        player.react(words=f"{player.name} broods")
    assert [fact["who"] for fact in table.facts("reacted")] == ["Aldous", "Brigid", "Corin"]
    assert table.step == "checking"


@pytest.mark.rule("K3.6", "K3.7")
@pytest.mark.parametrize("first", ACTIONS)
def test_a_reaction_holds_one_action(table, first):
    ann, bo, _ = table
    bo.predict()
    bo.end_scene()
    ann.act(first)
    table.play_until("reactions")

    assert not set(ACTIONS) & set(ann.offers)
    with refused("K3.7"):
        ann.react()


@pytest.mark.rule("K3.7", "K6.5")
def test_escalating_and_the_switch_that_it_needs_are_part_of_the_one_reaction(table):
    ann, bo, _ = table
    bo.predict(text="Famine")
    bo.end_scene()
    ann.challenge(targets=["Famine"])
    bo.say_no()
    ann.escalate()
    bo.say_yes()
    table.play_until("reactions")

    assert ann.sheet.role == PERSPECTIVE
    with refused("K3.7"):
        ann.predict()
    assert "react" in bo.offers
