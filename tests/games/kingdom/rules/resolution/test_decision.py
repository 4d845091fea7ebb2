"""The eight steps, the vote, and stalemates."""

import pytest

from tests.games.kingdom.playing import (
    PERSPECTIVE,
    POWER,
    TOUCHSTONE,
)
from tests.support.sitting import refused


@pytest.fixture
def two_powers(second_scene):
    """Ann and Bo are about to vote. Cy is Touchstone, and Di has predicted on both sides."""
    table = second_scene(POWER, POWER, TOUCHSTONE, PERSPECTIVE)
    table.players[3].predict(side="yes", text="Famine")
    table.players[3].predict(side="no", text="Flood")
    table.players[0].give_order(side="yes", text="Hoard")
    table.fill("crossroad")
    return table


def tie(table):
    table.players[0].vote(side="yes")
    table.players[1].vote(side="no")
    table.finish_step()


@pytest.mark.rule("K8.1")
def test_the_steps_come_in_order_and_the_page_can_show_which(two_powers):
    table, stops = two_powers, []
    assert len(table.view.play.track.stops) == 8
    while table.step != "making_crossroad":
        stops.append((table.view.play.track.position + 1, table.step))
        table.finish_step()

    assert stops == [
        (3, "decision"),
        (4, "orders"),
        (5, "predictions"),
        (6, "popular_reaction"),
        (7, "reflection"),
    ]


@pytest.mark.rule("K8.1", "K8.6", "K6.1")
def test_only_what_the_step_allows_can_be_done_and_there_is_no_going_back(two_powers):
    ann, _, cy, di = table = two_powers
    ann.vote(side="yes")
    vote = table.latest("vote", ann)
    table.play_until("orders")

    for player, action in (
        (ann, "vote"),
        (ann, "give_order"),
        (ann, "use_authority"),
        (di, "predict"),
        (di, "predict_now"),
        (cy, "show_attitude"),
        (cy, "show_reaction"),
    ):
        with refused(saying="Not during the orders"):
            player.act(action)
    with refused("K6.1"):
        cy.challenge(targets=[vote])


@pytest.mark.rule("K8.2", "K8.3")
def test_the_reminder_and_the_stage_wait_for_nobody(two_powers):
    reminder, stage = two_powers.spectator.journal[-2:]

    assert "good place to end" in reminder["text"]
    assert stage["facts"] == {
        "question": two_powers.view.crossroad.question,
        "yes": ["Famine", "Hoard"],
        "no": ["Flood"],
    }
    assert two_powers.step == "decision"


@pytest.mark.rule("K8.4")
def test_only_power_votes_once_and_in_the_open(two_powers):
    ann, _, cy, _ = table = two_powers
    with refused("K4.1"):
        cy.vote()
    ann.vote(side="no", words="Bars the gate")
    with refused("K8.4"):
        ann.vote(side="yes")

    assert "Aldous votes No.\nBars the gate" in table.story
    assert table.view.crossroad.decided is None


@pytest.mark.rule("K8.4", "K8.1")
def test_the_majority_decides_as_the_step_closes_and_the_other_side_is_struck_out(second_scene):
    ann, bo, cy, di = table = second_scene(POWER, POWER, POWER, PERSPECTIVE)
    di.predict(side="yes", text="Famine")
    di.predict(side="no", text="Flood")
    table.fill("crossroad")
    for player, side in ((ann, "yes"), (bo, "no"), (cy, "no")):
        player.vote(side=side)
    assert table.view.crossroad.decided is None

    table.finish_step()
    assert table.view.crossroad.decided == "no"
    assert (table.item("Famine").fate, table.item("Flood").fate) == ("moot", "standing")


@pytest.mark.rule("K8.4")
def test_a_power_votes_or_abstains_but_cannot_be_passed_over(two_powers):
    ann, bo, *_ = two_powers
    ann.vote()
    assert not {"pass", "continue"} & set(bo.offers)

    bo.abstain()
    two_powers.finish_step()
    assert two_powers.view.crossroad.decided == "yes"


@pytest.mark.rule("K8.4")
def test_one_who_abstained_may_still_vote(two_powers):
    ann, bo, *_ = two_powers
    bo.abstain()
    ann.vote(side="yes")
    bo.vote(side="no")
    two_powers.finish_step()

    assert two_powers.step == "stalemate"


@pytest.mark.rule("K8.5")
def test_a_tie_adds_two_boxes_keeps_the_card_and_skips_the_rest(two_powers):
    table = two_powers
    tie(table)
    table.finish_step()

    card = table.view.crossroad
    assert (card.checks, card.boxes, card.decided) == (5, 7, None)
    assert [item.fate for item in card.yes + card.no] == ["standing"] * 3
    assert (table.step, table.view.time_passes.checks) == ("framing", 0)


@pytest.mark.rule("K8.5")
def test_with_no_power_it_is_a_stalemate_again_and_again(second_scene):
    table = second_scene(PERSPECTIVE, TOUCHSTONE)
    for boxes in (6, 8):
        table.fill("crossroad")
        table.play_until("framing")
        assert table.view.crossroad.boxes == boxes


@pytest.mark.rule("K8.5", "K9.2")
def test_each_touchstone_has_one_say_over_a_stalemate_which_can_be_challenged(two_powers):
    ann, _, cy, _ = table = two_powers
    tie(table)
    with refused("K4.1"):
        ann.judge_stalemate(shift="check")
    cy.judge_stalemate(shift="check")
    assert table.view.crisis.checks == 1
    with refused("K8.5"):
        cy.judge_stalemate(shift="check")

    ann.challenge(targets=[table.latest("crisis_shift", cy)])
    cy.say_yes()
    assert table.view.crisis.checks == 0


@pytest.mark.rule("K8.5", "K6.1")
def test_that_say_is_settled_once_the_stalemate_closes(two_powers):
    ann, _, cy, _ = table = two_powers
    tie(table)
    cy.judge_stalemate(shift="check")
    change = table.latest("crisis_shift", cy)
    table.frame()

    with refused("K6.1"):
        ann.challenge(targets=[change])


@pytest.mark.rule("K8.5", "K2.8")
def test_a_stalemate_can_fill_crisis(table):
    ann, _, cy = table
    table.set_checks(crisis=3)
    table.fill("crossroad")
    ann.abstain()
    table.finish_step()
    cy.judge_stalemate(shift="check")
    table.finish_step()

    assert (table.step, table.waiting_on) == ("naming_crisis", [cy])


@pytest.mark.rule("K8.5")
def test_a_stalemate_lifts_the_ending_and_the_next_attempt_has_fresh_interrupts(two_powers):
    ann, _, cy, _ = table = two_powers
    ann.end_game()
    table.agree()
    cy.challenge_spoken(who=[ann])
    ann.say_yes()
    tie(table)
    table.play_until("framing")
    assert not table.view.ending

    table.fill("crossroad")
    assert "challenge_spoken" in cy.offers
    assert "change_role" in ann.offers


@pytest.mark.rule("K8.5", "K9.4")
def test_a_say_over_a_stalemate_is_a_check_or_an_erasure_and_a_use_of_the_role(second_scene):
    table = second_scene()
    ann, _, cy = table
    table.fill("crossroad")
    ann.abstain()
    table.play_until("stalemate")
    assert len(table.facts("stalemated")) == 1
    assert list(cy.choices("judge_stalemate", "shift")) == ["check"]
    cy.judge_stalemate(shift="check")
    with refused("K9.4"):
        cy.change_role(to=POWER)
