"""Advice and the store count everything that a choice changes."""

import html
import re
from random import Random

import pytest

from kingdoms.games.masters.lore.goods import ARMOUR, GOODS, WARES, Kind
from kingdoms.games.masters.lore.road import CHAPTER_OF
from tests.games.masters import celestial, realms
from tests.games.masters.adventure import (
    CASTLE,
    HIT,
    HOME,
    MEADOW,
    STATS,
    STORE,
    STRONG,
    alone,
    coins,
    fight,
    form_clan,
    give,
    lead,
    meet_foe,
    party,
    saved,
    sheet,
    step_east,
)
from tests.games.masters.pages import page_of
from tests.games.masters.warring import grow_old, reign

PIECES = ("helmet", "leggings", "gauntlets", "chest_plate")
JEWELLED = {piece: f"chain_{piece}+diamond" for piece in PIECES} | {
    "off_hand": "small_shield+diamond",
    "main_hand": "diamond_axe",
}


def goal(player, beginning):
    return next(each for each in player.view.goals if each.text.startswith(beginning))


@pytest.mark.rule("M6.1")
def test_gear_that_holds_a_gem_is_not_advised_away_and_the_store_says_what_would_go(ann):
    give(ann, level=12, worn=JEWELLED, pack={"gold": 9000}, at=STORE)
    assert [each.text for each in ann.view.goals if each.picture in WARES] == []
    assert ann.view.store["diamond_helmet"] == {"health": 20 - 5, "ward": -2}
    assert "2 more damage taken from each hit" in page_of(ann)


@pytest.mark.rule("M6.2")
def test_a_ware_that_gains_nothing_says_so_and_is_not_sold_on_one_tap(ann):
    give(ann, at=STORE, pack={"gold": 2000}, worn={"helmet": "iron_helmet+topaz"})
    give(ann, worn={"main_hand": "wood_axe"})
    assert (ann.view.store["steel_helmet"], ann.view.store["wood_axe"]) == ({}, {})
    page = page_of(ann)
    doubtful = [f'data-key="{id} doubtful"' in page for id in ("wood_axe", "steel_helmet")]
    assert (doubtful, 'data-key="stone_axe doubtful"' in page) == ([True, True], False)


@pytest.mark.rule("M1.11")
def test_saving_up_counts_the_gold_at_the_house(ann):
    give(ann, kills=1, pack={"gold": 10}, house={"gold": 30})
    assert ann.view.goals[0].progress == (10 + 30, 50)
    fetch = lead(ann, give(ann, house={"gold": 40}).view.goals[0])
    assert (fetch.move, fetch.fields) == ("fetch", {"item": "gold", "count": 40})


@pytest.mark.rule("M15.8")
def test_the_trappers_step_counts_the_rubies_at_the_house(ann):
    pet = saved(celestial.at_the_trap(ann)).ascent.pet
    pet.hired = False
    give(ann, at=HOME, health=70, house={"ruby": 4})
    fetch = lead(ann, goal(ann, "Hire the trapper"))
    assert (fetch.move, fetch.fields) == ("fetch", {"item": "ruby", "count": 4})


def test_healing_gives_the_risk_that_the_walk_home_really_has():
    ann = give(alone(), at="1:E5", level=8, health=25, pack={"gold": 40})
    heal = lead(ann, goal(ann, "Heal"))
    stated = int(heal.label.removeprefix("Go home: ").removesuffix("% risk"))
    assert "and losing your 40 gold" in goal(ann, "Heal").how

    falls = 0
    for seed in range(walks := 100):
        walker = give(alone(seed=str(seed)), at="1:E5", level=8, health=25)
        saved(walker).habits.stop_below = 0
        walker.travel(to=HOME)
        falls += "fell" in saved(walker).deeds
    assert stated == pytest.approx(100 * falls / walks, abs=12)


@pytest.mark.rule("M2.9")
def test_a_safe_way_home_comes_before_a_risky_walk(ann):
    give(ann, at="1:H8", health=5, pack={"cart": 1})
    assert lead(ann, goal(ann, "Heal")).move == "ride_cart"


@pytest.mark.rule("M9.5")
def test_the_castle_says_its_risk_and_is_put_off_while_that_is_great(ann):
    give(celestial.ruler(ann), at=CASTLE, level=2, chapter=3, pack={"gold": 220})
    castle = goal(ann, "Take the castle")
    assert castle.how.endswith("of the time, and lose the 220 gold that you carry.")
    assert (lead(ann, castle).move, castle.others[0].move) == ("hunt", "enter_castle")
    assert lead(ann, goal(give(ann, strength=900), "Take the castle")).move == "enter_castle"


@pytest.mark.rule("M1.11")
def test_gems_and_ore_are_stowed_on_one_tap(ann):
    give(ann, pack={"gold": 5, "ruby": 2, "gold_ore": 1}, house={"ruby": 1}).unload()
    assert (sheet(ann).pack, sheet(ann).house) == ({"gold": 5}, {"ruby": 3, "gold_ore": 1})
    assert "unload" not in ann.offers


def somebody(rng):
    """At the store, with gear, gems, a clan and a kingdom in some mixture."""
    ann, *others = party(*("Ann", "Bo")[: rng.choice([1, 1, 2])])
    form_clan(ann, *others)
    if rng.random() < 0.4:
        realms.ruler(
            ann, blocks=["1:A1"], karma=rng.choice([-9, 0]), graduates={"weapons_master": 1}
        )

    def any_of(*kinds):
        fits = [good for good in GOODS.values() if good.kind in kinds]
        return rng.choice([good for good in fits if bool(good.gem) == jewelled] or fits)

    jewelled = rng.random() < 0.7
    worn = {kind.value: any_of(kind).id for kind in sorted(ARMOUR - {Kind.SHIELD})}
    worn["main_hand"] = (weapon := any_of(Kind.WEAPON)).id
    if weapon.style != "bow":
        worn["off_hand"] = any_of(Kind.SHIELD).id
    stats = {stat: rng.choice([10, 95, 210, 420]) for stat in STATS}
    pack = {"gold": 5000} | rng.choice([{}, {"stone_arrows": 20}])
    return give(ann, at=STORE, worn=worn, pack=pack, level=rng.randrange(60), **stats)


def figures(player):
    """As the hero's own sheet shows them."""
    hero = sheet(player)
    stats = {str(stat): each.total for stat, each in hero.stats.items()}
    return {"attack": hero.attack.total, "health": hero.most_health.total} | stats


def ward(player):
    worn = sheet(player).worn.values()
    return sum(2 for id in worn if id.endswith("+diamond") and GOODS[id].kind in ARMOUR)


@pytest.mark.rule("M2.11")
@pytest.mark.parametrize("seed", range(12))
def test_a_purchase_changes_exactly_the_figures_that_were_stated(seed):
    ann = somebody(rng := Random(seed))
    stated, before = ann.view.store, figures(ann) | {"ward": ward(ann)}
    advised = [each.picture for each in ann.view.goals if each.picture in stated]
    on_sale = sorted(stated.keys() & ann.choices("buy", "item").keys())
    for ware in {*advised, *rng.sample(on_sale, 6)}:
        buyer = ann.sitting.fork().players[0]
        buyer.buy(item=ware)
        after = figures(buyer) | {"ward": ward(buyer)}
        changed = {name: after[name] - was for name, was in before.items() if after[name] != was}
        assert changed == {name: by for name, by in stated[ware].items() if name in before}, ware
        assert ware not in advised or min(stated[ware].values()) > 0


def tactics(player):
    offered = player.offers
    found = player.view.scene.battle.tactics
    return [each.tap.move for each in found if each.tap.is_open(offered.get(each.tap.move))]


KIT = {"large_potion": 1, "knife": 1, "attack_rune_10": 1}


@pytest.mark.rule("M4.8", "M2.3", "M7.3", "M2.6")
def test_a_battle_puts_choices_forward_only_when_they_would_matter():
    def facing_a_troll(**facts):
        hero = give(alone(), level=10, worn={"main_hand": "wood_axe"}, pack=KIT, **facts)
        return meet_foe(hero, STRONG)

    assert tactics(facing_a_troll(strength=900, health=69)) == []
    ann = facing_a_troll(health=25)
    assert tactics(ann) == ["use_skill", "throw", "use_rune", "drink"]
    fight(ann, HIT)
    assert "use_skill" not in tactics(ann)


def prospects(player):
    return {each.text: each.how for each in player.view.prospects}


@pytest.mark.rule("M10.6", "M12.4", "M14.2", "M13.2", "M11.13")
def test_a_ruler_is_shown_what_each_other_road_would_bring(ann):
    assert prospects(realms.ruler(ann, age=29, builder=5, worker=0)) == {}
    realms.days(realms.graduate(ann, advanced_engineer=1, metalsmith=1, weapons_master=1), 1)

    shown = prospects(ann)

    assert shown["Build: College of Sciences"].startswith("After 7 days, a Geologist: half your")
    assert "karma from 0 to 2" in shown["Found a religion"]
    assert shown["Build: Military industry"].startswith("For 500 gold a month")


@pytest.mark.rule("M11.13", "M12.8")
def test_a_graduate_whom_a_rival_would_sell_is_one_tap_away():
    ann = grow_old(reign(alone(), gold=9000), 60)
    ann.add_rival(rival="sage")
    [offer] = (each for each in ann.view.prospects if each.text == "Buy a Geologist from Larkspire")
    ann.act(offer.taps[0].move, **offer.taps[0].fields)
    assert ann.view.realm.graduates == {"geologist": 1}


@pytest.mark.rule("M3.6")
def test_a_portal_in_a_cave_leaves_the_way_home_by_the_exit(ann):
    step_east(give(ann, at="2:A1"), "00")
    before = goal(give(ann, health=20), "Heal").how
    coins(ann, "1").imagine(name="A silver door", portal_to=1)
    assert goal(ann, "Heal").how == before


@pytest.mark.rule("M1.12", "M15.14")
@pytest.mark.parametrize("safeguard", ["chest", "renunciation"])
def test_no_gold_is_said_to_be_at_risk_where_a_fall_loses_none(ann, safeguard):
    if safeguard == "chest":
        give(celestial.ruler(ann), pack={"chest": 1})
    else:
        celestial.avatar(ann)
    give(ann, at=CASTLE, level=2, chapter=3, health=10, pack={"gold": 220})
    assert "chance of falling" in goal(ann, "Heal").how
    assert [each.how for each in ann.view.goals if "220 gold" in each.how] == []


@pytest.mark.rule("M8.5")
def test_the_lead_button_takes_what_a_meeting_offers_before_it_leaves(ann):
    give(celestial.ruler(ann), at=MEADOW, level=30, chapter=CHAPTER_OF["stones"], turns=10)
    give(ann, pack={"tier_2_pick": 1, "ruby": 2})
    coins(ann, "11", "1").seek(creature="elves")
    stone = lead(ann, give(ann, health=10).view.goals[0])
    assert stone.label == "Take a stone"
    ann.act(stone.move, **stone.fields)
    assert (ann.view.goals[0].text, lead(ann, ann.view.goals[0]).move) == ("Heal", "part")


def at_the_hideout(player):
    player.track_riders()
    saved(player).hideout_crossing = 1
    step_east(give(player, at="1:G5", edges={"x": 0}), "01", "1")
    return player


@pytest.mark.rule("M8.8")
def test_no_advice_slips_away_from_a_hideout(ann):
    assert "storm_hideout" in at_the_hideout(ann).offers
    assert "part" not in [tap.move for each in ann.view.goals for tap in each.taps]


@pytest.mark.rule("M15.14")
def test_nobody_is_told_to_wait_for_riders_under_morality(ann):
    celestial.turned(celestial.enshrined(ann), 3).take_vow(feat="riders")
    celestial.turned(ann, 4)
    vow = next(each for each in ann.view.goals if each.step == "vow")
    assert "No Dark Riders come" in vow.how
    assert (lead(ann, vow).move, lead(ann, vow).fields) == ("take_vow", {"feat": "wizard"})


def chance_shown(player):
    return re.search(r'"chance"><b>(.*?)</b>', html.unescape(page_of(player)))[1]


@pytest.mark.rule("M8.6", "M8.8")
def test_the_chance_shown_counts_every_rider_and_a_blow_fells_only_one(ann):
    at_the_hideout(give(ann, strength=900)).storm_hideout()
    give(ann, health=1)
    # A Rider of 22 health falls to any attack, or to five weak blows, unless he hits first.
    one = sum(1 / 2 / 4**weak for weak in range(5)) + 1 / 4**5
    assert chance_shown(ann) == f"{100 * one**10:.1f}%" == "1.7%"
    assert ann.view.scene.battle.tactics[-1].why == "Plain rounds win only 1.7% of the time."


@pytest.mark.rule("M6.1", "M4.8")
def test_the_chance_shown_counts_wards_and_maiming(ann):
    worn = {"main_hand": "wood_axe"} | {piece: JEWELLED[piece] for piece in PIECES[:3]}
    meet_foe(give(ann, level=10, health=5, worn=worn), STRONG)
    assert chance_shown(ann) != "100%"
    coins(ann, "1").use_skill(weapon="axe")
    assert chance_shown(ann) == "100%"  # An attack of 12, halved, against three Diamonds.


@pytest.mark.rule("M9.5")
def test_the_prompt_does_not_lead_into_a_castle_that_was_emptied_today(ann):
    assert give(ann, at=CASTLE).sight.prompt.startswith("Enter the castle")
    saved(ann).calendar.castle_day = 1
    assert ann.sight.prompt == "The castle is empty until tomorrow. Flip to move."
