"""`Sitting` checks every move's bystanders. These are the ways in which one hero's ordinary move
can reach another's page."""

import pytest

from kingdoms.games.masters.view.bystanders import bystanders
from tests.games.masters.adventure import (
    CAVE_EXIT,
    MEADOW,
    STORE,
    fight,
    finish_off,
    form_clan,
    give,
    meet_foe,
    party,
    step_east,
)
from tests.games.masters.warring import agree, go_to_war, lean, people, rulers, sleep, world
from tests.support.api import client_in
from tests.support.keeping import stored


def apart(players):
    return [give(each, at=at) for each, at in zip(players, (MEADOW, STORE, "1:H8"), strict=True)]


def left_alone(players, move):
    before = world(players[0].sitting.fork().players[0])
    move()
    seats = bystanders(before, world(players[0]))
    return [player.name for player in players if player.seat in seats]


@pytest.fixture
def three():
    return apart(party("Ann", "Bo", "Cy"))


@pytest.fixture
def crowns():
    return apart(rulers("Ann", "Bo", "Cy"))


def test_a_walk_and_a_battle_concern_nobody_who_is_elsewhere(three):
    ann = three[0]
    assert left_alone(three, lambda: meet_foe(ann)) == ["Bo", "Cy"]
    assert left_alone(three, lambda: finish_off(ann, "0")) == ["Bo", "Cy"]


@pytest.mark.parametrize(
    ("reach", "bo_at"), [("same", MEADOW), ("same", "1:D4"), ("adjacent", "1:E4")]
)
def test_a_walk_concerns_whoever_could_duel_before_or_after(reach, bo_at):
    ann, bo, _ = players = apart(party("Ann", "Bo", "Cy", pvp_reach=reach))
    give(bo, at=bo_at)
    assert left_alone(players, lambda: step_east(ann, "0")) == ["Cy"]


def test_a_round_concerns_all_who_fight_it():
    ann, bo, _ = players = apart(party("Ann", "Bo", "Cy"))
    form_clan(ann, bo)
    meet_foe(ann)
    give(bo, at=ann.view.place).join_battle(battle=ann.view.scene.battle.id)
    assert left_alone(players, lambda: fight(ann, "00")) == ["Cy"]


def test_spending_concerns_whoever_could_take_the_spenders_offer(three):
    ann, bo, _ = three
    give(bo, pack={"gold": 500}).offer_trade(to=ann, gives={"gold": 500}, wants={})
    assert left_alone(three, lambda: bo.buy(item="rope")) == ["Cy"]
    give(bo, pack={"gold": 500}).offer_trade(gives={"gold": 500}, wants={})
    assert left_alone(three, lambda: bo.buy(item="rope")) == []


def test_a_clanmates_points_concern_the_clan(three):
    ann, bo, _ = three
    form_clan(ann, bo)
    give(ann, points=5)
    assert "Bo" not in left_alone(three, lambda: ann.spend_points(charisma=5))


def test_a_kingdoms_day_concerns_only_its_partners(crowns):
    ann, bo, _ = crowns
    give(ann, at="1:A2")
    assert left_alone(crowns, lambda: sleep(ann)) == ["Bo", "Cy"]
    agree(ann, bo, gives={"gold": 1}, every=30)
    assert left_alone(crowns, lambda: sleep(ann)) == ["Cy"]


def test_spending_concerns_whoever_is_challenged(crowns):
    ann, bo, _ = crowns
    give(bo, pack={"gold": 500}).declare_war(to=ann, gives={"gold": 1500})
    assert left_alone(crowns, lambda: bo.buy(item="rope")) == ["Cy"]


def test_an_army_concerns_its_enemy(crowns):
    ann, bo, _ = crowns
    go_to_war(ann, bo)
    assert left_alone(crowns, lambda: ann.assign(soldier=30)) == ["Cy"]


def test_a_turn_to_the_offensive_concerns_the_clan(crowns):
    ann, bo, _ = crowns
    form_clan(ann, bo)
    lean(people(give(ann, charisma=200), 100, 10), "neutral")
    assert "Bo" not in left_alone(crowns, lambda: ann.assign(soldier=40))


def test_a_fighter_and_their_foe_each_concern_all_in_the_battle():
    ann, bo, _ = players = apart(party("Ann", "Bo", "Cy"))
    form_clan(ann, bo)
    meet_foe(ann)
    give(bo, at=ann.view.place).join_battle(battle=ann.view.scene.battle.id)
    give(bo, at=STORE)  # So that it is not as a neighbour that Bo is concerned.
    [battle] = world(ann).battles.values()
    assert left_alone(players, lambda: give(ann, health=1)) == ["Cy"]
    assert left_alone(players, lambda: setattr(battle.foe, "health", 1)) == ["Cy"]


def test_leaving_the_board_concerns_the_clan(three):
    ann, bo, _ = three
    form_clan(ann, bo)
    assert "Bo" not in left_alone(three, lambda: give(ann, at=CAVE_EXIT))


def test_a_kingdom_too_small_to_fight_concerns_whoever_might_challenge_it(crowns):
    assert left_alone(crowns, lambda: people(crowns[0], 1)) == []


def test_spending_concerns_whoever_could_host_the_spenders_treaty(crowns):
    ann, bo, cy = crowns
    lean(cy, "neutral")
    agree(ann, lean(bo, "offensive"), gives={"gold": 1000})
    assert left_alone(crowns, lambda: give(ann, house={"gold": 1})) == []


def test_an_army_concerns_the_war_to_which_it_is_lent(crowns):
    ann, bo, cy = crowns
    go_to_war(ann, bo)
    [war] = world(ann).affairs.wars.values()
    war.sides[0].lent[cy.seat] = 20
    assert left_alone(crowns, lambda: people(cy, 100, soldiers=15)) == []


def test_a_kingdoms_day_concerns_the_other_side_of_its_truce(crowns):
    ann, bo, _ = crowns
    go_to_war(ann, bo)
    bo.surrender()
    world(ann).affairs.ended.clear()
    assert left_alone(crowns, lambda: sleep(give(ann, at="1:A2"))) == ["Cy"]


def test_a_connected_bystander_is_shown_what_a_newly_opened_table_shows(three, tmp_path):
    with client_in(tmp_path) as client:
        ann, bo, _ = stored(client, three[0].sitting)
        with bo.live() as live:
            live.receive_json()
            reach = ann.act("flip_to_move")["state"]["scene"]["reach"]
            walked = ann.act("walk", to=reach["south"][0])["state"]["place"]
            live.receive_json()
            carried = bo.view
    with client_in(tmp_path) as bo.client:
        assert carried == bo.view
    assert carried["state"]["figures"][0][2] == walked
