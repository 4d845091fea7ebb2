import pytest

from tests.games.masters.adventure import (
    AVERAGE,
    CRITICAL,
    HIT,
    MEADOW,
    NORMAL,
    STRONG,
    WEAK,
    WEAK_BLOW,
    alone,
    coins,
    fight,
    finish_off,
    foe,
    give,
    meet_foe,
    might,
    saved,
    sheet,
    wounds,
)
from tests.support.sitting import refused


@pytest.mark.rule("M4.1", "M4.2", "M3.4")
@pytest.mark.parametrize(
    ("at", "flips", "expected"),
    [
        (MEADOW, "00", (3, 20, 5)),
        (MEADOW, "10", (3, 20, 5)),
        (MEADOW, "01", (5, 35, 10)),
        (MEADOW, "11", (7, 45, 15)),
        ("2:C5", "1", (5, 35, 10)),
        ("2:C5", "0", (7, 45, 15)),
    ],
)
def test_flips_give_the_foe(ann, at, flips, expected):
    assert might(meet_foe(ann, flips, at)) == expected


@pytest.mark.rule("M4.3")
@pytest.mark.parametrize(
    ("level", "expected"),
    [(1, (3, 20, 5)), (2, (4, 20, 5)), (7, (6, 25, 5)), (8, (7, 30, 10)), (50, (28, 80, 35))],
)
def test_foes_grow_with_the_hero(ann, level, expected):
    assert might(meet_foe(give(ann, level=level))) == expected


@pytest.mark.rule("M4.4")
@pytest.mark.parametrize(
    ("flips", "dealt", "taken"), [("00", 5, 0), ("10", 9, 0), ("01", 13, 0), ("11", 0, 7)]
)
def test_a_round_is_two_flips(ann, flips, dealt, taken):
    fight(meet_foe(give(ann, worn={"main_hand": "wood_axe"}), STRONG), flips)
    assert (wounds(ann), sheet(ann).health) == (dealt, 70 - taken)
    with refused(saying="Not during a battle"):
        ann.flip_to_move()


@pytest.mark.rule("M4.4")
def test_a_late_tap_does_not_flip_the_next_round(ann):
    occasion = meet_foe(ann, STRONG).offers["fight"].occasion
    ann.fight(occasion=occasion)
    with refused(saying="moment has passed"):
        ann.fight(occasion=occasion)


@pytest.mark.rule("M4.5")
@pytest.mark.parametrize(("flips", "gold"), [("00", 5), ("01", 10), ("10", 20), ("11", 30)])
def test_a_win_gives_experience_and_gold(ann, flips, gold):
    fight(meet_foe(ann), CRITICAL)
    fight(ann, CRITICAL, flips)
    assert (sheet(ann).gold, sheet(ann).experience, ann.view.scene.battle) == (gold, 5, None)


@pytest.mark.rule("M4.6", "M9.3")
def test_gold_is_doubled_for_a_boss_and_again_by_a_horseshoe(ann):
    finish_off(meet_foe(give(ann, kills=25, pack={"lucky_horseshoe": 1}), "1"), "11")
    assert sheet(ann).gold == 30 * 2 * 2


@pytest.mark.rule("M4.6")
@pytest.mark.parametrize(("level", "taken"), [(28, 3), (10, 1)])
def test_damage_is_severed_then_halved_then_warded(ann, level, taken):
    worn = {
        "main_hand": "wood_axe",
        "helmet": "wood_helmet+amethyst",
        "leggings": "wood_leggings+diamond",
    }
    coins(meet_foe(give(ann, level=level, worn=worn), STRONG), "1").use_skill(weapon="axe")
    fight(ann, HIT, "1")
    assert sheet(ann).health == 70 - taken  # 21, 11, 5, 3 and 12, 6, 3, 1


@pytest.mark.rule("M4.6", "M6.1")
def test_diamonds_add_up_but_never_heal(ann):
    give(ann, worn={"helmet": "wood_helmet+diamond", "leggings": "wood_leggings+diamond"})
    fight(meet_foe(ann), HIT)
    assert sheet(ann).health == 70


@pytest.mark.rule("M4.7")
@pytest.mark.parametrize("every", [25, 50])
def test_after_so_many_kills_each_battle_flips_for_the_boss_until_it_comes(every):
    ann = give(alone(boss_every=every), kills=every - 1, level=8, strength=54)
    finish_off(meet_foe(ann), "00")
    finish_off(meet_foe(ann, "0" + WEAK), "00")
    assert might(meet_foe(ann, "1")) == (11 + 4, 75 + 10, 35 + 5)

    finish_off(ann, "01")
    assert sheet(ann).gold == 5 + 5 + 20
    assert foe(meet_foe(ann, STRONG)).breed == "strong"


@pytest.mark.rule("M4.7")
def test_each_further_25_kills_bring_another_boss(ann):
    finish_off(meet_foe(give(ann, kills=25), "1"), "00")
    finish_off(meet_foe(give(ann, kills=49)), "00")
    assert foe(meet_foe(ann, "1")).breed == "boss"


@pytest.mark.rule("M4.3")
@pytest.mark.parametrize(("breed", "expected"), [(AVERAGE, (13, 55, 20)), (STRONG, (15, 65, 25))])
def test_every_breed_grows_alike(ann, breed, expected):
    assert might(meet_foe(give(ann, level=16), breed)) == expected


@pytest.mark.rule("M4.4")
def test_a_weak_blow_is_5_whatever_the_heros_strength(ann):
    fight(meet_foe(give(ann, strength=200, worn={"main_hand": "diamond_axe"}), STRONG), WEAK_BLOW)
    assert wounds(ann) == 5


@pytest.mark.rule("M4.8")
def test_the_next_battle_has_a_new_skill_flip_and_a_whole_foe(ann):
    coins(armed(ann, "wood_axe", 10), "1").use_skill(weapon="axe")
    finish_off(ann, "00")
    coins(meet_foe(ann, STRONG), "0").use_skill(weapon="axe")
    fight(ann, HIT)
    assert sheet(ann).health == 70 - 12


@pytest.mark.rule("M4.7")
def test_a_boss_may_have_triple_a_flipped_foes_health():
    ann = give(alone(boss_health="triple"), kills=25, level=4)
    assert might(meet_foe(ann, "1" + AVERAGE)) == (13, 3 * 40, 35)


def armed(player, weapon, level, **facts):
    return meet_foe(give(player, level=level, worn={"main_hand": weapon}, **facts), STRONG)


@pytest.mark.rule("M4.8", "M4.9", "M4.10")
@pytest.mark.parametrize(
    ("weapon", "level", "rule"),
    [
        ("wood_axe", 10, "M4.8"),
        ("wood_sword", 20, "M4.9"),
        ("wood_spear", 30, "M4.9"),
        ("yew_bow", 45, "M4.10"),
    ],
)
def test_a_skill_needs_its_level_and_is_flipped_once_a_battle(ann, weapon, level, rule):
    style = weapon.split("_")[1]
    with refused(rule, saying=f"level {level}"):
        armed(ann, weapon, level - 1, pack={"stone_arrows": 9}).use_skill(weapon=style)
    with refused("M4.8"):
        give(ann, level=level).use_skill(weapon="axe" if style != "axe" else "sword")
    ann.use_skill(weapon=style)
    with refused("M4.8", saying="one skill flip"):
        ann.use_skill(weapon=style)


@pytest.mark.rule("M4.8")
@pytest.mark.parametrize(("coin", "taken"), [("1", 7), ("0", 13)])
def test_the_axe_halves_the_foes_damage_rounded_up(ann, coin, taken):
    coins(armed(ann, "wood_axe", 12), coin).use_skill(weapon="axe")
    fight(ann, HIT)
    assert sheet(ann).health == 70 - taken


@pytest.mark.rule("M4.8")
def test_the_axe_is_only_for_the_start(ann):
    fight(armed(ann, "wood_axe", 10), WEAK_BLOW)
    with refused("M4.8", saying="start"):
        ann.use_skill(weapon="axe")


@pytest.mark.rule("M4.9")
@pytest.mark.parametrize(
    ("style", "flips", "added"),
    [
        ("sword", "00", 4),
        ("sword", "11", 4),
        ("sword", "10", 0),
        ("spear", "000", 0),
        ("spear", "101", 8),
        ("spear", "111", 12),
    ],
)
def test_sword_and_spear_add_to_the_next_real_attack(ann, style, flips, added):
    coins(armed(ann, f"wood_{style}", 30, dexterity=75), flips).use_skill(weapon=style)
    for round_ in (WEAK_BLOW, CRITICAL, NORMAL):
        fight(ann, round_)
    assert wounds(ann) == 5 + (9 + 4 + added) + 9


@pytest.mark.rule("M4.10")
@pytest.mark.parametrize(("arrows", "shot"), [(10, 3), (2, 2)])
def test_the_bow_shoots_an_extra_arrow_for_each_tails(ann, arrows, shot):
    coins(armed(ann, "yew_bow", 45, pack={"steel_arrows": arrows}), "01010").use_skill(weapon="bow")
    assert (wounds(ann), sheet(ann).pack.get("steel_arrows", 0)) == (shot * 13, arrows - shot)


@pytest.mark.rule("M4.10")
def test_a_volley_needs_arrows_and_stops_when_they_run_out(ann):
    meet_foe(give(ann, level=45, worn={"main_hand": "maple_bow"}))
    with refused("M4.10", saying="no arrows"):
        ann.use_skill(weapon="bow")
    coins(give(ann, pack={"stone_arrows": 2}), "00000").use_skill(weapon="bow")
    assert wounds(ann) == 2 * (5 + 2)


@pytest.mark.rule("M4.10")
def test_a_volley_tells_its_whole_damage(ann):
    meet_foe(give(ann, level=45, worn={"main_hand": "maple_bow"}, pack={"stone_arrows": 9}))
    coins(ann, "00011").use_skill(weapon="bow")
    assert "3 extra arrows for 21" in ann.story


@pytest.mark.rule("M2.3", "M4.10")
@pytest.mark.parametrize("blow", ["a throw", "a volley"])
def test_a_foe_can_fall_before_any_round_is_flipped(ann, blow):
    give(ann, level=45, worn={"main_hand": "yew_bow"}, pack={"knife": 1, "stone_arrows": 5})
    meet_foe(ann).sitting.match.state.battle_of(saved(ann)).foe.health = 1
    if blow == "a throw":
        coins(ann, "00").throw(item="knife")
    else:
        coins(ann, "01111", "00").use_skill(weapon="bow")
    assert (ann.view.scene.battle, sheet(ann).kills) == (None, 1)


@pytest.mark.rule("M4.9")
def test_a_swords_skill_may_come_in_mid_battle(ann):
    meet_foe(give(ann, level=20, dexterity=10, worn={"main_hand": "wood_sword"}))
    fight(ann, WEAK_BLOW)
    coins(ann, "11").use_skill(weapon="sword")
    fight(ann, NORMAL)
    assert wounds(ann) == 5 + (6 + 3) + (10 + 10) // 20
