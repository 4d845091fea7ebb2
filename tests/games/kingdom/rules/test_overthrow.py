"""Overthrows and Duels, and what follows them."""

import pytest

from tests.games.kingdom import playing
from tests.games.kingdom.playing import (
    PERSPECTIVE,
    POWER,
    TOUCHSTONE,
)
from tests.support.sitting import refused


@pytest.mark.rule("K7.1")
def test_the_switch_has_a_price_and_stands_though_the_attempt_fails(table):
    ann, _, cy = table
    cy.show_attitude(words="Weary")
    cy.overthrow(defenders=[ann], price="Her friends")
    ann.say_yes_if()
    cy.decline_condition()

    assert ann.sheet.role == cy.sheet.role == POWER
    assert table.item("Weary").controller is None
    assert "Her friends" in table.story


@pytest.mark.rule("K7.1")
def test_by_text_the_price_is_asked_only_of_one_who_switches():
    ann, bo, cy = playing.second_scene(POWER, POWER, TOUCHSTONE, pace="text")
    with refused("K7.1", field="price"):
        ann.overthrow(defenders=[cy], price="")

    ann.overthrow(defenders=[bo], price="")
    assert ann.facts("price_paid") == []


@pytest.mark.rule("K7.1", "K5.3")
def test_in_the_first_scene_only_those_who_share_a_role_can_overthrow(first_turn):
    ann, bo, cy = table = first_turn(POWER, POWER, TOUCHSTONE)
    table.frame()
    with refused("K5.3"):
        cy.overthrow(defenders=[ann])
    with refused("K5.3"):
        ann.overthrow(defenders=[cy])

    ann.overthrow(defenders=[bo])
    assert table.waiting_on == [bo]


@pytest.mark.rule("K7.2")
def test_the_defender_cannot_say_no(table):
    ann, _, cy = table
    cy.overthrow(defenders=[ann])
    with refused("K7.2"):
        ann.say_no()

    ann.say_yes_if()
    cy.meet_condition()
    assert table.facts("overthrown") == [
        {"attacker": "Corin", "defender": "Aldous", "role": "Power"}
    ]


@pytest.mark.rule("K7.3")
def test_the_attacker_picks_what_is_cancelled_and_the_rest_is_uncontrolled(table):
    ann, bo, cy = table
    ann.give_order(text="Hoard")
    ann.use_authority(words="Curfew")
    ann.give_order(text="Feast")
    bo.predict(text="Famine")
    cy.overthrow(defenders=[ann])
    ann.say_yes()
    with refused("K7.3"):
        ann.cancel_items(items=[])
    with refused("K7.3", field="items"):
        cy.cancel_items(items=["Famine"])

    cy.cancel_items(items=["Hoard", "Curfew"])
    ann.take_new_role()
    assert table.item("Hoard").fate == table.item("Curfew").fate == "overthrown"
    assert (table.item("Feast").fate, table.item("Feast").controller) == ("standing", None)


@pytest.mark.rule("K7.3")
def test_what_was_established_with_an_earlier_role_is_out_of_reach(table):
    ann, bo, _ = table
    ann.give_order(text="Hoard")
    ann.change_role(to=PERSPECTIVE)
    bo.overthrow(defenders=[ann])
    ann.say_yes()

    assert (table.step, table.item("Hoard").fate) == ("taking_new_role", "standing")


@pytest.mark.rule("K7.3")
def test_cancelling_a_touchstones_crisis_check_reverses_it(table):
    ann, _, cy = table
    table.next_scene()
    table.play_until("checking")
    cy.shift_crisis(shift="check")
    table.next_scene()
    ann.overthrow(defenders=[cy])
    cy.say_yes()
    ann.cancel_items(items=[table.latest("crisis_shift", cy)])

    assert table.view.crisis.checks == 0


@pytest.mark.rule("K7.4")
def test_the_defender_takes_another_role_free_and_must_hold_it_for_a_scene(table):
    ann, _, cy = table
    cy.overthrow(defenders=[ann])
    ann.say_yes()
    with refused("K7.4"):
        cy.take_new_role(role=TOUCHSTONE)
    with refused("K7.4", field="role"):
        ann.take_new_role(role=POWER)
    assert "price" not in ann.offers["take_new_role"].schema["properties"]

    ann.take_new_role(role=TOUCHSTONE, words="Mends nets now")
    assert ann.sheet.role == TOUCHSTONE
    with refused("K5.3"):
        ann.overthrow(defenders=[cy])


@pytest.mark.rule("K7.5")
def test_several_defenders_must_share_a_role_and_answer_separately(second_scene):
    ann, bo, cy, di = table = second_scene(POWER, POWER, TOUCHSTONE, PERSPECTIVE)
    with refused("K7.5"):
        cy.overthrow(defenders=[ann, di])
    cy.overthrow(defenders=[ann, bo])
    bo.say_yes()
    ann.say_yes_if()
    cy.decline_condition()
    bo.take_new_role(role=TOUCHSTONE)

    assert [player.sheet.role for player in table] == [POWER, TOUCHSTONE, POWER, PERSPECTIVE]


@pytest.mark.rule("K7.6")
def test_there_is_no_duel_against_one_who_switched_to_a_long_held_role(table):
    ann, _, cy = table
    cy.overthrow(defenders=[ann])
    with refused("K7.6"):
        ann.duel()


@pytest.mark.rule("K7.6")
@pytest.mark.parametrize(("turns_later", "may_duel"), [(0, True), (1, False)])
def test_a_role_gained_this_turn_may_be_duelled_for(table, turns_later, may_duel):
    ann, _, cy = table
    ann.change_role(to=PERSPECTIVE)
    if turns_later:
        table.next_scene()
    cy.overthrow(defenders=[ann])

    assert ("duel" in ann.offers) is may_duel


@pytest.mark.rule("K7.6")
def test_a_duel_is_for_the_defender_once_and_before_answering(second_scene):
    ann, bo, cy = table = second_scene(POWER, POWER, TOUCHSTONE)
    ann.overthrow(defenders=[bo])
    answered = table.fork().players[1]
    answered.say_yes_if()
    bo.duel()

    for player in (ann, bo, cy, answered):
        with refused("K7.6"):
            player.duel()


@pytest.mark.rule("K7.6")
def test_a_duel_needs_no_reaction_to_spare(second_scene):
    ann, bo, _ = second_scene(POWER, POWER, TOUCHSTONE)
    bo.end_scene()
    bo.react()
    ann.overthrow(defenders=[bo])

    assert "duel" in bo.offers


@pytest.mark.rule("K7.6", "K9.1")
def test_a_duel_needs_no_interrupt_to_spare(second_scene):
    ann, bo, _ = table = second_scene(POWER, PERSPECTIVE, TOUCHSTONE)
    table.fill("crossroad")
    bo.change_role(to=POWER)
    ann.overthrow(defenders=[bo])

    assert "duel" in bo.offers


@pytest.mark.rule("K7.7")
@pytest.mark.parametrize("ann_wins", [True, False])
@pytest.mark.parametrize("bo_wins", [True, False])
def test_in_a_duel_neither_either_or_both_lose_the_role(second_scene, ann_wins, bo_wins):
    ann, bo, _ = table = second_scene(POWER, POWER, TOUCHSTONE)
    ann.overthrow(defenders=[bo])
    bo.duel()
    for attacker, defender, wins in ((ann, bo, ann_wins), (bo, ann, bo_wins)):
        defender.say_yes_if()
        attacker.act("meet_condition" if wins else "decline_condition")
    table.play_until("scene")

    assert (ann.sheet.role != POWER, bo.sheet.role != POWER) == (bo_wins, ann_wins)


@pytest.mark.rule("K7.7")
def test_both_finish_each_step_before_the_next_the_first_declarer_first(second_scene):
    ann, bo, _ = table = second_scene(POWER, POWER, TOUCHSTONE)
    ann.give_order()
    bo.give_order()
    bo.overthrow(defenders=[ann])
    ann.duel()
    order = []
    while table.step != "scene":
        [player] = table.waiting_on
        order.append((table.step, player))
        player.act(
            {"overthrowing": "say_yes", "cancelling": "cancel_items"}.get(
                table.step, "take_new_role"
            )
        )

    assert order == [
        ("overthrowing", ann),
        ("overthrowing", bo),
        ("cancelling", bo),
        ("cancelling", ann),
        ("taking_new_role", bo),
        ("taking_new_role", ann),
    ]


@pytest.mark.rule("K0.5", "K7.1")
def test_withdrawing_after_a_switch_undoes_neither_the_switch_nor_the_reaction(table):
    ann, bo, cy = table
    bo.end_scene()
    cy.overthrow(defenders=[ann])
    cy.withdraw()

    assert cy.sheet.role == ann.sheet.role == POWER
    assert "react" not in cy.offers


@pytest.mark.rule("K0.5", "K6.5")
def test_withdrawing_an_escalation_does_not_give_back_the_reaction(second_scene):
    ann, bo, _ = second_scene(POWER, POWER, TOUCHSTONE)
    bo.give_order()
    bo.end_scene()
    ann.challenge()
    bo.say_no()
    ann.escalate()
    ann.withdraw()

    assert "react" not in ann.offers


@pytest.mark.rule("K7.6")
def test_the_attacker_cannot_answer_a_duel_with_another(second_scene):
    ann, bo, _ = second_scene(POWER, POWER, TOUCHSTONE)
    ann.overthrow(defenders=[bo])
    bo.duel()
    assert "duel" not in ann.offers


@pytest.mark.rule("K0.5", "K3.7")
def test_withdrawing_an_overthrow_with_no_switch_gives_the_reaction_back(second_scene):
    table = second_scene(POWER, POWER, TOUCHSTONE)
    ann, bo, _ = table
    table.play_until("reactions")
    ann.overthrow(defenders=[bo])
    ann.withdraw()
    assert "react" in ann.offers


@pytest.mark.rule("K0.5", "K0.6")
@pytest.mark.parametrize("goes", ["the attacker is away", "the defender leaves"])
def test_an_overthrow_comes_to_nothing_without_those_whom_it_needs(second_scene, goes):
    table = second_scene(POWER, POWER, TOUCHSTONE)
    ann, bo, _ = table
    ann.overthrow(defenders=[bo])
    if goes == "the defender leaves":
        bo.leave()
    else:
        bo.say_yes_if()
        ann.go_away()
    assert (table.step, table.facts("overthrown")) == ("scene", [])


@pytest.mark.rule("K7.3", "K6.3")
def test_what_a_challenge_has_struck_out_is_not_there_to_cancel(second_scene):
    table = second_scene(POWER, POWER, TOUCHSTONE)
    ann, bo, _ = table
    for text in ("Dig", "Tax"):
        ann.give_order(text=text)
    bo.challenge(targets=["Dig"])
    ann.say_yes()
    bo.overthrow(defenders=[ann])
    ann.say_yes()
    assert list(bo.choices("cancel_items", "items")) == [table.item("Tax").id]
