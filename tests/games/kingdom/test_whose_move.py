"""Who is offered each move. A newcomer, Di, looks on throughout, and is offered none of them."""

import pytest

from tests.games.kingdom.playing import PERSPECTIVE, POWER, TOUCHSTONE, founded


@pytest.fixture
def table(second_scene):
    table = second_scene()
    table.join("Di")
    return table


def offered(table, *actions):
    """The players to whom any of these is offered."""
    return " ".join(player.name for player in table if set(actions) & set(player.offers))


@pytest.mark.rule("K1.4", "K0.7")
def test_in_set_up(pace):
    table = founded(pace=pace)
    table.join("Di")
    assert offered(table, "choose_role") == "Ann Bo Cy"
    assert offered(table, "plan_location") == ""


@pytest.mark.rule("K2.2", "K2.3", "K3.1")
def test_at_the_start_of_a_turn(first_turn):
    table = first_turn()
    assert offered(table, "pose_question", "pass_crossroad") == "Ann"
    assert offered(table, "commit_crossroad", "make_last_crossroad") == ""
    table.play_until("framing")
    assert offered(table, "frame_scene", "retire_now") == "Ann"


@pytest.mark.rule("K3.2", "K3.3", "K3.5")
def test_in_a_scene(first_turn):
    table = first_turn()
    ann, bo, cy = table
    table.play_until("framing")
    ann.frame_scene(others=[bo])
    table.join("Di")
    assert (offered(table, "ask_to_join"), offered(table, "keep_out")) == ("Cy", "")

    cy.ask_to_join()
    assert offered(table, "keep_out", "bring_in", "end_scene") == "Ann"
    ann.bring_in(who=cy)
    assert (offered(table, "speak"), offered(table, "bring_in")) == ("Ann Bo Cy", "")
    assert offered(table, "plan_character") == "Di"


@pytest.mark.rule("K6.2", "K6.5", "K6.8", "K6.9", "K0.5")
def test_in_a_challenge(table):
    ann, bo, cy, _ = table
    ann.give_order(text="Dig")
    assert list(bo.choices("challenge", "helpers")) == [ann.seat, cy.seat]
    bo.challenge(targets=["Dig"])
    assert offered(table, "say_yes", "say_no", "say_yes_if") == "Ann"
    assert (offered(table, "withdraw"), offered(table, "challenge")) == ("Bo", "Ann Cy")
    ann.say_no()
    assert offered(table, "escalate", "accept_failure") == "Bo"


@pytest.mark.rule("K7.5", "K7.6", "K0.5")
def test_in_an_overthrow(second_scene):
    table = second_scene(POWER, POWER, POWER, TOUCHSTONE)
    ann, bo, cy, _ = table
    ann.overthrow(defenders=[bo, cy])
    assert (offered(table, "duel"), offered(table, "withdraw")) == ("Bo Cy", "Ann")
    bo.duel()
    assert (offered(table, "duel"), offered(table, "withdraw")) == ("Cy", "")


@pytest.mark.rule("K0.2", "K0.7")
def test_in_the_reactions(table):
    assert offered(table, "plan_pass") == "Ann Bo Cy"
    table.play_until("reactions")
    assert offered(table, "plan_pass", "lower_hand") == ""
    table.players[0].raise_hand()
    assert "Ann" not in offered(table, "raise_hand")


@pytest.mark.rule("K0.3")
def test_over_a_proposal(second_scene):
    table = second_scene(pace="text")
    ann, bo, _ = table
    table.join("Di")
    ann.make_last_crossroad()
    assert (offered(table, "agree"), offered(table, "disagree")) == ("Bo Cy", "Ann Bo Cy")
    assert offered(table, "make_last_crossroad", "end_game") == ""

    table.agree()
    bo.play_on()
    assert offered(table, "play_on") == ""


@pytest.mark.rule("K8.4", "K8.6", "K9.1")
def test_in_a_resolution(second_scene):
    table = second_scene(POWER, PERSPECTIVE, POWER)
    ann, _, cy = table
    table.join("Di")
    ann.give_order(side="yes", text="Dig")
    table.fill("crossroad")
    assert offered(table, "change_role", "challenge_spoken") == "Ann Bo Cy"
    assert offered(table, "vote", "abstain") == "Ann Cy"

    ann.vote(side="yes")
    cy.abstain()
    assert (offered(table, "vote"), offered(table, "abstain")) == ("Cy", "")
    table.play_until("orders")
    assert offered(table, "let_happen", "call_off") == "Ann"
    assert offered(table, "mark_contradiction", "adopt") == ""


@pytest.mark.rule("K10.1", "K10.2", "K10.3")
def test_in_a_crisis(table):
    ann, bo, cy, _ = table
    table.fill("crisis")
    table.play_until("deeds")
    bo.tell()
    assert offered(table, "escape") == "Ann Cy"

    ann.escape()
    assert offered(table, "challenge") == "Bo Cy"
    cy.challenge(targets=[table.latest("escape", by=ann)])
    ann.say_yes()
    assert offered(table, "challenge") == "Ann Bo"

    table.finish_step()
    assert offered(table, "escape", "tell") == "Cy"
    table.play_until("verdict")
    assert offered(table, "vote_on_crisis") == "Bo Cy"


@pytest.mark.rule("K11.3", "K11.5")
def test_as_time_passes(table):
    ann, bo, _, _ = table
    table.set_checks(crisis=1)
    table.fill("time_passes")
    table.play_until("retirements_as_time_passes")
    ann.retire()
    assert offered(table, "retire", "keep_character") == "Bo Cy"

    bo.retire()
    table.play_until("farewells")
    assert offered(table, "hand_over", "give_epilogue") == "Ann Bo"
    ann.give_epilogue()
    assert offered(table, "hand_over", "give_epilogue") == "Bo"
    table.play_until("fading")
    assert offered(table, "pick_fade") == "Ann Bo Cy"


@pytest.mark.rule("K3.4", "K11.8")
def test_after_the_end(first_turn):
    table = first_turn()
    table.current.end_game()
    table.agree()
    assert offered(table, "introduce_supporting", "play_on", "plan_check") == ""
    assert table.facts("game_ended") == [{"kingdom": "Saltmarsh", "destroyed": False}]
