import pytest

from tests.games.masters.adventure import (
    BY_ORE,
    CAVE_MOUTH,
    HIT,
    HOME,
    MEADOW,
    NORMAL,
    STRONG,
    WEAK_BLOW,
    alone,
    coins,
    fight,
    finish_off,
    give,
    meet_foe,
    saved,
    sheet,
    step_east,
    wounds,
)
from tests.support.sitting import refused

WORKSHOP = {"forge": 1, "ring_mold": 1, "anvil": 1, "hammer": 1}
CARVER = {"charisma": 50, "intelligence": 50}


@pytest.mark.rule("M5.1")
def test_mining_needs_a_pick_an_ore_spot_alongside_and_two_turns(ann):
    with refused("M5.1", saying="pick"):
        give(ann, at=BY_ORE).mine()
    with refused("M5.1", saying="Diagonals"):
        give(ann, at="2:D1", pack={"iron_pick": 1}).mine()
    give(ann, at=BY_ORE).mine()

    step_east(give(ann, at="2:D1"), "00")
    with refused("M5.1", saying="second turn"):
        ann.mine()
    step_east(give(ann, at="2:D1"), "00")
    ann.mine()


@pytest.mark.rule("M5.2", "M5.3")
@pytest.mark.parametrize(
    ("flips", "tier_1", "tier_2"),
    [
        ("01", "gold_ore", "gold_ore"),
        ("00", "silver_ore", "silver_ore"),
        ("100", "diamond", "emerald"),
        ("110", "topaz", "ruby"),
        ("101", "turquoise", "light_sapphire"),
        ("111", "jade", "amethyst"),
    ],
)
def test_what_a_pick_finds(flips, tier_1, tier_2):
    for pick, found in (("iron_pick", tier_1), ("tier_2_pick", tier_2)):
        ann = give(alone(), at=BY_ORE, pack={pick: 1})
        coins(ann, flips).mine()
        assert sheet(ann).pack == {pick: 1, found: 1}


@pytest.mark.rule("M1.9")
def test_ore_that_does_not_fit_is_left_behind_with_a_notice(ann):
    coins(give(ann, at=BY_ORE, pack={"diamond_pick": 1, "gold_ore": 4}), "01").mine()
    assert sheet(ann).pack["gold_ore"] == 5
    assert "leaves Gold ore × 2 behind" in ann.story


@pytest.mark.rule("M5.4")
def test_ore_becomes_a_bar_and_a_bar_and_a_gem_a_ring(ann):
    give(ann, intelligence=50, pack={"silver_ore": 1}, house={"forge": 1, "jade": 2})
    assert ann.view.bench.recipes["silver_ring+jade"] == ["Ring mold", "Silver bar"]
    ann.craft(item="silver_bar")
    with refused("M5.4", saying="Ring mold"):
        ann.craft(item="silver_ring+jade")
    with refused("M5.4", saying="at your house"):
        give(ann, at=MEADOW, house={"ring_mold": 1}).craft(item="silver_ring+jade")
    give(ann, at=HOME).craft(item="silver_ring+jade")
    assert (sheet(ann).pack, sheet(ann).house["jade"]) == ({"silver_ring+jade": 1}, 1)


@pytest.mark.rule("M5.4")
def test_an_anvil_and_a_hammer_set_one_gem_in_an_item(ann):
    give(ann, intelligence=100, worn={"main_hand": "wood_axe"}, house={"anvil": 1, "jade": 2})
    with refused("M5.4", saying="Hammer"):
        ann.craft(item="wood_axe+jade")
    give(ann, pack={"hammer": 1}).craft(item="wood_axe+jade")
    assert sheet(ann).worn == {"main_hand": "wood_axe+jade"}
    for again in ("wood_axe+jade", "wood_axe+jade+jade"):
        with refused("M5.4"):
            ann.craft(item=again)


@pytest.mark.rule("M5.5", "M5.6")
@pytest.mark.parametrize(
    ("base", "item", "intelligence", "dexterity"),
    [
        ("silver_bar", "silver_ring+jade", 50, 0),
        ("gold_bar", "gold_ring+jade", 65, 0),
        ("wood_helmet", "wood_helmet+jade", 80, 0),
        ("dagger", "dagger+jade", 100, 0),
        ("silver_bar", "silver_ring+ruby", 150, 100),
        ("gold_bar", "gold_ring+ruby", 165, 100),
        ("small_shield", "small_shield+ruby", 250, 200),
        ("yew_bow", "yew_bow+ruby", 300, 300),
    ],
)
def test_each_craft_needs_its_skill(ann, base, item, intelligence, dexterity):
    give(ann, house=WORKSHOP, pack={base: 1, item.split("+")[1]: 1})
    with refused("M5.6" if dexterity else "M5.5", saying=f"Intelligence {intelligence}"):
        give(ann, intelligence=intelligence - 1, dexterity=dexterity).craft(item=item)
    if dexterity:
        with refused("M5.6", saying=f"Dexterity {dexterity}"):
            give(ann, intelligence=intelligence, dexterity=dexterity - 1).craft(item=item)
    give(ann, intelligence=intelligence, dexterity=dexterity).craft(item=item)
    assert sheet(ann).pack == {item: 1}


@pytest.mark.rule("M0.2")
def test_a_requirement_counts_bonuses_from_gear(ann):
    give(ann, worn={"left_ring": "silver_ring+light_sapphire"}, house=WORKSHOP)
    give(ann, pack={"silver_bar": 1, "jade": 1}).craft(item="silver_ring+jade")
    assert "silver_ring+jade" in sheet(ann).pack


@pytest.mark.rule("M7.1")
def test_carving_needs_skill_a_blade_wood_and_up_to_ten_agates(ann):
    with refused("M7.1", saying="blade"):
        give(ann, pack={"agate": 12}).carve(agates=1)
    with refused("M7.1", saying="Petrified wood, Charisma 50 (you have 49) and Intelligence 50"):
        give(ann, charisma=49, intelligence=49, pack={"carving_blade": 1}).carve(agates=1)
    for agates in (0, 11):
        with refused("M7.1", field="agates"):
            give(ann, **CARVER, pack={"petrified_wood": 1}).carve(agates=agates)


@pytest.mark.rule("M7.1", "M7.2", "M7.3")
@pytest.mark.parametrize(
    ("flips", "rune"),
    [
        ("000", "health"),
        ("010", "charisma"),
        ("001", "dexterity"),
        ("011", None),
        ("100", "attack"),
        ("110", "drain"),
        ("101", "teleport"),
        ("111", None),
    ],
)
def test_three_flips_choose_the_rune_and_the_makings_are_always_spent(ann, flips, rune):
    give(ann, **CARVER, pack={"carving_blade": 1, "petrified_wood": 1, "agate": 7})
    coins(ann, flips).carve(agates=7)
    assert sheet(ann).pack == {"carving_blade": 1} | ({f"{rune}_rune_7": 1} if rune else {})


def pace(player):
    step_east(give(player, at=MEADOW), "00")


@pytest.mark.rule("M7.2", "M7.4")
@pytest.mark.parametrize("stat", ["charisma", "dexterity"])
def test_an_aura_raises_a_stat_for_five_turns(ann, stat):
    pace(give(ann, pack={f"{stat}_rune_7": 1}))
    ann.use_rune(rune=f"{stat}_rune_7")
    seen = []
    for _ in range(6):
        pace(ann)
        seen.append(sheet(ann).stats[stat].total)
    assert seen == [17, 17, 17, 17, 17, 10]
    with refused("M7.4"):
        ann.use_rune(rune=f"{stat}_rune_7")


@pytest.mark.rule("M7.2")
def test_the_health_aura_heals_on_each_of_five_turns(ann):
    give(ann, health=10, pack={"health_rune_4": 1}).use_rune(rune="health_rune_4")
    for _ in range(7):
        pace(ann)
    assert sheet(ann).health == 10 + 5 * 4


@pytest.mark.rule("M7.3", "M7.4")
def test_an_attack_rune_lasts_one_battle(ann):
    with refused("M7.3"):
        give(ann, pack={"attack_rune_8": 2}).use_rune(rune="attack_rune_8")
    meet_foe(ann, STRONG).use_rune(rune="attack_rune_8")
    with refused("M7.4", saying="already"):
        ann.use_rune(rune="attack_rune_8")
    fight(ann, NORMAL)
    fight(ann, NORMAL)
    assert wounds(ann) == 2 * (6 + 8)
    finish_off(ann, "00")
    assert sheet(meet_foe(ann)).attack.total == 6


@pytest.mark.rule("M7.3")
def test_a_drain_rune_moves_health_each_round(ann):
    meet_foe(give(ann, health=30, pack={"drain_rune_10": 1}), STRONG).use_rune(rune="drain_rune_10")
    fight(ann, HIT)
    fight(ann, WEAK_BLOW)
    assert (wounds(ann), sheet(ann).health) == (10 + 5 + 10, 30 - 7 + 20)


@pytest.mark.rule("M7.3")
@pytest.mark.parametrize(("to", "place"), [("house", HOME), ("cave", CAVE_MOUTH)])
def test_a_teleport_rune_leaves_even_a_battle(ann, to, place):
    meet_foe(give(ann, pack={"teleport_rune_1": 1}), "0", at="2:C5").teleport(to=to)
    assert (ann.view.place, ann.view.scene.battle, sheet(ann).pack) == (place, None, {})


@pytest.mark.rule("M7.3")
def test_a_drain_moves_no_more_health_than_the_foe_has_left(ann):
    meet_foe(give(ann, health=30, pack={"drain_rune_10": 1})).use_rune(rune="drain_rune_10")
    fight(ann, NORMAL)
    fight(ann, HIT, "00")
    assert (ann.view.scene.battle, sheet(ann).health) == (None, 30 + 10 - 3 + 4)


@pytest.mark.rule("M7.3", "M7.4")
def test_an_attack_rune_and_a_drain_work_together_and_end_with_the_battle(ann):
    meet_foe(give(ann, pack={"attack_rune_2": 1, "drain_rune_3": 1}), STRONG)
    ann.use_rune(rune="attack_rune_2")
    ann.use_rune(rune="drain_rune_3")
    fight(ann, NORMAL)
    assert (wounds(ann), sheet(ann).health, sheet(ann).pack) == (6 + 2 + 3, 70, {})
    finish_off(ann, "00")
    fight(meet_foe(ann), NORMAL)
    assert wounds(ann) == 6


@pytest.mark.rule("M7.4")
def test_a_new_aura_replaces_one_of_its_kind(ann):
    give(ann, pack={"charisma_rune_7": 1, "charisma_rune_2": 1, "dexterity_rune_1": 1})
    for rune in ("charisma_rune_7", "dexterity_rune_1", "charisma_rune_2"):
        ann.use_rune(rune=rune)
    assert [sheet(ann).stats[stat].total for stat in ("charisma", "dexterity")] == [12, 11]


@pytest.mark.rule("M7.3")
def test_above_ground_a_teleport_finds_the_nearest_cave(ann):
    give(ann, pack={"teleport_rune_1": 1}).teleport(to="cave")
    assert (ann.view.place, ann.view.scene.turn) == (CAVE_MOUTH, 0)


@pytest.mark.rule("M7.3")
def test_of_two_caves_on_a_board_a_teleport_finds_the_nearer(ann):
    ann.draw_board(name="Hills", edge="apart", drawing="\n".join(["C......C", *["." * 8] * 7]))
    give(ann, at="3:F1", pack={"teleport_rune_1": 1}).teleport(to="cave")
    assert ann.view.place == "3:H1"


@pytest.mark.rule("M7.1")
def test_a_carving_takes_one_wood_and_no_more_agates_than_there_are(ann):
    give(ann, charisma=50, intelligence=50)
    give(ann, pack={"carving_blade": 1, "agate": 3, "petrified_wood": 2})
    with refused(field="agates"):
        ann.carve(agates=4)
    coins(ann, "111").carve(agates=3)
    assert sheet(ann).pack == {"carving_blade": 1, "petrified_wood": 1}


@pytest.mark.rule("M7.2")
def test_only_the_health_aura_heals(ann):
    give(ann, at="1:C4", health=50, pack={"charisma_rune_5": 1}).use_rune(rune="charisma_rune_5")
    step_east(ann, "0", "1")
    assert sheet(ann).health == 50


@pytest.mark.rule("M5.4")
def test_setting_a_gem_in_what_is_worn_leaves_a_spare_alone(ann):
    give(ann, intelligence=80, worn={"helmet": "wood_helmet"})
    give(ann, house={"anvil": 1, "hammer": 1, "jade": 1, "wood_helmet": 1})
    ann.craft(item="wood_helmet+jade")
    assert (saved(ann).worn["helmet"], saved(ann).house["wood_helmet"]) == ("wood_helmet+jade", 1)


@pytest.mark.rule("M7.3")
def test_a_teleport_uses_up_the_weakest_rune(ann):
    give(ann, at="1:C4", pack={"teleport_rune_9": 1, "teleport_rune_1": 1}).teleport(to="house")
    assert sheet(ann).pack == {"teleport_rune_9": 1}
