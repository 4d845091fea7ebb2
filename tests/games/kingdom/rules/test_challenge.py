"""Who may Challenge what, and what comes of it."""

import pytest

from tests.games.kingdom.playing import (
    ONE_OF_EACH,
    PERSPECTIVE,
    POWER,
    TOUCHSTONE,
)
from tests.support.sitting import refused


@pytest.fixture
def table(second_scene):
    """Bo has predicted Famine. Ann is Power, and Cy and Di are Touchstones."""
    table = second_scene(*ONE_OF_EACH, TOUCHSTONE)
    table.players[1].predict(text="Famine")
    return table


def stop(challenger, target, defender):
    challenger.challenge(targets=[target])
    defender.say_yes()
    return challenger.sitting.latest("challenge", challenger)


@pytest.mark.rule("K6.1", "K6.2", "K6.3")
@pytest.mark.parametrize(
    ("maker", "ability", "field"),
    [
        (0, "give_order", "text"),
        (0, "use_authority", "words"),
        (1, "predict", "text"),
        (2, "show_attitude", "words"),
    ],
)
def test_whatever_a_role_established_can_be_struck_out_turns_later(table, maker, ability, field):
    defender, di = table.players[maker], table.players[3]
    defender.act(ability, **{field: "This"})
    table.next_scene()
    di.challenge(targets=["This"])
    assert table.waiting_on == [defender]

    defender.say_yes()
    assert table.item("This").fate == "stopped"
    with refused("K6.1", field="targets"):
        di.challenge(targets=["This"])


@pytest.mark.rule("K6.1")
@pytest.mark.parametrize("step", ["framing", "checking"])
def test_framing_and_the_ordinary_check_are_not_open_to_challenge(table, step):
    ann, *_ = table
    table.play_until(step)
    for action in ("challenge", "challenge_spoken"):
        with refused("K6.1"):
            ann.act(action)


@pytest.mark.rule("K6.1")
def test_nor_is_a_crossroad_a_change_or_an_overthrow(first_turn, second_scene):
    assert not {"challenge", "challenge_spoken"} & set(first_turn().players[1].offers)

    ann, bo, cy = second_scene()
    ann.change_role(to=PERSPECTIVE)
    assert "challenge" not in cy.offers
    ann.overthrow(defenders=[bo])
    assert not {"challenge", "challenge_spoken"} & set(cy.offers)


@pytest.mark.rule("K6.2")
def test_only_the_defender_answers_and_no_leaves_it_standing(table):
    ann, bo, cy, _ = table
    ann.challenge(targets=["Famine"])
    for player in (ann, cy):
        with refused("K6.2"):
            player.say_yes()

    bo.say_no()
    assert table.item("Famine").fate == "standing"


@pytest.mark.rule("K6.2")
@pytest.mark.parametrize(
    ("reply", "fate"), [("meet_condition", "stopped"), ("decline_condition", "standing")]
)
def test_a_yes_if_is_for_the_challenger_to_meet_or_decline(table, reply, fate):
    ann, bo, *_ = table
    ann.challenge(targets=["Famine"])
    bo.say_yes_if(words="Open your own granary")
    assert (table.waiting_on, table.item("Famine").fate) == ([ann], "standing")
    with refused("K6.2"):
        bo.act(reply)
    with refused("K6.2"):
        bo.say_no()

    ann.act(reply)
    assert table.item("Famine").fate == fate


@pytest.mark.rule("K6.4")
def test_what_nobody_controls_falls_without_an_answer(table):
    ann, bo, *_ = table
    bo.change_role(to=POWER)
    ann.challenge(targets=["Famine"])

    assert (table.step, table.item("Famine").fate) == ("scene", "stopped")


@pytest.mark.rule("K6.5")
def test_failing_against_a_role_the_challenger_alone_may_escalate_against_that_defender(table):
    ann, bo, cy, _ = table
    ann.challenge(targets=["Famine"])
    bo.say_no()
    with refused("K6.5"):
        cy.escalate()
    with refused(field="defenders"):
        ann.escalate(defenders=[cy])

    ann.escalate(defenders=[bo])
    assert (table.step, ann.sheet.role) == ("overthrowing", PERSPECTIVE)


@pytest.mark.rule("K6.5")
def test_accepting_the_failure_ends_the_chance(table):
    ann, bo, *_ = table
    ann.challenge(targets=["Famine"])
    bo.say_no()
    ann.accept_failure()
    with refused("K6.5"):
        ann.escalate()


@pytest.mark.rule("K6.1", "K6.5")
@pytest.mark.parametrize(("by_role", "then"), [(True, "escalating"), (False, "scene")])
def test_something_spoken_leads_to_escalation_only_if_it_was_a_use_of_a_role(table, by_role, then):
    ann, _, cy, _ = table
    ann.challenge_spoken(who=[cy], what="Shouts", by_role=by_role)
    cy.say_no()

    assert table.step == then


@pytest.mark.rule("K6.5", "K7.1")
def test_there_is_no_escalating_for_one_who_cannot_switch(table):
    ann, bo, *_ = table
    ann.change_role(to=TOUCHSTONE)
    ann.challenge(targets=["Famine"])
    bo.say_no()

    assert table.step == "scene"


class TestATouchstonesExtraCrisisChange:
    @staticmethod
    def make(table, shift, checks):
        cy = table.players[2]
        table.end_turn()
        table.set_checks(crisis=checks)
        table.play_until("checking")
        cy.shift_crisis(shift=shift)
        return table.latest("crisis_shift", cy)

    @pytest.mark.rule("K6.6")
    @pytest.mark.parametrize("shift", ["check", "erase"])
    def test_is_reversed_by_a_challenge_in_a_later_scene(self, table, shift):
        ann, _, cy, _ = table
        change = self.make(table, shift, checks=2)
        with refused("K6.1"):
            ann.challenge(targets=[change])
        table.next_scene()
        stop(ann, change, cy)

        assert table.view.crisis.checks == 2

    @pytest.mark.rule("K6.6", "K7.3")
    def test_outlives_its_crossroad_for_a_challenge_but_not_for_an_overthrow(self, table):
        ann, _, cy, di = table
        change = self.make(table, "check", checks=0)
        table.fill("crossroad")
        table.frame()
        di.overthrow(defenders=[cy])
        cy.say_yes()
        assert table.step == "taking_new_role"

        cy.take_new_role()
        ann.challenge(targets=[change])
        assert table.view.crisis.checks == 0

    @pytest.mark.rule("K6.6")
    def test_goes_with_its_crisis_card(self, table):
        change = self.make(table, "check", checks=4)
        table.next_scene()
        with refused("K6.1", field="targets"):
            table.current.challenge(targets=[change])

    @pytest.mark.rule("K6.6", "K6.8", "K2.8")
    def test_is_restored_only_as_far_as_it_was_reversed(self, table):
        ann, bo, cy, _ = table
        change = self.make(table, "check", checks=0)
        table.next_scene()
        table.set_checks(crisis=0)
        stop(bo, stop(ann, change, cy), ann)

        assert table.view.crisis.checks == 0


@pytest.mark.rule("K6.7")
def test_a_player_defends_against_their_own_challenge_and_cannot_escalate(table):
    _, bo, *_ = table
    bo.challenge(targets=["Famine"])
    bo.say_no()
    assert table.step == "scene"

    stop(bo, "Famine", bo)
    assert table.item("Famine").fate == "stopped"


@pytest.mark.rule("K6.7", "K6.8")
def test_a_challenge_to_a_supporting_character_simply_succeeds_but_can_be_challenged(table):
    ann, _, cy, _ = table
    ann.introduce_supporting(name="The Mayor")
    ann.challenge_spoken(who=["supporting-0"], what="Flees")
    assert (table.step, table.facts("contest_decided")[-1]["won"]) == ("scene", True)

    stop(cy, table.latest("challenge", ann), ann)
    assert table.latest("challenge", ann).fate == "stopped"


@pytest.mark.rule("K6.8")
def test_each_challenge_of_a_challenge_turns_the_outcome_over(table):
    ann, bo, cy, di = table
    first = stop(ann, "Famine", bo)
    second = stop(cy, first, ann)
    assert table.item("Famine").fate == "standing"

    stop(di, second, cy)
    assert table.item("Famine").fate == "stopped"


@pytest.mark.rule("K6.8")
def test_an_item_stays_struck_out_while_any_challenge_to_it_stands(table):
    ann, bo, cy, di = table
    counter = stop(cy, stop(ann, "Famine", bo), ann)
    another = stop(di, "Famine", bo)
    stop(bo, counter, cy)
    stop(bo, another, di)

    assert table.item("Famine").fate == "stopped"


@pytest.mark.rule("K6.8")
def test_a_challenge_stopped_before_its_answer_gets_one_if_it_is_restored(table):
    ann, bo, cy, di = table
    ann.challenge(targets=["Famine"])
    counter = stop(cy, table.latest("challenge", ann), ann)
    assert (table.step, table.item("Famine").fate) == ("scene", "standing")

    stop(di, counter, cy)
    assert (table.step, table.waiting_on) == ("challenging", [bo])
    bo.say_yes()
    assert table.item("Famine").fate == "stopped"


@pytest.mark.rule("K6.8", "K6.5")
def test_a_challenge_goes_on_when_the_challenge_to_it_fails(table):
    ann, bo, cy, _ = table
    ann.challenge(targets=["Famine"])
    cy.challenge()
    ann.say_no()

    assert (table.step, table.waiting_on) == ("challenging", [bo])


@pytest.mark.rule("K6.8")
def test_a_challenge_that_failed_leaves_nothing_to_challenge(table):
    ann, bo, cy, _ = table
    ann.challenge(targets=["Famine"])
    bo.say_no()
    ann.accept_failure()

    assert list(cy.choices("challenge", "targets")) == [table.item("Famine").id]


@pytest.mark.rule("K6.8")
def test_a_challenge_is_open_through_the_reactions_and_no_longer(table):
    ann, bo, cy, _ = table
    challenge = stop(ann, "Famine", bo)
    bo.end_scene()
    assert challenge.id in cy.choices("challenge", "targets")

    table.next_scene()
    with refused("K6.1"):
        cy.challenge(targets=[challenge])


@pytest.mark.rule("K6.9")
def test_helpers_consent_first_and_only_they_can_be_given_conditions(table):
    ann, bo, cy, di = table
    ann.challenge(targets=["Famine"], helpers=[cy, di])
    with refused():
        bo.say_yes()
    with refused("K6.9"):
        bo.help()
    cy.help(helps=True)
    di.help(helps=False)

    assert table.view.play.disputes[0].helpers == ["Corin"]
    with refused("K6.9", field="helpers"):
        bo.say_yes_if(helpers=[di])


@pytest.mark.rule("K6.9")
@pytest.mark.parametrize(
    ("reply", "fate"), [("meet_condition", "stopped"), ("decline_condition", "standing")]
)
def test_everyone_given_a_condition_must_agree(table, reply, fate):
    ann, bo, cy, _ = table
    ann.challenge(targets=["Famine"], helpers=[cy])
    cy.help()
    bo.say_yes_if(helpers=[cy])
    ann.meet_condition()
    assert table.waiting_on == [cy]

    cy.act(reply)
    assert table.item("Famine").fate == fate


@pytest.mark.rule("K6.10")
def test_several_targets_are_answered_separately_and_cost_one_reaction(table):
    ann, bo, cy, di = table
    bo.predict(text="Plague")
    ann.give_order(text="Hoard")
    bo.end_scene()
    cy.challenge(targets=["Famine", "Plague", "Hoard"])
    assert table.waiting_on == [bo, ann]
    bo.answer("say_yes", "Plague")
    ann.say_yes()
    bo.say_no()

    assert list(cy.choices("escalate", "defenders")) == [bo.seat]
    cy.accept_failure()
    fates = [table.item(text).fate for text in ("Famine", "Plague", "Hoard")]
    assert fates == ["standing", "stopped", "stopped"]
    assert table.view.play.done == [cy.seat]
    assert "react" in di.offers


@pytest.mark.rule("K0.5")
def test_withdrawing_before_an_answer_gives_the_reaction_back(table):
    ann, bo, *_ = table
    bo.end_scene()
    ann.challenge(targets=["Famine"])
    with refused("K0.5"):
        bo.withdraw()
    ann.withdraw()

    ann.challenge(targets=["Famine"])
    bo.say_yes_if()
    with refused("K0.5"):
        ann.withdraw()


@pytest.mark.rule("K0.10", "K6.6")
def test_only_the_latest_crisis_changes_stay_open(table, monkeypatch):
    monkeypatch.setattr("kingdoms.games.kingdom.rules.crisis_shifts.MOST_REMEMBERED", 1)
    ann, _, cy, di = table
    for touchstone in (cy, di):
        table.end_turn()
        table.play_until("checking")
        touchstone.shift_crisis(shift="check")
    table.next_scene()

    latest = table.latest("crisis_shift", di)
    assert set(ann.choices("challenge", "targets")) == {table.item("Famine").id, latest.id}


@pytest.mark.rule("K0.5", "K6.10")
def test_a_challenge_is_not_withdrawn_once_any_of_its_targets_is_answered(second_scene):
    table = second_scene()
    ann, bo, cy = table
    ann.give_order(side="yes", text="Dig")
    bo.predict(side="yes", text="Eels thrive")
    cy.challenge(targets=["Dig", "Eels thrive"])
    assert "withdraw" in cy.offers
    ann.say_no()
    assert "withdraw" not in cy.offers


@pytest.mark.rule("K6.8", "K6.10")
def test_a_restored_challenge_asks_only_for_the_answers_that_it_lacked(second_scene):
    table = second_scene()
    ann, bo, cy = table
    ann.give_order(side="yes", text="Dig")
    bo.predict(side="yes", text="Eels thrive")
    cy.challenge(targets=["Dig", "Eels thrive"])
    ann.say_no()
    bo.challenge(targets=[table.latest("challenge", by=cy)])
    cy.say_yes()

    cy.challenge(targets=[table.latest("challenge", by=bo)])
    bo.say_yes()
    assert table.waiting_on == [bo]


@pytest.mark.rule("K6.5")
def test_a_failed_challenge_is_escalated_only_once(second_scene):
    table = second_scene()
    ann, bo, _ = table
    ann.give_order(side="yes", text="Dig")
    bo.challenge(targets=["Dig"])
    ann.say_no()
    bo.escalate(defenders=[ann])
    ann.say_yes_if()
    bo.decline_condition()
    assert table.step == "scene"


@pytest.mark.rule("K6.1", "K6.10")
def test_one_challenge_stops_something_spoken_and_something_written(second_scene):
    table = second_scene()
    ann, bo, cy = table
    ann.give_order(text="Dig")
    cy.challenge_spoken(who=[bo], targets=["Dig"])
    bo.say_no()
    ann.say_yes()
    assert table.item("Dig").fate == "stopped"


@pytest.mark.rule("K6.8", "K0.5")
def test_withdrawing_a_restored_challenge_gives_back_no_reaction(second_scene):
    table = second_scene(POWER, PERSPECTIVE, TOUCHSTONE, POWER)
    ann, bo, cy, di = table
    ann.give_order(text="Dig")
    table.play_until("reactions")
    bo.challenge(targets=["Dig"])
    cy.challenge(targets=[table.latest("challenge", by=bo)])
    bo.say_yes()
    di.challenge(targets=[table.latest("challenge", by=cy)])
    cy.say_yes()
    bo.withdraw()
    assert "react" not in bo.offers


@pytest.mark.rule("K6.5", "K0.6")
def test_there_is_no_escalating_against_a_defender_who_has_left(second_scene):
    table = second_scene()
    ann, bo, _ = table
    ann.give_order(text="Dig")
    bo.challenge(targets=["Dig"])
    ann.say_no()
    ann.leave()
    assert table.step == "scene"
