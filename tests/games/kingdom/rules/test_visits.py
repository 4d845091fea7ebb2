"""The step that ends a visit by post."""

import pytest

from benchmarks.visits import Post
from tests.games.kingdom import playing
from tests.games.kingdom.playing import PERSPECTIVE, POWER, TOUCHSTONE, Table, carry
from tests.support.sitting import refused

pytestmark = pytest.mark.rule("K0.11")

VISITS_ON_THE_FIRST_RELEASE = 41


@pytest.fixture
def table():
    """Bo's scene, which Ann and Cy have answered."""
    ann, _, cy = table = playing.second_scene(pace="text")
    ann.speak()
    cy.listen()
    return table


def asked(player):
    offer = player.offers.get("finish_visit")
    return set(offer.schema["properties"]) if offer else set()


@pytest.mark.parametrize("seed", "012")
def test_a_crossroad_by_post_takes_a_third_fewer_visits_and_none_is_wasted(seed):
    visits = Post(seed).play()

    assert len(visits) <= VISITS_ON_THE_FIRST_RELEASE * 2 / 3
    assert [visit for visit in visits if visit.moves in ([], ["check_card"])] == []


def test_a_turn_is_over_once_its_framer_has_ended_the_scene_and_finished_the_visit(table):
    ann, bo, cy = table
    assert [asked(player) for player in table] == [{"reaction"}, set(), {"reaction"}]
    before = table.received_by_all_but(0, 2)
    ann.finish_visit(reaction="I bar the granary")
    cy.finish_visit()
    assert table.received_by_all_but(0, 2) == before
    bo.end_scene()
    assert asked(bo) == {"reaction", "card"}

    bo.finish_visit(reaction="I count the sacks")

    assert (table.step, table.waiting_on, table.view.crossroad.checks) == ("framing", [cy], 2)
    assert "Aldous reacts.\nI bar the granary\nBrigid reacts.\nI count the sacks" in table.story
    assert [player.view.plans for player in table] == [{}, {}, {}]


def test_it_is_not_offered_by_voice_or_before_ones_own_move():
    for pace in ("voice", "text"):
        with refused("K0.11"):
            playing.second_scene(pace=pace).players[0].finish_visit()


@pytest.mark.rule("K2.7")
def test_only_a_touchstone_may_wait_for_their_check(table):
    _, bo, cy = table
    bo.end_scene()
    with refused(field="card"):
        bo.finish_visit(card="wait")
    table.next_scene()
    cy.end_scene()

    cy.finish_visit(card="wait")

    assert asked(cy) == set()
    table.finish_step()
    assert (table.waiting_on, "shift_crisis" in cy.offers) == ([cy], True)


def by_authority(ann, cy):
    ann.use_authority(on=cy)


def by_challenge(ann, cy):
    ann.challenge_spoken(who=[cy])
    cy.say_no()


def by_overthrow(ann, cy):
    ann.overthrow(defenders=[cy])
    cy.say_yes_if()
    ann.decline_condition()


@pytest.mark.parametrize("aim", [by_authority, by_challenge, by_overthrow])
@pytest.mark.parametrize("reaction", ["", "I go fishing"])
def test_what_is_aimed_at_a_player_waits_for_their_answer(table, aim, reaction):
    ann, bo, cy = table
    cy.finish_visit(reaction=reaction)

    aim(ann, cy)
    bo.end_scene()

    assert cy in table.waiting_on
    assert cy.offers["finish_visit"].schema["properties"]["reaction"]["default"] == reaction
    assert "fishing" not in table.story
    cy.finish_visit()
    assert cy not in table.waiting_on


def test_one_tap_each_leaves_a_resolution_only_its_duties(table):
    ann, bo, cy = table
    ann.give_order(side="yes", text="Hoard")
    bo.predict(side="yes", text="Famine")
    bo.predict(side="no", text="Flood")
    table.fill("crossroad")
    assert (asked(ann), asked(bo)) == (set(), {"happen", "passes", "keeps"})
    bo.finish_visit()
    cy.finish_visit()

    assert table.waiting_on == [ann]
    ann.vote(side="yes")
    ann.finish_visit()
    assert table.waiting_on == [cy]
    cy.show_reaction()

    assert table.step == "making_crossroad"
    assert table.came_true == ["Hoard", "Famine"]


def test_what_is_unticked_is_asked_in_its_moment(table):
    ann, bo, cy = table
    bo.predict(side="yes", text="Famine")
    table.fill("crossroad")
    ann.vote(side="yes")
    ann.finish_visit(keeps=False)
    bo.finish_visit(happen=[])
    cy.finish_visit(passes=False)
    assert [asked(player) for player in table] == [set()] * 3

    for player, move in ((cy, "pass"), (bo, "call_off"), (cy, "pass"), (cy, "show_reaction")):
        assert table.waiting_on == [player]
        player.act(move)
    assert (table.step, table.waiting_on) == ("reflection", [ann])


@pytest.mark.rule("K8.10")
def test_a_late_prediction_is_not_passed_over_unseen(table):
    ann, bo, cy = table
    table.fill("crossroad")
    ann.vote(side="yes")
    for player in table:
        player.finish_visit()

    assert (table.waiting_on, "predict_now" in bo.offers) == ([bo], True)
    bo.pass_()
    assert table.waiting_on == [cy]


@pytest.mark.rule("K8.5")
def test_nothing_given_for_a_resolution_outlasts_a_stalemate(table):
    ann, bo, _ = table
    bo.predict(side="yes")
    table.fill("crossroad")
    bo.finish_visit()
    ann.abstain()
    table.play_until("framing")

    assert bo.view.plans == {}


@pytest.mark.rule("K12.4", "K1.11")
def test_a_quick_start_that_names_the_first_player_begins_play_and_keeps_the_free_swap():
    table = Table("Ann", "Bo", "Cy", pace="text")
    table.players[0].choose_setting(setting="the-reply")
    carry(table.players[0], "quick_start", first=table.players[1])
    assert (table.step, table.waiting_on) == ("making_crossroad", [table.players[1]])
    holding = {player.sheet.role: player for player in table}
    table.frame()

    holding[TOUCHSTONE].swap_role(role=POWER)
    holding[PERSPECTIVE].predict()

    assert holding[TOUCHSTONE].sheet.role == POWER
    with refused("K1.11"):
        holding[PERSPECTIVE].swap_role(role=TOUCHSTONE)
    table.next_scene()
    assert "swap_role" not in holding[POWER].offers


@pytest.mark.parametrize("move", ["react", "show_attitude"])
def test_a_held_back_reaction_is_kept_apart_until_its_writer_has_reacted(table, move):
    ann, bo, cy = table
    cy.finish_visit(reaction="I go fishing")
    by_authority(ann, cy)
    assert (cy.view.plans, cy.view.held_back, ann.view.held_back) == ({}, "I go fishing", "")
    bo.end_scene()

    cy.act(move)

    assert (table.step, cy.view.held_back, "drop_plan" in cy.offers) == ("reactions", "", False)


@pytest.mark.rule("K0.5")
def test_a_held_back_reaction_outlasts_a_challenge_that_is_withdrawn(table):
    ann, bo, cy = table
    cy.finish_visit(reaction="I go fishing")
    by_authority(ann, cy)
    bo.end_scene()
    cy.challenge()
    cy.withdraw()

    assert cy.offers["react"].schema["properties"]["words"]["default"] == "I go fishing"
