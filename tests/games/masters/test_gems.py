"""Each gem in each of its four settings."""

import pytest

from tests.games.masters.adventure import (
    CAVE_MOUTH,
    CRITICAL,
    HIT,
    NORMAL,
    STATS,
    STRONG,
    WEAK_BLOW,
    coins,
    fight,
    finish_off,
    foe,
    form_clan,
    give,
    meet_foe,
    party,
    sheet,
    wounds,
)

SETTINGS = {
    "armour": ("helmet", "wood_helmet"),
    "weapon": ("main_hand", "wood_sword"),
    "silver": ("left_ring", "silver_ring"),
    "gold": ("left_ring", "gold_ring"),
}


def wearing(player, gem, setting):
    slot, item = SETTINGS[setting]
    return give(player, worn={slot: f"{item}+{gem}"})


def duelling(gem, rival_wears):
    """Ann holds the gem in a wood sword, and has the first round against Bo."""
    ann, bo = party("Ann", "Bo")
    wearing(ann, gem, "weapon")
    give(bo, worn=rival_wears).sleep()
    bo.challenge(hero=ann)
    ann.accept(deal=ann.view.deals[0].id)
    return ann, bo


@pytest.mark.rule("M6.1", "M6.3")
@pytest.mark.parametrize(
    ("gem", "setting", "damage"),
    [
        ("diamond", "weapon", 6 + 3 + 5),
        ("diamond", "silver", 6 + 1),
        ("diamond", "gold", 6 + 2),
        ("turquoise", "weapon", 6 + 3 + 2),
    ],
)
def test_gems_that_add_damage(ann, gem, setting, damage):
    fight(meet_foe(wearing(ann, gem, setting)), NORMAL)
    assert wounds(ann) == damage


@pytest.mark.rule("M6.2", "M6.6")
@pytest.mark.parametrize(
    ("gem", "setting", "health"),
    [
        ("topaz", "armour", 73 + 5),
        ("topaz", "silver", 72),
        ("topaz", "gold", 73),
        ("ruby", "armour", 73 + 20),
    ],
)
def test_gems_that_add_health(ann, gem, setting, health):
    wearing(ann, gem, setting).sleep()
    fight(meet_foe(ann), HIT)
    assert sheet(ann).health == health - 3


@pytest.mark.rule("M6.3", "M6.4", "M6.5", "M6.7")
@pytest.mark.parametrize(
    ("gem", "setting", "stat", "bonus"),
    [
        ("turquoise", "armour", "dexterity", 5),
        ("turquoise", "silver", "dexterity", 3),
        ("turquoise", "gold", "dexterity", 4),
        ("jade", "armour", "charisma", 10),
        ("jade", "weapon", "charisma", 25),
        ("jade", "silver", "endurance", 5),
        ("jade", "gold", "endurance", 7),
        ("emerald", "silver", "endurance", 10),
        ("emerald", "gold", "endurance", 20),
        ("light_sapphire", "silver", "intelligence", 50),
        ("light_sapphire", "gold", "intelligence", 100),
    ],
)
def test_gems_that_raise_a_stat(ann, gem, setting, stat, bonus):
    stats = {name: each.total for name, each in sheet(wearing(ann, gem, setting)).stats.items()}
    assert stats == dict.fromkeys(STATS, 10) | {stat: 10 + bonus}


@pytest.mark.rule("M6.1")
def test_a_diamond_in_armour_takes_two_from_each_hit(ann):
    fight(meet_foe(wearing(ann, "diamond", "armour"), STRONG), HIT)
    assert sheet(ann).health == 70 - 5


@pytest.mark.rule("M6.2")
def test_a_topaz_weapon_dodges_each_monsters_first_hit(ann):
    for health in (67, 64):
        fight(meet_foe(wearing(ann, "topaz", "weapon")), HIT)
        fight(ann, HIT)
        assert sheet(ann).health == health
        finish_off(ann, "00")


@pytest.mark.rule("M6.5")
def test_emerald_armour_heals_on_every_second_attack(ann):
    meet_foe(give(wearing(ann, "emerald", "armour"), health=30), STRONG)
    seen = []
    for round_ in (NORMAL, HIT, WEAK_BLOW, NORMAL, CRITICAL):
        fight(ann, round_)
        seen.append(sheet(ann).health)
    assert seen == [30, 23, 25, 25, 27]


@pytest.mark.rule("M6.5")
def test_an_emerald_weapon_poisons_after_each_round_whoever_struck(ann):
    fight(meet_foe(wearing(ann, "emerald", "weapon"), STRONG), NORMAL)
    assert foe(ann).health == (45 - 9) // 2
    fight(ann, HIT)
    assert foe(ann).health == 9


@pytest.mark.rule("M6.5", "M6.6", "M9.2")
def test_emerald_rings_and_ruby_armour_serve_the_group(trio):
    ann, bo, cy = trio
    form_clan(ann, bo)
    wearing(wearing(ann, "emerald", "gold"), "ruby", "armour")
    bo.sleep()
    assert (sheet(bo).health, sheet(bo).stats["endurance"].total) == (90, 30)
    assert (sheet(cy).most_health.total, sheet(cy).stats["endurance"].total) == (70, 10)

    give(ann, at=CAVE_MOUTH).go_through()
    assert (sheet(bo).health, sheet(bo).stats["endurance"].total) == (70, 10)


@pytest.mark.rule("M6.6")
@pytest.mark.parametrize(
    ("flips", "left"),
    [(NORMAL + "110", 45 - 13), (CRITICAL + "000", 45 - 19), (NORMAL + "111", 1), (WEAK_BLOW, 40)],
)
def test_a_ruby_weapon_adds_half_or_leaves_the_foe_at_one(ann, flips, left):
    fight(meet_foe(wearing(ann, "ruby", "weapon"), STRONG), flips)
    assert foe(ann).health == left


@pytest.mark.rule("M6.6")
def test_a_ruby_never_spares_a_foe_that_the_attack_would_kill(ann):
    fight(meet_foe(give(wearing(ann, "ruby", "weapon"), strength=150)), NORMAL, "111", "00")
    assert sheet(ann).kills == 1


@pytest.mark.rule("M6.6")
@pytest.mark.parametrize(("setting", "furthest"), [("silver", "1:C1"), ("gold", "1:D1")])
def test_a_ruby_ring_lengthens_a_move(ann, setting, furthest):
    coins(wearing(ann, "ruby", setting), "00").flip_to_move()
    assert ann.view.scene.reach["east"][-1] == furthest


@pytest.mark.rule("M6.7")
@pytest.mark.parametrize(
    ("helmet", "left"), [("wood_helmet", 32), ("wood_helmet+light_sapphire", 64)]
)
def test_light_sapphire_armour_is_immune_to_poison(helmet, left):
    ann, bo = duelling("emerald", {"helmet": helmet})
    fight(ann, NORMAL)
    assert sheet(bo).health == left


@pytest.mark.rule("M6.7")
@pytest.mark.parametrize(("coin", "most"), [("1", 70), ("0", 80)])
def test_a_light_sapphire_weapon_flips_once_to_shatter_a_shield_for_that_fight(coin, most):
    ann, bo = duelling("light_sapphire", {"off_hand": "large_shield"})
    fight(ann, coin, WEAK_BLOW)
    fight(bo, WEAK_BLOW)
    fight(ann, WEAK_BLOW)
    assert (sheet(bo).health, sheet(bo).most_health.total) == (most - 10, most)
    ann.concede()
    assert sheet(bo).most_health.total == 80


@pytest.mark.rule("M6.8")
@pytest.mark.parametrize(("coin", "taken"), [("1", 3), ("0", 7)])
def test_amethyst_armour_flips_once_to_halve_a_hit(ann, coin, taken):
    give(wearing(ann, "amethyst", "armour"), worn={"leggings": "wood_leggings+amethyst"})
    fight(meet_foe(ann, STRONG), HIT, coin)
    assert (sheet(ann).health, ann.journal[-1]["facts"]["flips"]) == (70 - taken, 3)


@pytest.mark.rule("M6.8")
def test_an_amethyst_weapon_strikes_once_before_the_first_round(ann):
    fight(meet_foe(wearing(ann, "amethyst", "weapon"), STRONG), HIT)
    fight(ann, HIT)
    assert wounds(ann) == 9


@pytest.mark.rule("M6.8")
@pytest.mark.parametrize("setting", ["silver", "gold"])
def test_an_amethyst_ring_does_nothing_short_of_a_time_gate(ann, setting):
    fight(meet_foe(wearing(ann, "amethyst", setting), STRONG), HIT)
    fight(ann, NORMAL)
    assert (sheet(ann).health, wounds(ann)) == (63, 6)


@pytest.mark.rule("M6.8")
def test_a_foe_that_falls_to_the_first_strike_gets_no_round(ann):
    meet_foe(give(wearing(ann, "amethyst", "weapon"), strength=200))
    fight(ann, "11")
    assert (ann.view.scene.battle, sheet(ann).kills, sheet(ann).gold) == (None, 1, 30)


@pytest.mark.rule("M6.7")
@pytest.mark.parametrize("rival_wears", [{}, {"main_hand": "wood_axe", "off_hand": "dagger"}])
def test_a_light_sapphire_makes_no_flip_against_a_rival_with_no_shield(rival_wears):
    ann, bo = duelling("light_sapphire", rival_wears)
    fight(ann, WEAK_BLOW)
    assert ann.journal[-1]["facts"]["flips"] == 2
    assert sheet(bo).health == 70 - 5


@pytest.mark.rule("M6.2", "M6.8", "M8.6")
def test_the_topaz_and_the_amethyst_work_afresh_on_each_rider(ann):
    give(ann, strength=200, worn={"main_hand": "wood_sword+topaz", "off_hand": "dagger+amethyst"})
    coins(give(ann, level=40), "01").sleep(days=3)
    ann.defy_riders()
    for _ in range(2):
        fight(ann, HIT)
        assert (wounds(ann), sheet(ann).health) == (5 + 20 + 3 + 5, 70)
        finish_off(ann, "00")


@pytest.mark.rule("M6.7")
def test_only_a_light_sapphire_flips_to_shatter_a_shield():
    ann, bo = duelling("diamond", {"off_hand": "large_shield"})
    fight(ann, WEAK_BLOW)
    assert (ann.journal[-1]["facts"]["flips"], sheet(bo).most_health.total) == (2, 80)


@pytest.mark.rule("M6.7", "M6.2")
def test_a_shattered_shield_takes_its_gem_with_it():
    ann, bo = duelling("light_sapphire", {"off_hand": "large_shield+topaz"})
    fight(ann, "1", WEAK_BLOW)
    assert sheet(bo).health == 70 - 5


@pytest.mark.rule("M7.3", "M1.12")
def test_no_drain_saves_a_hero_whom_the_round_has_felled(ann):
    meet_foe(give(ann, health=1, pack={"drain_rune_5": 1})).use_rune(rune="drain_rune_5")
    fight(ann, HIT)
    assert ann.view.scene.battle is None


@pytest.mark.rule("M6.4", "M9.2")
def test_a_jade_counts_towards_the_clans_charisma():
    ann, bo = party("Ann", "Bo")
    form_clan(wearing(ann, "jade", "weapon"), give(bo, charisma=15))
    assert sheet(bo).attack.total == 6 + (10 + 25 + 15) // 25


@pytest.mark.rule("M6.7")
@pytest.mark.parametrize(("health", "left"), [(50, 40), (5, 1)])
def test_a_shattered_shield_takes_the_health_that_it_gave_but_not_the_last(health, left):
    ann, bo = duelling("light_sapphire", {"off_hand": "large_shield", "helmet": "wood_helmet"})
    give(bo, health=health)
    fight(ann, "1", HIT)
    assert (sheet(bo).health, sheet(bo).most_health.total) == (left, 70 + 3)
