"""When two of one Role cannot both be right."""

import pytest

from tests.games.kingdom.playing import (
    ONE_OF_EACH,
    PERSPECTIVE,
    POWER,
    TOUCHSTONE,
    carry,
)
from tests.support.sitting import refused


def mark(table, *items):
    table.current.mark_contradiction(items=items)
    table.agree()


@pytest.mark.rule("K8.6")
@pytest.mark.parametrize(
    ("gives_way", "outcome"), [(False, ["Curfew"]), (True, ["Feast", "Curfew"])]
)
def test_contradicting_orders_cancel_each_other_unless_one_is_called_off(
    second_scene, gives_way, outcome
):
    ann, bo, *_ = table = second_scene(POWER, *ONE_OF_EACH)
    ann.give_order(side="yes", text="Feast")
    bo.give_order(side="yes", text="Fast")
    bo.give_order(side="yes", text="Curfew")
    table.fill("crossroad")
    table.play_until("orders")
    mark(table, "Feast", "Fast")
    with refused("K0.3"):
        mark(table, "Fast", "Feast")
    if gives_way:
        bo.call_off(item="Fast")
    table.play_until("reflection")

    assert [
        item.text for item in table.items if item.kind == "order" and item.fate == "happened"
    ] == outcome


@pytest.mark.rule("K8.11")
class TestPredictions:
    @pytest.fixture
    def table(self, second_scene):
        """Bo foresees Famine and Cy foresees Plenty. Ann is Power and Di is Touchstone."""
        table = second_scene(POWER, PERSPECTIVE, PERSPECTIVE, TOUCHSTONE)
        table.players[1].predict(side="yes", text="Famine")
        table.players[2].predict(side="yes", text="Plenty")
        return table

    @staticmethod
    def clash(table):
        table.fill("crossroad")
        table.play_until("predictions")
        mark(table, "Famine", "Plenty")

    def test_both_are_wrong_if_neither_gives_way(self, table):
        self.clash(table)

        assert table.item("Famine").contradicts == [table.item("Plenty").id]
        assert table.came_true == []

    @pytest.mark.parametrize("uncontrolled", ["adopt", "automatic"])
    def test_the_uncontrolled_one_is_wrong(self, second_scene, uncontrolled):
        _, bo, cy = table = second_scene(POWER, PERSPECTIVE, PERSPECTIVE, uncontrolled=uncontrolled)
        bo.predict(side="yes", text="Famine")
        cy.predict(side="yes", text="Plenty")
        bo.change_role(to=TOUCHSTONE)
        self.clash(table)

        assert table.came_true == ["Plenty"]

    def test_two_uncontrolled_ones_are_both_wrong(self, table):
        for player in table.players[1:3]:
            player.change_role(to=TOUCHSTONE)
        table.script(*[1] * 4)
        self.clash(table)

        assert table.came_true == []

    def test_an_adopted_one_counts_as_controlled(self, table):
        _, bo, cy, _ = table
        bo.change_role(to=TOUCHSTONE)
        self.clash(table)
        cy.adopt(item="Famine")

        assert table.came_true == []

    @pytest.mark.rule("K9.1")
    def test_conceding_saves_the_other_and_is_no_interrupt(self, table):
        _, bo, cy, di = table
        self.clash(table)
        with refused("K8.11"):
            di.concede(item="Famine")
        bo.concede(item="Famine")

        assert "concede" not in cy.offers
        assert table.view.play.interrupted == []
        assert table.came_true == ["Plenty"]

    def test_an_overthrow_saves_the_other(self, table):
        _, bo, cy, _ = table
        self.clash(table)
        cy.overthrow(defenders=[bo])
        bo.say_yes()
        cy.cancel_items(items=["Famine"])

        assert table.came_true == ["Plenty"]

    @pytest.mark.parametrize(("concedes", "outcome"), [(False, []), (True, ["Plenty"])])
    def test_averting_one_does_not_end_the_contradiction(self, table, concedes, outcome):
        _, bo, _, di = table
        self.clash(table)
        di.challenge(targets=["Famine"])
        bo.say_yes()
        if concedes:
            bo.concede(item="Famine")

        assert table.came_true == outcome


@pytest.mark.rule("K8.14")
class TestTouchstones:
    @pytest.fixture
    def table(self, second_scene):
        """Bo shows Joy and Cy shows Rage, marked as contradicting. Di shows Gloom."""
        table = second_scene(POWER, TOUCHSTONE, TOUCHSTONE, TOUCHSTONE, PERSPECTIVE)
        table.fill("crossroad")
        table.play_until("popular_reaction")
        for player, words in zip(table.players[1:], ("Joy", "Rage", "Gloom"), strict=False):
            player.show_reaction(words=words, shift="neither")
        mark(table, "Joy", "Rage")
        return table

    @staticmethod
    def checks_as_the_step_closes(table):
        assert table.view.crisis.checks == 0
        table.play_until("reflection")
        return table.view.crisis.checks

    def test_each_one_involved_adds_a_check(self, table):
        assert self.checks_as_the_step_closes(table) == 2

    def test_one_involved_twice_still_adds_one(self, table):
        mark(table, "Joy", "Gloom")

        assert self.checks_as_the_step_closes(table) == 3

    @pytest.mark.rule("K9.1")
    def test_retracting_ends_it_and_is_no_interrupt(self, table):
        table.players[2].concede(item="Rage")

        assert table.view.play.interrupted == []
        assert self.checks_as_the_step_closes(table) == 0

    def test_a_challenge_ends_it(self, table):
        ann, _, cy, *_ = table
        ann.challenge(targets=["Rage"])
        cy.say_yes()

        assert self.checks_as_the_step_closes(table) == 0

    def test_an_overthrow_ends_it_whatever_is_cancelled(self, table):
        _, bo, cy, *_ = table
        bo.overthrow(defenders=[cy])
        cy.say_yes()
        bo.cancel_items(items=[])

        assert self.checks_as_the_step_closes(table) == 0


def at_odds(second_scene, *, uncontrolled="adopt", bo_changes=False):
    _, bo, cy, _ = table = second_scene(
        POWER, PERSPECTIVE, PERSPECTIVE, TOUCHSTONE, uncontrolled=uncontrolled
    )
    bo.predict(side="yes", text="Famine")
    cy.predict(side="yes", text="Plenty")
    if bo_changes:
        bo.change_role(to=TOUCHSTONE)
    table.fill("crossroad")
    table.play_until("predictions")
    return table


@pytest.mark.rule("K8.11")
def test_being_uncontrolled_comes_before_the_others_conceding(second_scene):
    table = at_odds(second_scene, uncontrolled="automatic", bo_changes=True)
    mark(table, "Famine", "Plenty")
    table.players[2].concede(item="Plenty")

    assert table.came_true == []


@pytest.mark.rule("K8.11", "K7.3")
def test_a_prediction_that_was_averted_can_still_be_disproved(second_scene):
    _, bo, cy, di = table = at_odds(second_scene)
    mark(table, "Famine", "Plenty")
    di.challenge(targets=["Famine"])
    bo.say_yes()
    cy.overthrow(defenders=[bo])
    bo.say_yes()
    cy.cancel_items(items=["Famine"])

    assert table.came_true == ["Plenty"]


@pytest.mark.rule("K0.2", "K8.1")
def test_a_mark_clears_the_passes_and_goes_with_its_step(second_scene):
    ann, *_ = table = at_odds(second_scene)
    ann.pass_()
    mark(table, "Famine", "Plenty")
    assert ann.seat not in table.view.play.passed

    table.finish_step()
    assert table.item("Famine").contradicts == []


@pytest.mark.rule("K8.6")
def test_an_order_that_is_carried_out_can_be_contradicted_and_a_cancelled_one_cannot(table):
    ann, bo, _ = table
    for text in ("Dig", "Fill", "Tax"):
        ann.give_order(side="yes", text=text)
    table.fill("crossroad")
    ann.vote(side="yes")
    table.play_until("orders")
    ann.let_happen(item="Dig")
    ann.call_off(item="Tax")
    assert list(bo.choices("mark_contradiction", "items")) == [
        table.item(text).id for text in ("Dig", "Fill")
    ]


@pytest.mark.rule("K8.6")
@pytest.mark.parametrize("stopped_by", ["its Power", "a Challenge"])
def test_an_order_that_is_stopped_cancels_no_other(second_scene, stopped_by):
    table = second_scene()
    ann, bo, _ = table
    for text in ("Dig", "Fill"):
        ann.give_order(side="yes", text=text)
    table.fill("crossroad")
    ann.vote(side="yes")
    table.play_until("orders")
    carry(bo, "mark_contradiction", items=["Dig", "Fill"])
    if stopped_by == "its Power":
        ann.call_off(item="Fill")
    else:
        bo.challenge(targets=["Fill"])
        ann.say_yes()
    assert len(table.facts("contradiction_marked")) == 1
    assert {"Dig", "Fill"} & set(table.came_true) == {"Dig"}


@pytest.mark.rule("K8.11")
def test_a_prediction_that_is_taken_back_or_on_the_losing_side_contradicts_nothing(second_scene):
    table = second_scene()
    ann, bo, _ = table
    for side, text in [("yes", "Eels"), ("yes", "Frogs"), ("yes", "Herons"), ("no", "Dust")]:
        bo.predict(side=side, text=text)
    table.fill("crossroad")
    ann.vote(side="yes")
    table.play_until("predictions")
    bo.let_happen(item="Eels")
    bo.call_off(item="Herons")
    assert list(ann.choices("mark_contradiction", "items")) == [
        table.item(text).id for text in ("Eels", "Frogs")
    ]
