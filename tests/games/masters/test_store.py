import pytest

from tests.games.masters.adventure import (
    BY_ORE,
    CASTLE,
    HOME,
    STORE,
    WEAK_BLOW,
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

METALS = ("wood", "chain", "iron", "steel", "diamond")
BLADES = {
    "wood": (50, 3),
    "stone": (100, 5),
    "iron": (700, 8),
    "steel": (1200, 10),
    "diamond": (2000, 17),
}
ARMOUR = {
    "gauntlets": ((30, 2), (90, 4), (300, 7), (600, 12), (1200, 20)),
    "chest_plate": ((100, 4), (200, 6), (500, 9), (800, 15), (2000, 21)),
    "leggings": ((50, 3), (100, 5), (400, 7), (700, 12), (1500, 20)),
    "helmet": ((50, 3), (100, 5), (400, 7), (700, 12), (1500, 20)),
}


def buy_for(player, item, price):
    """It is refused for one gold less, and takes the whole price."""
    with refused("M2.11"):
        give(player, at=STORE, pack={"gold": price - 1}).buy(item=item)
    give(player, pack={"gold": price}).buy(item=item)
    assert sheet(player).gold == 0


@pytest.mark.rule("M2.1")
@pytest.mark.parametrize("blade", ["axe", "sword", "spear"])
def test_blades(ann, blade):
    for grade, (price, damage) in BLADES.items():
        buy_for(ann, f"{grade}_{blade}", price)
        assert sheet(ann).attack.total == 6 + damage


@pytest.mark.rule("M2.2")
@pytest.mark.parametrize(("bow", "price", "damage"), [("maple", 300, 5), ("yew", 1000, 10)])
@pytest.mark.parametrize(
    ("arrows", "cost", "more"), [("stone", 50, 2), ("steel", 85, 3), ("diamond", 120, 5)]
)
def test_bows_and_arrows(ann, bow, price, damage, arrows, cost, more):
    buy_for(ann, f"{bow}_bow", price)
    buy_for(ann, f"{arrows}_arrows", cost)
    assert sheet(ann).pack == {f"{arrows}_arrows": 50}
    assert sheet(ann).attack.total == 6 + damage + more + 1


@pytest.mark.rule("M2.3")
@pytest.mark.parametrize(
    ("item", "price", "damage"), [("metal_rod", 250, 3), ("dagger", 400, 5), ("hatchet", 600, 7)]
)
def test_small_weapons(ann, item, price, damage):
    buy_for(give(ann, strength=200, worn={"main_hand": "wood_axe"}), item, price)
    assert sheet(ann).attack.total == 5 + 20 + 3 + damage


@pytest.mark.rule("M2.3")
@pytest.mark.parametrize(
    ("item", "price", "damage"), [("rock", 50, 2), ("shuriken", 200, 5), ("knife", 600, 7)]
)
def test_a_throw_needs_no_flip_and_only_the_knife_comes_back(ann, item, price, damage):
    buy_for(ann, item, price)
    meet_foe(ann).throw(item=item)

    assert (wounds(ann), ann.journal[-1]["facts"]["flips"]) == (damage, 0)
    assert sheet(ann).pack == ({"knife": 1} if item == "knife" else {})
    with refused("M2.3", saying="one throw"):
        give(ann, pack={item: 1}).throw(item=item)


@pytest.mark.rule("M2.4")
@pytest.mark.parametrize("piece", ARMOUR)
def test_armour(ann, piece):
    for metal, (price, defence) in zip(METALS, ARMOUR[piece], strict=True):
        buy_for(ann, f"{metal}_{piece}", price)
        assert sheet(ann).most_health.total == 70 + defence


@pytest.mark.rule("M2.5")
def test_shields(ann):
    for size, price, defence in (("small", 100, 4), ("medium", 300, 6), ("large", 1000, 10)):
        buy_for(ann, f"{size}_shield", price)
        assert sheet(ann).most_health.total == 70 + defence


@pytest.mark.rule("M2.6")
@pytest.mark.parametrize(
    ("size", "price", "health"), [("small", 25, 26), ("medium", 50, 51), ("large", 80, 70)]
)
def test_a_potion_heals_what_it_costs_up_to_the_maximum_even_in_battle(ann, size, price, health):
    buy_for(ann, f"{size}_potion", price)
    with refused("M2.6", saying="full health"):
        ann.drink(potion=f"{size}_potion")
    meet_foe(give(ann, health=1)).drink(potion=f"{size}_potion")
    assert (sheet(ann).health, sheet(ann).pack) == (health, {})


@pytest.mark.rule("M2.7")
@pytest.mark.parametrize(
    ("pick", "price", "ore"), [("iron", 500, 1), ("steel", 1000, 2), ("diamond", 1500, 3)]
)
def test_picks(ann, pick, price, ore):
    buy_for(ann, f"{pick}_pick", price)
    coins(give(ann, at=BY_ORE), "0", "1").mine()
    assert sheet(ann).pack["gold_ore"] == ore


@pytest.mark.rule("M2.8", "M1.9")
def test_tools_go_in_the_pack_and_the_workshop_stays_at_the_house(ann):
    carried = {"shovel": 3000, "rope": 100, "cart": 200, "chest": 2000, "tent": 200}
    carried |= {"hammer": 1000, "carving_blade": 400}
    workshop = {"forge": 1000, "ring_mold": 500, "anvil": 2000}
    for item, price in (carried | workshop | {"pack_upgrade": 3000}).items():
        buy_for(ann, item, price)

    assert (set(sheet(ann).pack), set(sheet(ann).house)) == (set(carried), set(workshop))
    assert sheet(ann).pockets["ropes"] == (1, 6)
    with refused("M1.9", saying="once"):
        give(ann, pack={"gold": 3000}).buy(item="pack_upgrade")
    with refused("M2.8"):
        give(ann, at=HOME).fetch(item="forge")


@pytest.mark.rule("M2.9", "M2.10")
def test_a_cart_goes_home_but_neither_it_nor_a_rope_leaves_a_battle(ann):
    step_east(give(ann, at="2:C5", pack={"cart": 1, "rope": 1}), "1", "1")
    for escape in (ann.ride_cart, ann.climb_rope):
        with refused(saying="Not during a battle"):
            escape()
    finish_off(ann, "00")
    ann.ride_cart()
    assert (ann.view.place, sheet(ann).pack) == (HOME, {"rope": 1, "gold": 5})


@pytest.mark.rule("M2.9")
def test_a_tent_replaces_a_battle_that_has_not_begun(ann):
    meet_foe(give(ann, health=30, pack={"tent": 1})).pitch_tent()
    assert (sheet(ann).health, sheet(ann).pack, ann.view.scene.battle) == (50, {}, None)

    fight(meet_foe(give(ann, pack={"tent": 1})), WEAK_BLOW)
    with refused("M2.9"):
        ann.pitch_tent()


@pytest.mark.rule("M2.9")
def test_a_tent_is_no_way_out_of_a_battle_that_was_sought(ann):
    give(ann, at=CASTLE, pack={"tent": 1}).enter_castle()
    coins(ann, "00").open_door()
    with refused("M2.9", saying="came by a flip"):
        ann.pitch_tent()


@pytest.mark.rule("M2.9")
def test_a_tent_heals_no_further_than_full_health_and_earns_nothing(ann):
    meet_foe(give(ann, health=60, pack={"tent": 1})).pitch_tent()
    assert (sheet(ann).health, sheet(ann).experience, sheet(ann).kills) == (70, 0, 0)


@pytest.mark.rule("M2.9", "M2.10")
@pytest.mark.parametrize("move", ["ride_cart", "climb_rope"])
def test_a_cart_or_rope_left_at_the_house_is_no_help(ann, move):
    with refused(saying="You carry no"):
        give(ann, at=BY_ORE, house={"cart": 1, "rope": 1}).act(move)


@pytest.mark.rule("M2.11")
@pytest.mark.parametrize(
    ("tool", "kept"), [("shovel", "pack"), ("hammer", "house"), ("forge", "house")]
)
def test_each_tool_is_bought_once(ann, tool, kept):
    give(ann, at=STORE, pack={"gold": 9000})
    with refused("M2.8", saying="own one already"):
        give(ann, **{kept: {tool: 1}}).buy(item=tool)


@pytest.mark.rule("M2.10")
@pytest.mark.parametrize(("dexterity", "square"), [(50, "D1"), (51, "C1"), (74, "C1"), (75, "B1")])
def test_a_rope_ends_nearer_the_exit_with_more_dexterity(ann, dexterity, square):
    with refused("M2.10"):
        give(ann, dexterity=dexterity, pack={"rope": 1}).climb_rope()
    give(ann, at="2:H8").climb_rope()
    assert (ann.view.place, sheet(ann).pack) == (f"2:{square}", {})


@pytest.mark.rule("M2.11")
def test_buying_needs_a_store_the_gold_and_the_room(ann):
    with refused("M2.11", saying="store square"):
        give(ann, pack={"gold": 450}).buy(item="rope")
    with refused("M2.11", saying="costs 700 gold, and you carry 450"):
        give(ann, at=STORE).buy(item="iron_axe")
    with refused("M2.11", saying="costs 475"):
        ann.buy(item="small_potion", count=19)
    with refused("M1.9", saying="no room"):
        ann.buy(item="rope", count=4)
    with refused("M2.11"):
        ann.buy(item="jade")


@pytest.mark.rule("M2.11")
def test_new_gear_is_put_on_and_the_old_is_sent_home(ann):
    old = {"main_hand": "wood_axe", "helmet": "wood_helmet"}
    give(ann, at=STORE, worn=old, pack={"gold": 1200, "iron_pick": 1})
    for item in ("stone_sword", "chain_helmet", "steel_pick"):
        ann.buy(item=item)

    assert sheet(ann).worn == {"main_hand": "stone_sword", "helmet": "chain_helmet"}
    assert sheet(ann).pack == {"steel_pick": 1}
    assert set(sheet(ann).house) == {"wood_axe", "wood_helmet", "iron_pick"}


@pytest.mark.rule("M1.9", "M2.2")
def test_arrows_that_do_not_fit_are_left_behind_with_a_notice(ann):
    give(ann, at=STORE, pack={"gold": 200, "stone_arrows": 10}).buy(item="steel_arrows")
    assert sheet(ann).pack["steel_arrows"] == 40
    assert "leaves Steel arrows × 10 behind" in ann.story


def test_the_counter_shows_what_each_ware_would_change(ann):
    give(ann, at=STORE, worn={"main_hand": "stone_axe+diamond", "off_hand": "small_shield"})
    changes = ann.view.store
    assert changes["iron_sword"] == {"attack": 8 - 5 - 5}
    assert changes["large_shield"] == {"health": 10 - 4}
    assert changes["yew_bow"] == {"attack": -10, "health": -4}
    assert changes["small_shield"] == {}


@pytest.mark.rule("M2.3", "M1.7")
def test_a_rock_can_be_thrown_from_the_hand(ann):
    meet_foe(give(ann, worn={"main_hand": "rock"})).throw(item="rock")
    assert (wounds(ann), saved(ann).worn, saved(ann).pack) == (2, {}, {})


@pytest.mark.rule("M2.11")
def test_only_potions_and_supplies_are_bought_by_the_handful(ann):
    give(ann, at=STORE, pack={"gold": 1000})
    with refused(field="count"):
        ann.buy(item="wood_sword", count=2)
    with refused("M1.9"):
        ann.buy(item="rope", count=4)
    ann.buy(item="rope", count=3)
    ann.buy(item="small_potion", count=2)
    assert saved(ann).pack == {"gold": 1000 - 300 - 50, "rope": 3, "small_potion": 2}


@pytest.mark.rule("M2.9")
def test_a_cart_is_not_wasted_at_home(ann):
    assert "ride_cart" not in give(ann, pack={"cart": 1}).offers


@pytest.mark.rule("M2.9", "M2.10", "M2.6")
def test_nothing_is_used_that_is_not_carried(ann):
    give(ann, at="2:D2", health=10)
    assert not {"ride_cart", "climb_rope", "drink", "teleport", "use_rune"} & set(ann.offers)
    assert not {"pitch_tent", "throw"} & set(meet_foe(ann).offers)


@pytest.mark.rule("M2.3", "M2.11")
def test_a_weapon_for_throwing_is_not_taken_in_hand_on_buying(ann):
    give(ann, at=STORE, pack={"gold": 600}).buy(item="knife")
    assert (saved(ann).worn, saved(ann).pack) == ({}, {"knife": 1})


@pytest.mark.rule("M1.7", "M2.11")
def test_a_small_weapon_bought_with_empty_hands_is_the_only_one_held(ann):
    give(ann, at=STORE, pack={"gold": 400}).buy(item="dagger")
    assert saved(ann).worn == {"main_hand": "dagger"}


@pytest.mark.rule("M1.9", "M2.11")
def test_an_old_weapon_goes_home_only_if_it_no_longer_fits(ann):
    give(ann, at=STORE, big_pack=True, worn={"main_hand": "wood_axe"}, pack={"gold": 100})
    ann.buy(item="stone_axe")
    assert (saved(ann).pack, saved(ann).house) == ({"wood_axe": 1}, {})


@pytest.mark.rule("M1.7", "M2.11")
def test_a_new_small_weapon_sends_home_the_old_one_and_not_the_main_one(ann):
    worn = {"main_hand": "wood_axe", "off_hand": "dagger"}
    give(ann, at=STORE, strength=200, worn=worn, pack={"gold": 400}).buy(item="metal_rod")
    assert saved(ann).worn == {"main_hand": "wood_axe", "off_hand": "metal_rod"}
    assert saved(ann).house == {"dagger": 1}


@pytest.mark.rule("M1.7", "M2.11")
def test_a_shield_that_an_archer_buys_goes_in_the_pack(ann):
    give(ann, at=STORE, worn={"main_hand": "maple_bow"}, pack={"gold": 100})
    ann.buy(item="small_shield")
    assert (saved(ann).worn, saved(ann).pack) == ({"main_hand": "maple_bow"}, {"small_shield": 1})


@pytest.mark.rule("M2.9")
def test_a_potion_or_a_rune_leaves_the_tent_open_but_a_skill_does_not(ann):
    kit = {"tent": 1, "small_potion": 1, "attack_rune_10": 1}
    meet_foe(give(ann, level=10, health=30, pack=kit, worn={"main_hand": "wood_axe"}))
    ann.drink(potion="small_potion")
    ann.use_rune(rune="attack_rune_10")
    assert "pitch_tent" in ann.offers
    coins(ann, "0").use_skill(weapon="axe")
    assert "pitch_tent" not in ann.offers
