"""Clanmates in one battle."""

import pytest

from tests.games.masters.adventure import (
    CRITICAL,
    HIT,
    HOME,
    STRONG,
    WEAK_BLOW,
    fight,
    finish_off,
    form_clan,
    give,
    meet_foe,
    might,
    party,
    sheet,
    wounds,
)
from tests.support.sitting import refused


@pytest.mark.rule("M9.3")
def test_clanmates_share_a_fight_in_rotation_and_split_the_gold(trio):
    ann, bo, cy = trio
    form_clan(ann, bo)
    fight(meet_foe(ann), WEAK_BLOW)
    battle = ann.view.scene.battle.id
    for outsider in (bo, give(cy, at="1:D4")):
        with refused("M9.3"):
            outsider.join_battle(battle=battle)
    give(bo, at="1:D4", level=8).join_battle(battle=battle)
    assert might(ann) == (7, 30 - 5, 10)

    with refused("M9.3", saying="Ann’s round"):
        bo.fight()
    fight(ann, HIT)
    assert ann.waiting_on == [bo]
    finish_off(bo, "00")
    assert [(sheet(each).gold, sheet(each).experience) for each in (ann, bo)] == [(2, 10), (3, 10)]


@pytest.mark.rule("M9.3")
def test_a_clanmates_horseshoe_doubles_gold_once(trio):
    ann, bo, cy = trio
    form_clan(ann, give(bo, pack={"lucky_horseshoe": 1}), give(cy, pack={"lucky_horseshoe": 1}))
    finish_off(meet_foe(ann), "10")
    assert sheet(ann).gold == 40


@pytest.fixture
def side_by_side(trio):
    ann, bo, _ = trio
    form_clan(ann, bo)
    meet_foe(ann, STRONG)
    give(bo, at="1:D4").join_battle(battle=ann.view.scene.battle.id)
    return ann, bo


@pytest.mark.rule("M9.3", "M0.6")
def test_a_shared_fight_passes_over_the_absent_and_outlasts_the_fallen(side_by_side):
    ann, bo = side_by_side
    ann.go_away()
    fight(bo, WEAK_BLOW)
    fight(give(bo, health=1), HIT)
    ann.come_back()
    assert (bo.view.place, wounds(ann), "fight" in ann.offers) == (HOME, 5, True)


@pytest.mark.rule("M9.3", "M0.7")
def test_a_hero_who_fights_on_has_their_rounds_flipped_as_they_come(side_by_side):
    ann, bo = side_by_side
    bo.fight_on()
    fight(ann, WEAK_BLOW, CRITICAL)
    assert (wounds(ann), ann.waiting_on) == (5 + 10, [ann])


@pytest.mark.rule("M2.9", "M9.3")
def test_no_tent_is_pitched_once_a_clanmate_has_joined_the_battle(side_by_side):
    for each in side_by_side:
        assert "pitch_tent" not in give(each, pack={"tent": 1}).offers


@pytest.mark.rule("M0.7")
def test_an_order_to_fight_on_is_given_once(side_by_side):
    _, bo = side_by_side
    bo.fight_on()
    assert "fight_on" not in bo.offers


@pytest.mark.rule("M9.3")
def test_odd_gold_goes_to_whoever_struck_last(side_by_side):
    ann, bo = side_by_side
    finish_off(ann, "00")
    assert (sheet(ann).gold, sheet(bo).gold) == (3, 2)


@pytest.mark.rule("M9.3")
def test_only_a_clanmate_joins_a_battle():
    ann, bo, cy, di = party("Ann", "Bo", "Cy", "Di")
    form_clan(ann, bo)
    form_clan(cy, di)
    meet_foe(ann)
    assert "join_battle" not in bo.offers
    assert "join_battle" not in give(cy, at="1:D4").offers


@pytest.mark.rule("M9.3")
def test_a_wounded_foe_is_not_healed_when_a_clanmate_joins(trio):
    ann, bo, _ = trio
    form_clan(ann, bo)
    fight(meet_foe(ann), WEAK_BLOW)
    give(bo, at="1:D4").join_battle(battle=ann.view.scene.battle.id)
    assert might(bo) == (3, 20 - 5, 5)


@pytest.mark.rule("M9.3")
def test_a_shared_foe_is_scaled_to_the_highest_level(trio):
    ann, bo, _ = trio
    form_clan(ann, bo)
    meet_foe(ann)
    give(bo, at="1:D4", level=8).join_battle(battle=ann.view.scene.battle.id)
    assert might(ann) == (3 + 4, 20 + 10, 5 + 5)
