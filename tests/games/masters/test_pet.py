from datetime import timedelta

import pytest

from tests.games.masters.adventure import HOME, MEADOW, alone, coins, give, party, saved, sheet
from tests.games.masters.adventure import step_east as step
from tests.games.masters.celestial import (
    BY_FOREST,
    FOREST,
    NO_BATTLE,
    ascent,
    at_the_trap,
    avatar,
    cross,
    wishing,
)
from tests.support.sitting import refused


def pet(player):
    return ascent(player).pet


def food(player):
    return sheet(player).pack.get("pet_food", 0)


@pytest.mark.rule("M15.10")
def test_each_turn_where_the_pet_lives_flips_for_a_days_meals(ann):
    step(give(wishing(ann), at=MEADOW), NO_BATTLE)
    step(give(ann, at=BY_FOREST), "0", NO_BATTLE)
    assert food(ann) == 0

    step(give(ann, at=BY_FOREST), "1", NO_BATTLE)

    assert food(ann) == 1


@pytest.mark.rule("M15.8")
def test_food_can_be_had_by_an_agreement_that_the_other_signs(trio):
    ann, bo, cy = trio
    avatar(cy)
    assert list(give(wishing(ann), pack={"gold": 30}).choices("ask_for_food", "hero")) == [bo.seat]
    ann.ask_for_food(hero=bo, days=5, gold=20)
    assert ann.waiting_on == [bo]
    bo.sign_for_food(hero=ann, sign=False)
    assert food(ann) == 0

    ann.ask_for_food(hero=bo, days=5, gold=20)
    bo.sign_for_food(hero=ann)

    assert (food(ann), sheet(ann).gold, sheet(bo).gold) == (5, 10, 20)
    ann.ask_for_food(hero=bo)
    bo.leave()
    assert pet(ann).request is None


@pytest.mark.rule("M15.8")
def test_tracks_hourly_then_ten_crossings_with_food_then_four_rubies(ann):
    give(wishing(ann), at=FOREST)
    with refused("M15.8", saying="tracks"):
        ann.seek_trapper()
    before = saved(ann).calendar.minute
    coins(ann, "0", "0", "1").seek_tracks()
    assert (pet(ann).tracks, saved(ann).calendar.minute - before) == (FOREST, 120)
    assert pet(cross(ann)).crossings == 0

    give(ann, pack={"pet_food": 1, "ruby": 3})
    for _ in range(10):
        with refused("M15.8", saying="First find the trapper"):
            ann.hire_trapper()
        cross(ann)

    with refused("M15.8", saying="lacks Ruby"):
        ann.hire_trapper()
    give(ann, pack={"ruby": 5}).hire_trapper()
    assert sheet(ann).pack["ruby"] == 1
    with refused("M15.9", saying=f"first, at {FOREST[2:]}"):
        ann.catch_pet()


@pytest.mark.rule("M15.9", "M15.11")
@pytest.mark.parametrize(
    ("size", "miss", "catch"),
    [("small", "01", "10"), ("medium", "100", "101"), ("large", "1010", "1011")],
)
def test_the_catch_needs_exact_coins_once_a_day(ann, size, miss, catch):
    coins(at_the_trap(ann, size), miss).catch_pet()
    assert (pet(ann).lives, ascent(ann).avatar, ann.view.scene.day) == ("wild", False, 1)

    coins(ann, miss, catch).catch_pet(days=30)

    assert (pet(ann).lives, ascent(ann).avatar, ann.view.scene.day) == ("tame", True, 3)


@pytest.mark.rule("M15.8", "M15.9", "M0.3")
def test_by_the_wall_clock_the_flips_that_fell_due_are_made_in_order():
    ann, bo = party("Ann", "Bo", clock="real")
    give(wishing(bo), at=FOREST)
    coins(at_the_trap(ann), "00").catch_pet()
    coins(bo, "0").seek_tracks()
    with refused("M15.9", saying="today’s try"):
        ann.catch_pet()

    coins(bo, "0", "1").sitting.wait(timedelta(hours=2))
    assert pet(bo).tracks == FOREST
    bo.go_away()
    ann.go_away()
    ann.sitting.wait(timedelta(days=2))
    coins(ann, "11", "10").come_back()

    assert ascent(ann).avatar


@pytest.mark.rule("M15.10")
def test_a_pet_eats_daily_warns_and_leaves_after_three_days_unfed(ann):
    give(avatar(ann), at=HOME, pack={"pet_food": 2}).sleep(days=30)
    assert (ann.view.scene.day, food(ann)) == (4, 0)
    assert "hungry, and leaves in 3 days" in ann.sight.prompt
    assert ann.view.goals[0].text == "Feed Pip"
    ann.sleep()
    ann.sleep()
    assert pet(ann).lives == "tame"

    ann.sleep()

    assert (pet(ann).lives, ascent(ann).avatar) == ("wild", True)
    with refused("M15.10", saying="Catch it again"):
        ann.give_pet(to="novice")
    coins(give(ann, at=FOREST, pack={"pet_food": 1}), "10").catch_pet()
    assert pet(ann).lives == "tame"


@pytest.mark.rule("M15.8", "M0.7")
def test_the_third_task_can_be_played_by_orders_with_honest_coins():
    ann = give(wishing(alone()), strength=900, vigour=900, health=900, pack={"ruby": 4})

    ann.forage(days=12)
    assert food(ann) == 12
    ann.seek_tracks()
    ann.seek_trapper()
    ann.hire_trapper()
    ann.travel(to=pet(ann).tracks)
    ann.catch_pet(days=30)

    assert ascent(ann).avatar
