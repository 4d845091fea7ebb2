import pytest

from tests.games.masters.adventure import (
    BY_ORE,
    CAVE_MOUTH,
    HIT,
    HOME,
    MEADOW,
    coins,
    fight,
    finish_off,
    give,
    might,
    sheet,
    step_east,
)
from tests.support.sitting import refused

TIER_2 = {"emerald": 1, "ruby": 1, "light_sapphire": 1, "amethyst": 1}


def with_dwarf(player, meeting=1):
    give(player, at=BY_ORE, meetings={"dwarf": meeting - 1}).wait(minutes=30)
    coins(player, "1").seek(creature="dwarf")
    return player


def with_elves(player, welcome="1"):
    coins(give(player, at=MEADOW, turns=10), "11", welcome).seek(creature="elves")
    return player


def with_wizard(player, master):
    coins(give(player, at=MEADOW), "1", {"heart": "1", "mind": "0"}[master]).seek(creature="wizard")
    return player


def with_riders(player):
    coins(player, "01").sleep(days=3)
    return player


@pytest.mark.rule("M8.1")
def test_each_half_hour_in_a_cave_heads_is_a_dwarf_and_tails_a_strong_foe(ann):
    with refused("M8.1", saying="in a cave"):
        ann.seek(creature="dwarf")
    give(ann, at=CAVE_MOUTH).go_through()
    ann.wait(minutes=20)
    with refused("M8.1", saying="10 minutes"):
        ann.seek(creature="dwarf")
    ann.wait(minutes=10)
    coins(ann, "1").seek(creature="dwarf")
    assert ann.view.scene.meeting.creature == "dwarf"
    ann.part()
    with refused("M8.1", saying="30 minutes"):
        ann.seek(creature="dwarf")
    ann.wait(minutes=30)
    coins(ann, "0").seek(creature="dwarf")
    assert might(ann) == (7, 45, 15)


@pytest.mark.rule("M8.2")
def test_dwarfs_buy_agates_and_wood_and_sell_tier_1_gems(ann):
    with_dwarf(give(ann, pack={"agate": 15, "petrified_wood": 6}))
    ann.swap(barter="sell_agate", times=15)
    ann.swap(barter="sell_petrified_wood", times=6)
    ann.swap(barter="topaz", times=2)
    assert sheet(ann).pack == {"gold": 10, "topaz": 2}
    with refused("M8.2"):
        ann.swap(barter="jade")
    with refused("M1.9"):
        give(ann, pack={"gold": 900}).swap(barter="jade", times=7)


@pytest.mark.rule("M8.2")
def test_after_the_fifth_meeting_dwarfs_sell_tier_2(ann):
    with_dwarf(give(ann, pack={"gold": 12_000, "iron_pick": 1}), meeting=5)
    for ware in ("ruby", "tier_2_pick"):
        with refused("M8.2", saying="from meeting 6"):
            ann.swap(barter=ware)
    ann.part()
    with_dwarf(ann, meeting=6).swap(barter="ruby")
    ann.swap(barter="tier_2_pick")
    assert (sheet(ann).pack, sheet(ann).house) == ({"ruby": 1, "tier_2_pick": 1}, {"iron_pick": 1})


@pytest.mark.rule("M8.2")
def test_an_attacked_dwarf_is_a_strong_foe(ann):
    with_dwarf(ann).attack()
    assert might(ann) == (7, 45, 15)


@pytest.mark.rule("M8.3")
def test_elves_are_sought_above_ground_every_ten_turns(ann):
    with refused("M8.3", saying="1 turn"):
        give(ann, turns=9).seek(creature="elves")
    with refused("M8.3", saying="above ground"):
        give(ann, turns=10, at=BY_ORE).seek(creature="elves")
    coins(give(ann, at=MEADOW), "10").seek(creature="elves")
    assert ann.view.scene.meeting is None
    with refused("M8.3", saying="10 turns"):
        ann.seek(creature="elves")


@pytest.mark.rule("M8.3", "M8.4")
def test_trespass_costs_a_fifth_of_current_health_and_all_trade(ann):
    with_elves(give(ann, health=54, pack={"jade": 1}), welcome="0")
    assert sheet(ann).health == 44
    with refused("M8.5"):
        ann.swap(barter="agates_for_jade")
    ann.part()
    assert "flip_to_move" in ann.offers


@pytest.mark.rule("M8.4")
def test_an_elf_is_stronger_and_yields_fifty_gold_and_a_gem(ann):
    with_elves(give(ann, level=4)).attack()
    assert might(ann) == (9 + 5, 50 * 2, 15)
    finish_off(ann, "01")
    assert sheet(ann).pack == {"gold": 50, "turquoise": 1}


@pytest.mark.rule("M8.5")
def test_what_welcoming_elves_give(ann):
    with_elves(give(ann, pack={"jade": 2, "ruby": 2, "emerald": 1, "enchanted_iron": 1}))
    ann.swap(barter="agates_for_jade")
    with refused("M8.5", saying="once a meeting"):
        ann.swap(barter="agates_for_jade")
    ann.swap(barter="stone_for_ruby_and_ruby")
    ann.swap(barter="lucky_horseshoe")
    gifts = {"agate": 10, "petrified_wood": 10, "sacred_stone": 1, "lucky_horseshoe": 1}
    assert sheet(ann).pack == {"jade": 1, **gifts}


@pytest.mark.rule("M8.6")
def test_every_three_days_tails_then_heads_brings_riders(ann):
    coins(ann, "10", "11", "00", "01").sleep(days=30)
    assert (ann.view.scene.day, ann.view.scene.meeting.creature) == (13, "riders")
    with refused():
        ann.part()


@pytest.mark.rule("M8.6")
def test_both_riders_are_fought_without_rest_and_each_rewards(ann):
    with_riders(ann).defy_riders()
    fight(ann, HIT)
    finish_off(ann, "11")
    assert (might(ann), sheet(ann).health) == ((14, 22, 15), 56)
    finish_off(ann, "10")
    assert (sheet(ann).gold, sheet(ann).experience, ann.view.scene.battle) == (50, 30, None)


@pytest.mark.rule("M8.7")
def test_knowledge_earns_half_a_stone_for_two_karma(ann):
    with_riders(ann).give_knowledge()
    with_riders(ann).give_knowledge()
    assert (sheet(ann).pack, sum(sheet(ann).karma.values())) == ({"blood_stone_half": 2}, -7)


@pytest.mark.rule("M8.8")
def test_five_crossings_and_heads_find_the_hideout_and_ten_kills_buy_a_month(ann):
    def cross(*flips):
        step_east(give(ann, at="1:G5", edges={"x": 0}), "00", *flips)

    cross()
    ann.track_riders()
    for _ in range(4):
        cross()
        assert ann.journal[-1]["facts"]["flips"] == 2
    cross("0")
    cross("1")
    ann.storm_hideout()
    for _ in range(10):
        finish_off(ann, "00")

    give(ann, at=HOME).sleep(days=29)
    assert ann.journal[-1]["facts"]["flips"] == 0
    coins(ann, "01").sleep()
    assert ann.view.scene.meeting.creature == "riders"


@pytest.mark.rule("M8.9")
def test_a_wizard_sends_the_hero_to_bed_that_morning_once_a_month(ann):
    ann.sleep()
    step_east(ann, "00")
    with_wizard(ann, "heart")
    assert "Master of Heart" in ann.sight.prompt
    ann.part()

    scene = ann.view.scene
    assert (ann.view.place, scene.day, scene.time, sheet(ann).gold) == (HOME, 2, "8:00", 10)
    with refused("M8.9", saying="30 days"):
        ann.seek(creature="wizard")


@pytest.mark.rule("M8.9", "M8.10")
@pytest.mark.parametrize(
    ("master", "price", "gift", "art", "other"),
    [
        ("heart", TIER_2, "book_and_staff", "Magic", "pipe_and_box"),
        ("mind", {"light_sapphire": 4}, "pipe_and_box", "Alchemy", "book_and_staff"),
    ],
)
def test_a_wizards_gift_can_be_paid_from_the_house(ann, master, price, gift, art, other):
    with refused("M8.10", saying="still need"):
        with_wizard(ann, master).swap(barter=gift)
    with refused():
        give(ann, house=price).swap(barter=other)
    ann.swap(barter=gift)
    assert (sheet(ann).pack, sheet(ann).house, sheet(ann).arts) == ({gift: 1}, {}, [art])


@pytest.mark.rule("M8.9", "M8.10")
def test_from_the_third_meeting_with_either_wizard_enchanted_iron_is_sold(ann):
    give(ann, pack={"gold": 2000}, house={"gold": 3000})
    for master in ("heart", "mind"):
        with refused("M8.10"):
            with_wizard(ann, master).swap(barter="enchanted_iron")
        ann.part()
        coins(ann, "00" * 10).sleep(days=30)
    with_wizard(ann, "heart").swap(barter="enchanted_iron")
    assert (sheet(ann).pack, sheet(ann).house) == ({"enchanted_iron": 1}, {})


@pytest.mark.rule("M8.2")
def test_one_tier_2_pick_is_bought_at_a_time(ann):
    with_dwarf(give(ann, pack={"gold": 20_000}), meeting=6)
    with refused(field="times"):
        ann.swap(barter="tier_2_pick", times=2)


@pytest.mark.rule("M8.8")
def test_a_hunt_for_the_hideout_is_not_begun_twice(ann):
    ann.track_riders()
    assert "track_riders" not in ann.offers


@pytest.mark.rule("M8.6", "M0.7")
def test_a_standing_answer_to_fight_takes_on_both_riders(ann):
    ann.set_habits(riders="fight")
    assert with_riders(ann).view.scene.battle.to_come == 1


@pytest.mark.rule("M8.1")
def test_a_rope_does_not_start_the_half_hour_again(ann):
    give(ann, at=CAVE_MOUTH, pack={"rope": 1}).go_through()
    ann.wait(minutes=30)
    ann.climb_rope()
    coins(ann, "1").seek(creature="dwarf")


@pytest.mark.rule("M8.5")
def test_what_elves_give_once_is_not_taken_twice_over(ann):
    with_elves(give(ann, pack={"jade": 2}))
    with refused("M8.5", saying="once a meeting"):
        ann.swap(barter="agates_for_jade", times=2)


@pytest.mark.rule("M8.8")
def test_after_tails_the_hideout_takes_one_more_crossing(ann):
    ann.track_riders()
    coins(give(ann, crossings=5), "0").wait(minutes=10)
    coins(ann, "1").wait(minutes=10)
    assert ann.view.scene.meeting is None
    give(ann, crossings=6).wait(minutes=10)
    assert "storm_hideout" in ann.offers
