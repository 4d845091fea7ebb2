import pytest

from tests.games.masters.adventure import party
from tests.games.masters.celestial import seated
from tests.games.masters.warring import (
    agree,
    attack,
    front,
    go_to_war,
    kingdom,
    people,
    sleep,
    world,
)
from tests.support.api import client_in
from tests.support.keeping import stored
from tests.support.sitting import refused

pytestmark = pytest.mark.rule("M15.4")


def hall(*names, dark=()):
    players = party(*names)
    return [people(seated(player, player.name in dark), 20, 10) for player in players]


def vote(player, aye):
    player.cast_vote(vote=player.view.war.votes[0].id, aye=aye)


def test_a_death_match_takes_nine_in_ten_and_is_fought_to_zero():
    ann, bo, cy = hall("Ann", "Bo", "Cy", dark={"Ann"})
    people(ann, 100, soldiers=20).call_vote(against=bo)
    assert (front(ann), ann.waiting_on) == (None, [cy])
    with refused("M15.4", saying="No vote is waiting"):
        vote(bo, aye=False)
    vote(cy, aye=True)
    assert (front(ann).kind, front(ann).theirs.falls_at) == ("death_match", 0)
    cy.lend_soldiers(to=ann, soldiers=10)
    bo.hold_back()
    attack(ann, "100")
    assert (kingdom(bo).population, world(ann).hall.thrones[bo.seat].dark) == (0, True)


@pytest.mark.rule("M0.6")
@pytest.mark.parametrize("answer", [lambda cy: vote(cy, aye=False), lambda cy: cy.go_away()])
def test_a_vote_that_fails_cannot_be_called_again_for_a_month(answer):
    ann, bo, cy = hall("Ann", "Bo", "Cy")
    ann.call_vote(against=bo)
    answer(cy)
    assert (front(ann), ann.view.war.votes) == (None, [])
    with refused("M15.4", saying="30 more days"):
        ann.call_vote(against=bo)


def test_half_of_the_others_bring_a_celestial_war_on_darkness():
    ann, bo, _ = hall("Ann", "Bo", "Cy", dark={"Bo"})
    ann.call_vote(against=bo)
    assert front(bo).kind == "celestial_war"
    bo.surrender()
    assert world(ann).hall.thrones[bo.seat].banished


def test_one_kingdom_alone_cannot_vote_another_into_a_death_match():
    ann, bo = hall("Ann", "Bo")
    with refused("M15.4", saying="two other kingdoms"):
        ann.call_vote(against=bo)


@pytest.mark.rule("M0.6")
@pytest.mark.parametrize(("leaver", "fought"), [(0, False), (1, False), (2, True)])
def test_a_vote_outlives_a_voter_but_neither_party(leaver, fought):
    players = hall("Ann", "Bo", "Cy", "Di")
    players[0].call_vote(against=players[1])
    vote(players[3], aye=True)
    players[leaver].leave()
    seen = players[0].sitting.spectator.view.war
    assert (seen.votes, bool(seen.wars)) == ([], fought)


def test_the_page_asks_for_a_vote_and_then_shows_the_war_to_all(tmp_path):
    ann, bo, cy = hall("Ann", "Bo", "Cy")
    ann.call_vote(against=bo)
    with client_in(tmp_path) as client:
        voter = stored(client, cy.sitting)[2]
        page = client.get(f"/seat/{voter.token}", follow_redirects=True)
        assert "takes 2 of 2 votes" in page.text
        voter.act("cast_vote", vote=cy.view.war.votes[0].id, aye=True)
        page = client.get(page.url)
    assert "Wars abroad" in page.text
    assert "Lend soldiers: Annland" in page.text


def test_a_vote_is_called_only_against_another_kingdom_in_the_hall():
    *players, di = party("Ann", "Bo", "Cy", "Di")
    ann, *_ = (people(seated(player), 20, 10) for player in players)
    for against in (ann, di):
        with refused(saying="Name another hero"):
            ann.call_vote(against=against)


@pytest.mark.rule("M11.7")
def test_no_vote_sets_allies_against_each_other():
    ann, bo, cy = hall("Ann", "Bo", "Cy")
    ann.call_vote(against=bo)
    agree(ann, bo, alliance=True)
    assert not cy.view.war.votes

    assert list(ann.choices("call_vote", "against")) == [cy.seat]
    with refused("M11.7", saying="an ally"):
        ann.call_vote(against=bo)


@pytest.mark.rule("M11.7")
def test_a_vote_that_is_carried_waits_for_the_end_of_another_war():
    ann, bo, cy = hall("Ann", "Bo", "Cy")
    go_to_war(bo, cy)
    ann.call_vote(against=bo)
    vote(cy, aye=True)
    assert front(ann) is None
    cy.surrender()
    assert front(ann).kind == "death_match"


def test_one_kingdom_alone_can_bring_a_celestial_war():
    ann, bo = hall("Ann", "Bo", dark={"Bo"})
    ann.call_vote(against=bo)
    assert front(ann).kind == "celestial_war"


def test_a_kingdom_calls_one_vote_at_a_time_and_votes_on_none_against_itself():
    ann, bo, cy = hall("Ann", "Bo", "Cy")
    ann.call_vote(against=bo)
    assert "call_vote" not in ann.offers
    assert list(cy.choices("call_vote", "against")) == [ann.seat]
    assert "cast_vote" not in bo.offers


def test_a_vote_falls_when_its_kingdom_is_banished():
    ann, bo, cy = hall("Ann", "Bo", "Cy", dark={"Bo"})
    bo.call_vote(against=cy)
    ann.call_vote(against=bo)
    bo.surrender()
    assert not cy.view.war.votes


@pytest.mark.rule("M0.6")
def test_three_shared_days_of_silence_are_a_no():
    ann, bo, cy = hall("Ann", "Bo", "Cy")
    for each in (ann, bo, cy):
        people(each, 20)
    ann.call_vote(against=bo)
    sleep(ann, cy, days=2)
    assert cy.view.war.votes
    sleep(ann, cy)
    assert not cy.view.war.votes


def test_a_death_match_falls_when_its_caller_is_the_only_voter_left():
    ann, bo, cy = hall("Ann", "Bo", "Cy")
    ann.call_vote(against=bo)
    cy.leave()
    assert (front(ann), ann.view.war.votes) == (None, [])
