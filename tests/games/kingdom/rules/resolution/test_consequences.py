"""Orders carried out and predictions come true, whoever controls them."""

import pytest

from tests.games.kingdom.playing import (
    PERSPECTIVE,
    POWER,
    TOUCHSTONE,
)
from tests.support.sitting import refused

both_kinds = pytest.mark.parametrize(
    ("role", "write", "step"),
    [(POWER, "give_order", "orders"), (PERSPECTIVE, "predict", "predictions")],
    ids=["order", "prediction"],
)


def orphaned(second_scene, role, write, step, uncontrolled, *, heir):
    """Ann has written "This" and become Touchstone. Cy has her old Role, if there is an heir."""
    ann, bo, *_ = table = second_scene(
        role, POWER, role if heir else TOUCHSTONE, TOUCHSTONE, uncontrolled=uncontrolled
    )
    table.script(*[1] * 4)
    ann.act(write, side="yes", text="This")
    ann.change_role(to=TOUCHSTONE)
    table.fill("crossroad")
    bo.vote(side="yes")
    table.play_until(step)
    if role == POWER and not heir:
        bo.leave()  # The Power who decided.
    return table


@pytest.mark.rule("K8.6", "K8.9")
@both_kinds
def test_only_its_controller_says_whether_it_happens_and_by_default_it_does(
    second_scene, role, write, step
):
    ann, bo, cy, _ = table = second_scene(role, role, TOUCHSTONE, POWER)
    table.script(*[1] * 4)
    for text in ("Kept", "Dropped", "Unmentioned"):
        ann.act(write, side="yes", text=text)
    ann.act(write, side="no", text="Moot")
    bo.act(write, side="yes", text="Bo’s")
    table.fill("crossroad")
    table.play_until(step)
    for player, text in ((bo, "Kept"), (cy, "Kept"), (ann, "Moot")):
        with refused():
            player.call_off(item=text)

    ann.let_happen(item="Kept")
    ann.call_off(item="Dropped")
    with refused():
        ann.let_happen(item="Dropped")
    with refused("K6.1"):
        cy.challenge(targets=["Dropped"])
    assert table.came_true == ["Kept", "Unmentioned", "Bo’s"]


@pytest.mark.rule("K8.6", "K0.1")
def test_by_text_the_controller_must_answer_and_aloud_need_not(table, pace):
    ann, *_ = table
    ann.give_order(side="yes")
    table.fill("crossroad")
    table.play_until("orders")

    assert ("pass" in ann.offers) is (pace == "voice")
    assert ann.offers["let_happen"].primary is (pace == "text")


@pytest.mark.rule("K8.6")
def test_the_orders_are_skipped_when_none_stands_on_the_winning_side(table):
    table.players[0].give_order(side="no")
    table.fill("crossroad")
    table.finish_step()

    assert table.step == "predictions"


@pytest.mark.rule("K8.7", "K8.8")
@both_kinds
@pytest.mark.parametrize(
    ("uncontrolled", "heir", "happens"),
    [
        ("adopt", True, False),
        ("adopt", False, True),
        ("automatic", True, True),
        ("automatic", False, True),
    ],
)
def test_what_becomes_of_an_item_that_nobody_adopts(
    second_scene, role, write, step, uncontrolled, heir, happens
):
    table = orphaned(second_scene, role, write, step, uncontrolled, heir=heir)

    assert ("This" in table.came_true) is happens


@pytest.mark.rule("K8.7", "K8.8")
@both_kinds
def test_a_holder_of_the_role_may_adopt_it_and_then_it_happens(second_scene, role, write, step):
    ann, _, cy, _ = table = orphaned(second_scene, role, write, step, "adopt", heir=True)
    with refused("K4.1"):
        ann.adopt(item="This")
    cy.adopt(item="This")
    assert "adopt" not in cy.offers

    assert (table.item("This").controller, table.item("This").author) == (cy.seat, "Corin")
    assert "This" in table.came_true


@pytest.mark.rule("K8.7", "K8.8")
@both_kinds
def test_there_is_no_adopting_under_the_first_printing(second_scene, role, write, step):
    _, _, cy, _ = orphaned(second_scene, role, write, step, "automatic", heir=True)
    with refused("K8.7"):
        cy.adopt(item="This")


@pytest.mark.rule("K8.7", "K8.8", "K6.4")
@both_kinds
@pytest.mark.parametrize("uncontrolled", ["adopt", "automatic"])
def test_a_challenge_stops_what_would_happen_by_itself(
    second_scene, role, write, step, uncontrolled
):
    table = orphaned(second_scene, role, write, step, uncontrolled, heir=False)
    table.players[3].challenge(targets=["This"])

    assert table.came_true == []


@pytest.mark.rule("K6.4", "K7.3")
@both_kinds
def test_whoever_adopts_it_defends_it_and_can_lose_it(second_scene, role, write, step):
    _, _, cy, di = table = orphaned(second_scene, role, write, step, "adopt", heir=True)
    cy.adopt(item="This")
    di.challenge(targets=["This"])
    cy.say_no()
    di.escalate()
    cy.say_yes()
    di.cancel_items(items=["This"])

    assert "This" not in table.came_true


@pytest.mark.rule("K8.10")
def test_a_perspective_who_never_predicted_may_make_one_that_comes_true(table):
    ann, bo, _ = table
    table.fill("crossroad")
    table.play_until("predictions")
    with refused("K4.1"):
        ann.predict_now()
    bo.predict_now(text="Famine")
    with refused("K8.10"):
        bo.predict_now()

    assert table.came_true == ["Famine"]


@pytest.mark.rule("K8.9")
def test_nobody_is_told_that_predictions_come_true_until_there_is_one(table):
    ann, bo, _ = table
    table.fill("crossroad")
    table.play_until("predictions")
    assert ann.sight.prompt.startswith("Nothing was predicted")

    bo.predict_now(text="Famine")

    assert ann.sight.prompt.startswith("Predictions come true")


@pytest.mark.rule("K8.10")
def test_a_prediction_on_the_losing_side_still_counts_as_made(table):
    _, bo, _ = table
    bo.predict(side="no")
    table.fill("crossroad")
    table.play_until("predictions")
    with refused("K8.10"):
        bo.predict_now()


@pytest.mark.rule("K8.10", "K9.2")
def test_a_late_prediction_can_be_challenged_like_any_other(table):
    _, bo, cy = table
    table.fill("crossroad")
    table.play_until("predictions")
    bo.predict_now(text="Famine")
    cy.challenge(targets=["Famine"])
    bo.say_yes()

    assert table.came_true == []


@pytest.mark.rule("K8.10")
def test_adopting_does_not_use_up_the_late_prediction(second_scene):
    table = orphaned(second_scene, PERSPECTIVE, "predict", "predictions", "adopt", heir=True)
    cy = table.players[2]
    cy.adopt(item="This")
    cy.predict_now(text="That")

    assert table.came_true == ["This", "That"]
