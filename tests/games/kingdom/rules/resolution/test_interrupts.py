"""One interrupt and one Role each, through a whole resolution."""

import pytest

from tests.games.kingdom.playing import (
    ONE_OF_EACH,
    PERSPECTIVE,
    POWER,
    TOUCHSTONE,
    carry,
)
from tests.support.sitting import refused

INTERRUPTS = ["challenge", "challenge_spoken", "change_role", "overthrow"]


@pytest.fixture
def table(second_scene):
    """The decision. Ann has ordered Hoard and Bo foresees Famine. Cy and Di are Touchstones."""
    table = second_scene(*ONE_OF_EACH, TOUCHSTONE)
    table.players[0].give_order(side="yes", text="Hoard")
    table.players[1].predict(side="yes", text="Famine")
    table.script(*[1] * 8)
    table.fill("crossroad")
    return table


def depose(attacker, defender, new_role, cancelling=()):
    attacker.overthrow(defenders=[defender])
    defender.say_yes()
    if "cancel_items" in attacker.offers:
        attacker.cancel_items(items=cancelling)
    defender.take_new_role(role=new_role)


@pytest.mark.rule("K9.1")
@pytest.mark.parametrize("first", INTERRUPTS)
def test_each_player_interrupts_once_in_the_whole_resolution(table, first):
    ann, _, cy, di = table
    ann.vote(side="yes")
    di.act(first)
    table.play_until("decision")

    assert table.view.play.interrupted == [di.seat]
    for action in INTERRUPTS:
        with refused("K9.1"):
            di.act(action)
    assert "overthrow" in cy.offers


@pytest.mark.rule("K9.1")
def test_a_spent_interrupt_stays_spent_in_later_steps(table):
    ann, _, _, di = table
    di.challenge_spoken(who=[ann])
    ann.say_yes()
    table.play_until("predictions")
    with refused("K9.1"):
        di.challenge(targets=["Famine"])


@pytest.mark.rule("K9.1")
def test_there_is_no_interrupting_the_reflection(table):
    table.play_until("reflection")

    assert not set(INTERRUPTS) & set(table.players[3].offers)


@pytest.mark.rule("K9.1", "K0.5")
def test_a_withdrawn_interrupt_is_neither_spent_nor_a_pass(table):
    ann, bo, cy, di = table
    ann.vote()
    di.challenge()
    di.withdraw()
    for player in (ann, bo, cy):
        player.pass_()

    assert (table.step, table.view.play.interrupted) == ("decision", [])


@pytest.mark.rule("K9.2")
def test_each_thing_is_challenged_in_its_own_step(table):
    ann, _, cy, di = table

    def open_to_challenge():
        return set(di.choices("challenge", "targets"))

    ann.vote(side="yes")
    assert open_to_challenge() == {table.latest("vote", ann).id}
    table.play_until("orders")
    assert open_to_challenge() == {table.item("Hoard").id}
    table.play_until("predictions")
    assert open_to_challenge() == {table.item("Famine").id}
    table.play_until("popular_reaction")
    cy.show_reaction(words="Rage", shift="check")
    assert open_to_challenge() == {table.item("Rage").id, table.latest("crisis_shift", cy).id}


@pytest.mark.rule("K9.2", "K9.3", "K9.4")
def test_a_challenged_vote_falls_and_still_counts_as_a_use(table):
    ann, _, cy, _ = table
    ann.vote(side="yes")
    cy.challenge()
    ann.say_yes()
    with refused("K8.4"):
        ann.vote()
    with refused("K9.4"):
        ann.change_role()

    table.finish_step()
    assert table.step == "stalemate"


@pytest.mark.rule("K6.8", "K9.2")
def test_a_vote_is_restored_within_its_step(table):
    ann, _, cy, di = table
    ann.vote(side="yes")
    cy.challenge()
    ann.say_yes()
    di.challenge(targets=[table.latest("challenge", cy)])
    cy.say_yes()
    table.finish_step()

    assert table.view.crossroad.decided == "yes"


@pytest.mark.rule("K6.8", "K9.2")
def test_but_not_the_vote_of_a_power_overthrown_meanwhile(table):
    ann, bo, cy, di = table
    ann.vote(side="yes")
    cy.challenge()
    ann.say_yes()
    depose(bo, ann, PERSPECTIVE)
    bo.vote(side="no")
    di.challenge(targets=[table.latest("challenge", cy)])
    cy.say_yes()
    table.finish_step()

    assert table.view.crossroad.decided == "no"


@pytest.mark.rule("K6.8")
def test_a_challenge_cannot_be_challenged_in_a_later_step(table):
    ann, _, cy, di = table
    table.play_until("orders")
    cy.challenge(targets=["Hoard"])
    ann.say_yes()
    challenge = table.latest("challenge", cy)
    table.play_until("predictions")
    with refused("K6.1"):
        di.challenge(targets=[challenge])


@pytest.mark.rule("K9.2", "K9.3", "K9.4")
def test_an_overthrown_vote_falls_and_is_no_use_but_its_player_cannot_switch_again(table):
    ann, _, cy, _ = table
    ann.vote(side="yes")
    depose(cy, ann, TOUCHSTONE)
    with refused("K9.4"):
        ann.change_role()
    cy.vote(side="no")
    table.play_until("popular_reaction")

    assert table.view.crossroad.decided == "no"
    assert "show_reaction" in ann.offers


@pytest.mark.rule("K9.2")
def test_a_change_into_power_brings_a_vote(table):
    ann, bo, *_ = table
    ann.vote(side="yes")
    bo.change_role(to=POWER)
    bo.vote(side="no")
    table.finish_step()

    assert table.step == "stalemate"


@pytest.mark.rule("K9.3")
def test_one_who_has_used_another_role_is_skipped_but_their_role_is_not_vacant(second_scene):
    ann, bo, cy = table = second_scene(POWER, TOUCHSTONE, TOUCHSTONE)
    ann.give_order(side="yes")
    table.fill("crossroad")
    table.play_until("orders")
    depose(cy, ann, PERSPECTIVE)
    table.play_until("predictions")
    with refused("K9.3"):
        ann.predict_now()

    table.play_until("popular_reaction")
    assert table.facts("hands_shown") == []
    assert "show_reaction" in bo.offers


@pytest.mark.rule("K9.3", "K9.4")
def test_an_order_carried_out_in_silence_is_a_use(second_scene):
    ann, bo, _ = table = second_scene(POWER, POWER, PERSPECTIVE)
    ann.give_order(side="yes")
    table.fill("crossroad")
    ann.abstain()
    bo.vote(side="yes")
    table.play_until("predictions")
    with refused("K9.4"):
        ann.change_role()


@pytest.mark.rule("K9.3", "K9.4")
def test_a_prediction_that_a_challenge_stops_is_a_use(table):
    _, bo, cy, _ = table
    table.play_until("predictions")
    cy.challenge(targets=["Famine"])
    bo.say_yes()
    with refused("K9.4"):
        bo.change_role(to=TOUCHSTONE)


@pytest.mark.rule("K9.3", "K7.3")
def test_what_an_earlier_step_resolved_is_beyond_an_overthrow(table):
    ann, _, cy, _ = table
    table.play_until("predictions")
    cy.overthrow(defenders=[ann])
    ann.say_yes()

    assert table.step == "taking_new_role"
    assert table.came_true == ["Hoard", "Famine"]


@pytest.mark.rule("K9.4")
def test_having_voted_a_power_overthrows_only_other_powers(second_scene):
    ann, bo, cy = table = second_scene(POWER, POWER, TOUCHSTONE)
    table.fill("crossroad")
    ann.vote()
    with refused("K9.4"):
        ann.overthrow(defenders=[cy])

    assert list(ann.choices("overthrow", "defenders")) == [bo.seat]


@pytest.mark.rule("K9.4")
def test_abstaining_leaves_a_power_free_to_switch(table):
    ann, *_ = table
    ann.abstain()
    ann.change_role(to=TOUCHSTONE)

    assert ann.sheet.role == TOUCHSTONE


@pytest.mark.rule("K9.3", "K8.8")
def test_a_barred_perspective_cannot_adopt_so_the_prediction_is_cancelled(table):
    ann, bo, *_ = table
    table.play_until("orders")
    depose(bo, ann, PERSPECTIVE)
    table.play_until("predictions")
    with refused("K9.3"):
        ann.adopt(item="Famine")

    assert "Famine" not in table.came_true


@pytest.mark.rule("K9.3", "K8.15")
def test_a_barred_touchstone_shows_nothing_and_no_fingers_are_drawn(second_scene):
    ann, _, cy = table = second_scene()
    ann.give_order(side="yes")
    table.fill("crossroad")
    table.play_until("orders")
    depose(cy, ann, TOUCHSTONE)
    table.play_until("reflection")

    assert table.facts("attitude_shown") == table.facts("hands_shown") == []


@pytest.mark.rule("K9.4", "K8.10")
def test_a_late_prediction_is_a_use_at_once(second_scene):
    table = second_scene()
    ann, bo, _ = table
    table.fill("crossroad")
    ann.vote(side="yes")
    table.play_until("predictions")
    bo.predict_now(text="Eels thrive")
    with refused("K9.4"):
        bo.change_role(to=TOUCHSTONE)


@pytest.mark.rule("K9.4", "K8.11")
def test_conceding_is_a_use_at_once(second_scene):
    table = second_scene(POWER, PERSPECTIVE, PERSPECTIVE)
    ann, bo, cy = table
    bo.predict(side="yes", text="Eels thrive")
    cy.predict(side="yes", text="Eels die")
    table.fill("crossroad")
    ann.vote(side="yes")
    table.play_until("predictions")
    carry(ann, "mark_contradiction", items=["Eels thrive", "Eels die"])
    bo.concede(item="Eels thrive")

    assert [each["who"] for each in table.facts("conceded")] == ["Brigid"]
    with refused("K9.4"):
        bo.change_role(to=TOUCHSTONE)


@pytest.mark.rule("K9.3")
def test_having_ones_challenge_stopped_is_no_use_of_the_steps_role(second_scene):
    table = second_scene()
    ann, bo, cy = table
    ann.give_order(side="yes", text="Dig")
    table.fill("crossroad")
    ann.vote(side="yes")
    table.play_until("orders")
    cy.challenge(targets=["Dig"])
    bo.challenge(targets=[table.latest("challenge", by=cy)])
    cy.say_yes()
    table.play_until("popular_reaction")
    assert "show_reaction" in cy.offers


@pytest.mark.rule("K9.4", "K8.7")
def test_adopting_is_a_use_at_once(second_scene):
    table = second_scene(POWER, PERSPECTIVE, PERSPECTIVE)
    ann, bo, cy = table
    bo.predict(side="yes", text="Eels thrive")
    bo.change_role(to=TOUCHSTONE)
    table.fill("crossroad")
    ann.vote(side="yes")
    table.play_until("predictions")
    cy.adopt(item="Eels thrive")

    assert table.item("Eels thrive").happens is True
    with refused("K9.4"):
        cy.change_role(to=POWER)


@pytest.mark.rule("K9.4", "K8.13")
def test_showing_how_the_people_feel_is_a_use_though_crisis_is_left_alone(second_scene):
    table = second_scene()
    *_, cy = table
    table.fill("crossroad")
    table.play_until("popular_reaction")
    cy.show_reaction(shift="neither")
    with refused("K9.4"):
        cy.change_role(to=POWER)
