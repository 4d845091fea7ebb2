"""Resolving a Crisis, and escaping from it."""

import pytest

from tests.games.kingdom import playing
from tests.games.kingdom.playing import (
    POWER,
    TOUCHSTONE,
    carry,
)
from tests.support.sitting import refused


@pytest.fixture
def table(table):
    """Bo has just filled the Crisis card."""
    table.fill("crisis")
    return table


def vote(table, *votes):
    table.play_until("verdict")
    for player, stance in zip(table, votes, strict=True):
        if stance:
            player.vote_on_crisis(vote=stance)


@pytest.mark.rule("K10.1")
def test_the_steps_come_in_order_and_roles_have_no_use_in_them(table):
    assert "good place to end" in table.spectator.journal[-1]["text"]
    steps, offered = [], set()
    while table.step != "framing":
        steps.append(table.step)
        offered.update(*(player.offers for player in table))
        table.finish_step()
        table.agree()

    assert steps == [
        "naming_crisis",
        "sights",
        "deeds",
        "verdict",
        "outcome",
        "retirements_after_crisis",
    ]
    assert not offered & {
        "predict",
        "give_order",
        "use_authority",
        "show_attitude",
        "change_role",
        "overthrow",
        "challenge",
    }


@pytest.mark.rule("K10.1", "K0.3")
def test_whoever_filled_the_card_proposes_first_and_after_a_no_anyone_may():
    ann, bo, cy = table = playing.second_scene(pace="text")
    table.fill("crisis")
    with refused("K10.1"):
        ann.name_crisis()
    bo.name_crisis(words="A flood")
    cy.disagree()
    ann.name_crisis(words="A fire")
    table.agree()

    assert "Crisis\nA fire" in table.story
    assert table.step == "sights"


@pytest.mark.rule("K10.1", "K0.1")
def test_by_text_each_tells_once_and_one_telling_of_the_outcome_is_enough():
    ann, bo, cy = table = playing.second_scene(pace="text")
    table.fill("crisis")
    table.play_until("sights")
    cy.tell(words="Smoke")
    with refused("K10.1"):
        cy.tell()
    assert table.waiting_on == [bo, ann]

    table.play_until("outcome")
    ann.tell(words="The rain comes")
    assert table.step == "retirements_after_crisis"


@pytest.mark.rule("K10.2", "K10.3")
def test_one_who_escapes_leaves_the_game_and_their_player_stays_to_vote_fall(table):
    ann, *_ = table
    table.play_until("sights")
    with refused("K10.2"):
        ann.escape()
    table.play_until("deeds")
    ann.escape()
    table.play_until("verdict")
    assert ann.sheet is None
    with refused("K10.3"):
        ann.vote_on_crisis(vote="stand")

    vote(table, None, "stand", "stand")
    assert [hand.shows for hand in table.view.show_of_hands.hands] == ["fall", "stand", "stand"]


@pytest.mark.rule("K10.2", "K10.3", "K10.4")
def test_one_who_is_stopped_shares_the_fate_and_still_votes_fall(table):
    ann, bo, _ = table
    table.play_until("deeds")
    ann.escape()
    bo.challenge()
    ann.say_yes()
    vote(table, None, "neutral", "neutral")

    assert ann.sheet.name == "Aldous"
    assert table.facts("crisis_resolved")[0]["total"] == -1


@pytest.mark.rule("K10.2")
def test_each_of_the_others_has_one_challenge_and_no_escalation(table):
    ann, bo, cy = table
    table.play_until("deeds")
    ann.escape()
    with refused("K10.2"):
        ann.challenge()
    bo.challenge()
    ann.say_no()

    assert table.step == "escaping"
    for player in (ann, bo):
        with refused("K10.2"):
            player.challenge()
    assert "challenge" in cy.offers


@pytest.mark.rule("K10.2", "K6.8")
def test_stopping_the_challenge_lets_the_fugitive_go(table):
    ann, bo, cy = table
    table.play_until("deeds")
    ann.escape()
    bo.challenge()
    ann.say_yes()
    cy.challenge()
    bo.say_yes()
    table.play_until("verdict")

    assert ann.sheet is None


@pytest.mark.rule("K10.3")
def test_a_sealed_vote_changes_nothing_that_others_receive(table):
    table.play_until("verdict")
    other = table.fork()
    table.players[0].vote_on_crisis(vote="stand")
    other.players[0].vote_on_crisis(vote="fall")

    assert table.received_by_all_but(0) == other.received_by_all_but(0)
    assert other.players[0].view.play.ballot.mine == "fall"


@pytest.mark.rule("K10.3")
def test_a_vote_can_be_changed_until_all_turn_over_together(table):
    ann, *_ = table
    vote(table, "fall", "neutral", None)
    ann.vote_on_crisis(vote="stand")
    assert table.facts("hands_shown") == []

    vote(table, None, None, "neutral")
    assert [hand.shows for hand in table.view.show_of_hands.hands] == [
        "stand",
        "neutral",
        "neutral",
    ]
    assert table.facts("crisis_resolved")[0]["total"] == 1


@pytest.mark.rule("K10.4", "K11.8")
def test_below_zero_there_are_epilogues_and_the_game_is_over_for_good(table):
    ann, *_ = table
    vote(table, "fall", "fall", "stand")
    assert table.step == "ruins"
    table.play_until("epilogues")
    ann.tell(words="Rows away")
    table.play_until("finished")

    assert table.finished
    assert table.view.play.destroyed
    assert "Aldous’s epilogue:\nRows away" in table.story
    with refused("K11.8"):
        ann.reopen()


@pytest.mark.rule("K10.4", "K8.2")
def test_a_destroyed_kingdom_cannot_take_back_its_ending(table):
    ann, *_ = table
    ann.end_game()
    table.agree()
    vote(table, "fall", "fall", "fall")
    with refused("K8.2"):
        ann.play_on()


@pytest.mark.rule("K10.5")
def test_at_zero_the_card_gains_two_boxes_the_escaped_are_replaced_and_play_goes_on(table):
    ann, _, cy = table
    ann.end_game()
    table.play_until("deeds")
    ann.escape()
    vote(table, None, "stand", "neutral")
    table.finish_step()
    table.make_character(ann, POWER, "Alba")

    assert (table.view.crisis.checks, table.view.crisis.boxes) == (4, 6)
    assert (table.step, table.current, table.view.ending) == ("framing", cy, False)


@pytest.mark.rule("K10.4", "K10.6")
def test_after_survival_come_retirements_replacements_and_a_fresh_card(table):
    ann, *_ = table
    vote(table, "stand", "neutral", "neutral")
    table.play_until("retirements_after_crisis")
    ann.retire()
    table.play_until("choosing_roles")
    table.make_character(ann, POWER, "Alba")

    assert (table.view.crisis.checks, table.view.crisis.boxes) == (0, 4)
    assert (table.step, ann.sheet.name) == ("framing", "Alba")


@pytest.mark.rule("K10.6", "K8.2")
def test_none_of_which_is_asked_if_the_game_ends_here(table):
    ann, *_ = table
    ann.end_game()
    table.play_until("deeds")
    ann.escape()
    vote(table, None, "stand", "stand")
    table.finish_step()

    assert table.finished
    assert not table.view.play.destroyed


@pytest.mark.rule("K10.2", "K0.5")
def test_a_withdrawn_challenge_to_an_escape_can_be_made_again(table):
    ann, bo, _ = table
    table.play_until("deeds")
    ann.escape()
    bo.challenge()
    bo.withdraw()

    assert "challenge" in bo.offers


@pytest.mark.rule("K10.2", "K0.2")
def test_a_challenge_to_an_escape_is_news_to_those_who_had_passed(table):
    ann, bo, cy = table
    table.play_until("deeds")
    ann.escape()
    cy.pass_()
    bo.challenge()
    ann.say_yes()

    assert table.view.play.passed == [bo.seat]


@pytest.mark.rule("K10.2")
def test_each_escape_is_settled_by_itself(table):
    ann, bo, cy = table
    table.play_until("deeds")
    ann.escape()
    table.finish_step()
    bo.escape()
    cy.challenge()
    bo.say_yes()
    table.play_until("verdict")

    assert [fact["escaped"] for fact in table.facts("escape_ended")] == [True, False]
    assert table.items == []


@pytest.mark.rule("K10.1", "K0.4")
def test_whoever_filled_the_card_leads_though_a_later_check_finds_it_full(second_scene):
    table = second_scene(POWER, POWER, TOUCHSTONE, TOUCHSTONE)
    ann, bo, cy, di = table
    table.set_checks(crisis=4)
    table.fill("crossroad")
    ann.vote(side="yes")
    bo.vote(side="yes")
    table.play_until("popular_reaction")
    di.show_reaction(shift="check")
    cy.show_reaction(shift="neither")
    carry(ann, "mark_contradiction", items=[table.latest("attitude", by=each) for each in (cy, di)])
    table.play_until("naming_crisis")
    assert table.waiting_on == [di]
    assert table.facts("people_divided") == [{"checks": 2}]
