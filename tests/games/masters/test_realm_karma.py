"""Religion, and karma with its causes and effects (M13.8, M14)."""

import pytest

from tests.games.masters.adventure import (
    CAVE_EXIT,
    HIT,
    MEADOW,
    coins,
    fight,
    finish_off,
    foe,
    form_clan,
    give,
    last_flips,
    meet_foe,
    saved,
    sheet,
    step_east,
)
from tests.games.masters.realms import built, calendar, graduate, realm, ruler
from tests.support.sitting import refused

rule = pytest.mark.rule
OFFENSIVE, NEUTRAL, PEACEFUL = -4, 0, 4


def karma(player):
    return sum(sheet(player).karma.values())


def with_a_dwarf(player):
    saved(player).calendar.dwarf_minute = 0
    coins(give(player, at=CAVE_EXIT), "1").seek(creature="dwarf")
    return player


def with_elves(player, *flips):
    saved(player).calendar.elves_turn = 0
    coins(give(player, at=MEADOW), "11", *flips).seek(creature="elves")
    return player


def with_riders(player):
    saved(player).calendar.riders_day = 0
    coins(player, "01").wait(minutes=10)
    return player


@rule("M13.8")
def test_a_religion_keeps_all_that_its_founder_wrote(ann):
    creed = {"name": "The Still Way", "peaceful": True, "goal": "Calm", "commandments": "Listen."}
    creed |= {"focus": 10, "tolerance": 9, "obedience": 1, "worship": 2, "sacrifice": 3}
    creed |= {"intent": "Quiet", "motto": "Carry water", "flaws": ["Haste", "Pride", "Envy"]}
    creed |= {"bird": "Splint it", "bird_why": "It sings", "seeks": "wisdom", "what_for": "Rest"}
    with refused("M13.8", saying="one word"):
        ruler(ann).found_religion(**creed | {"intent": "Be quiet"})
    ann.found_religion(**creed)
    assert realm(ann).religion.dumped() == creed
    with refused("M13.8", saying="has its religion"):
        ann.found_religion(name="Another")


@rule("M14.1")
def test_trading_befriends_once_and_killing_counts_against_it(ann):
    with_a_dwarf(give(ann, pack={"agate": 2, "jade": 1})).swap(barter="sell_agate")
    ann.swap(barter="sell_agate")
    assert sheet(ann).karma == {"Befriended Dwarfs": 5}
    ann.attack()
    finish_off(ann, "00")
    assert karma(ann) == 0

    with_elves(ann, "1").swap(barter="agates_for_jade")
    assert karma(ann) == 5
    ann.attack()
    finish_off(ann, "00")
    assert (karma(ann), len(sheet(ann).karma)) == (0, 4)


@rule("M14.1")
def test_leaving_after_trespass_costs_nothing(ann):
    with_elves(ann, "0").part()
    assert sheet(ann).karma == {}


@rule("M14.1", "M14.3")
def test_every_killing_counts(ann):
    give(ruler(ann), deeds={"traded_with_elves": 2, "killed_elf": 39})
    with_elves(ann, "1").attack()
    finish_off(ann, "00")
    assert sheet(ann).karma == {"Befriended Elves": 5, "Killed 40 Elves": 40 * -5}
    assert realm(ann).stance == "offensive"


@rule("M14.1", "M8.7")
def test_dark_riders_are_3_either_way_once(ann):
    for _ in range(2):
        with_riders(ann).give_knowledge()
    assert karma(ann) == -3 - 2 * 2
    with_riders(ann).defy_riders()
    assert karma(ann) == -3 - 2 * 2 + 3


@rule("M14.1")
@pytest.mark.parametrize(("way", "moved"), [("light", 10), ("dark", -10)])
def test_a_wizard_moves_karma_by_10_either_way_once(ann, way, moved):
    assert "heed_wizard" not in ann.offers
    coins(ann, "1", "1").seek(creature="wizard")
    ann.heed_wizard(way=way)
    assert (karma(ann), "heed_wizard" in ann.offers) == (moved, False)


@rule("M14.2")
@pytest.mark.parametrize(("soldiers", "expected"), [(5, 0), (6, -2), (25, -40)])
def test_each_percent_enlisted_beyond_10_is_minus_1_while_it_holds(ann, soldiers, expected):
    built(ruler(ann, builder=50), "well").assign(farmer=3, soldier=soldiers)
    assert realm(ann).karma == expected
    ann.assign(soldier=0)
    assert realm(ann).karma == 0


@rule("M14.2")
@pytest.mark.parametrize(("peaceful", "faith"), [(True, 2), (False, -2)])
def test_universities_a_religion_and_a_doctor_count_once_each(ann, peaceful, faith):
    built(ruler(ann, builder=20), "well", "military", "sciences")
    graduate(ann, doctor=2).found_religion(name="The Way", peaceful=peaceful)
    assert list(realm(ann).causes.values()) == [4, faith, 10]
    ann.assign(farmer=1, soldier=1)
    assert (realm(ann).karma, karma(ann)) == (faith + 10, faith + 10)


@rule("M14.3")
def test_a_kingdom_is_offensive_below_minus_3_and_peaceful_above_3(ann):
    ruler(ann)
    stances = [realm(give(ann, karma={"Fate": n})).stance for n in (-4, -3, 3, 4)]
    assert stances == ["offensive", "neutral", "neutral", "peaceful"]


@rule("M14.3")
def test_karma_has_no_effect_without_a_kingdom(ann):
    finish_off(meet_foe(give(ann, karma={"Fate": -20})), "10")
    assert (sheet(ann).gold, sheet(ann).stats["charisma"].total) == (20, 10)


@rule("M14.4", "M9.2")
def test_an_offensive_ruler_has_a_fifth_less_charisma_for_their_clan_too(trio):
    ann, bo, _ = trio
    form_clan(give(ruler(ann, karma=OFFENSIVE), charisma=99), give(bo, charisma=20))
    assert sheet(ann).stats["charisma"].total == 79
    assert sheet(bo).attack.total == 6 + (79 + 20) // 25


@rule("M0.5", "M14.4", "M14.6")
@pytest.mark.parametrize(("stance", "longer"), [(OFFENSIVE, 2), (NEUTRAL, 0), (PEACEFUL, -1)])
def test_creatures_come_later_or_sooner(ann, stance, longer):
    coins(ruler(ann, karma=stance), "0").seek(creature="wizard")
    assert calendar(ann)["A wizard can be sought"] == 30 + longer
    saved(ann).calendar.riders_day = 1
    coins(ann, "00", "01").sleep(days=10)
    assert ann.view.scene.day == 2 + 3 + longer


@rule("M14.5", "M14.6", "M4.6")
@pytest.mark.parametrize(("stance", "gold"), [(OFFENSIVE, 40), (NEUTRAL, 50), (PEACEFUL, 30)])
def test_karma_changes_a_monsters_gold_before_the_horseshoe(ann, stance, gold):
    finish_off(meet_foe(give(ruler(ann, karma=stance), pack={"lucky_horseshoe": 1})), "10")
    assert sheet(ann).gold == gold


@rule("M14.6")
@pytest.mark.parametrize(("stance", "attack"), [(NEUTRAL, 7), (PEACEFUL, 5)])
def test_cave_monsters_have_2_less_attack_against_a_peaceful_ruler(ann, stance, attack):
    step_east(give(ruler(ann, karma=stance), at=CAVE_EXIT), "1", "0")
    fight(ann, HIT)
    assert (foe(ann).attack, sheet(ann).health) == (attack, 70 - attack)


@rule("M14.6")
def test_dark_riders_have_3_less_attack_against_a_peaceful_ruler(ann):
    with_riders(ruler(ann, karma=PEACEFUL)).defy_riders()
    fight(ann, HIT)
    assert sheet(ann).health == 70 - (14 - 3)


@rule("M14.6")
def test_dwarfs_ask_less_of_a_peaceful_ruler(ann):
    with_a_dwarf(give(ruler(ann, karma=PEACEFUL), meetings={"dwarf": 5}, pack={"gold": 9500}))
    ann.swap(barter="ruby")
    ann.swap(barter="tier_2_pick")
    assert sheet(ann).pack == {"ruby": 1, "tier_2_pick": 1}


@rule("M14.6")
def test_a_peaceful_ruler_never_trespasses(ann):
    assert with_elves(ruler(ann, karma=PEACEFUL)).view.scene.meeting.stall == "elves"
    assert last_flips(ann)["facts"]["flips"] == 2


@rule("M14.6")
def test_monsters_above_ground_spare_a_peaceful_ruler_nothing(ann):
    fight(meet_foe(ruler(ann, karma=4)), HIT)
    assert sheet(ann).health == 70 - 3


@rule("M14.6", "M8.2")
def test_a_dwarf_is_no_cave_monster(ann):
    with_a_dwarf(ruler(ann, karma=4)).attack()
    fight(ann, HIT)
    assert sheet(ann).health == 70 - 7


@rule("M14.2", "M14.4")
def test_enlisting_alone_can_cost_a_ruler_charisma_and_no_other_stat(ann):
    ruler(give(ann, charisma=50, dexterity=50), builder=86, soldier=14)
    assert [sheet(ann).stats[stat].total for stat in ("charisma", "dexterity")] == [40, 50]
