import re
from random import Random

import pytest
from pydantic_core import to_json

from kingdoms.games.masters.lore.realm import Invention
from tests.games.masters.adventure import (
    BY_ORE,
    CAVE_EXIT,
    CAVE_MOUTH,
    CRITICAL,
    HIT,
    HOME,
    MEADOW,
    STORE,
    STRONG,
    alone,
    coins,
    give,
    meet_foe,
    saved,
    sheet,
    step_east,
)
from tests.games.masters.realms import graduate, kept, ruler
from tests.support.sitting import refused

pytestmark = pytest.mark.rule("M0.7")

MIGHTY = {"strength": 600, "vigour": 5000, "health": 5000}
PLAIN = "\n".join(["." * 8] * 8)
FEN = {"name": "Fen"}


def last_entry(player):
    return [entry["facts"] for entry in player.journal if entry["facts"].get("folded")][-1]


def test_fighting_on_drinks_below_the_given_health(ann):
    give(ann, health=40, pack={"small_potion": 2, "large_potion": 1}).set_habits(drink_below=50)
    coins(meet_foe(ann, STRONG), HIT, CRITICAL * 5, "00").fight_on()
    assert sheet(ann).health == 40 - 7 + 25
    assert sheet(ann).pack == {"small_potion": 1, "large_potion": 1, "gold": 5}


def test_fighting_on_stops_at_the_health_limit_and_can_then_go_to_the_end(ann):
    give(ann, health=42).set_habits(stop_below=50)
    coins(meet_foe(ann, STRONG), HIT, HIT).fight_on()
    assert (sheet(ann).health, ann.offers["fight_on"].label) == (28, "Fight to the end")
    coins(ann, HIT * 4).fight_on()
    assert ann.view.place == HOME


def test_a_hurt_hero_cannot_hunt_but_can_head_home(ann):
    with refused("M0.7", saying="health limit"):
        give(ann, at="1:B1", health=5).hunt()
    coins(ann, "00").travel(to=HOME)
    assert ann.view.place == HOME


def test_an_order_stops_in_mid_battle_when_health_falls_below_the_limit(ann):
    coins(give(ann, at=MEADOW, health=21), "00", "1", STRONG, HIT).hunt()
    assert (sheet(ann).health, ann.view.scene.step) == (14, "fighting")


@pytest.mark.parametrize(
    ("rounds", "health", "step"), [(CRITICAL * 5 + "00", 15, "roaming"), (HIT * 2, 1, "fighting")]
)
def test_a_hurt_traveller_stops_only_before_a_hit_that_would_fell_them(ann, rounds, health, step):
    coins(give(ann, at=MEADOW, health=15), "00", "1", STRONG, rounds).travel(to="1:D4")
    assert (sheet(ann).health, ann.view.scene.step) == (health, step)


def test_an_order_lasts_200_turns_at_most_and_is_one_entry_with_every_flip(ann):
    give(ann, **MIGHTY).set_habits(riders="give", bosses="fight")
    before = len(ann.journal)
    ann.hunt()

    [entry] = (each for each in ann.journal[before:] if each["facts"].get("flips"))
    thrown = ann.sitting.match.chance.thrown["hero-s1"]
    assert (ann.view.scene.turn, entry["facts"]["flips"]) == (200, thrown)
    assert sum(beat.index("|") for beat in entry["facts"]["beats"]) == thrown
    assert entry["text"].startswith("Ann hunts for 200 turns, beats")


def test_hunting_ends_at_a_level_or_a_sum(ann):
    give(ann, **MIGHTY).set_habits(bosses="fight")
    ann.hunt(level=2)
    assert (sheet(ann).level, sheet(ann).experience < 35) == (2, True)
    aim = sheet(ann).gold + 100
    ann.hunt(gold=aim)
    assert aim <= sheet(ann).gold < aim + 60
    with refused(field="level"):
        ann.hunt(level=1)


def test_a_hunt_can_go_home_to_sleep_and_carry_on(ann):
    give(ann, at="1:B1", health=5).set_habits(rest_below=75)
    coins(ann, "00", "00", "00").hunt(turns=2)
    scene = ann.view.scene
    assert (scene.day, scene.turn, sheet(ann).health, sheet(ann).gold) == (2, 2, 70, 10)


def test_an_order_stops_for_a_meeting(ann):
    give(ann, at=MEADOW, turns=9)
    coins(ann, "0", "00", "00", "11", "1").hunt(meeting=True)
    assert (ann.view.scene.turn, ann.view.scene.meeting.creature) == (10, "elves")


def test_a_standing_answer_makes_the_periodic_flips(ann):
    give(ann, turns=9).set_habits(seek=["elves"])
    step_east(ann, "00", "11", "1")
    assert (ann.view.scene.meeting.creature, sheet(ann).habits.stop_below) == ("elves", 30)


def test_mining_goes_on_until_the_gem_or_a_full_pack(ann):
    give(ann, at=CAVE_EXIT, pack={"iron_pick": 1}, **MIGHTY).keep_mining(gem="topaz")
    assert sheet(ann).pack["topaz"] == 1
    ann.keep_mining()
    assert sheet(ann).pockets["gems"] == (8, 8)
    with refused("M1.9"):
        ann.keep_mining()


def test_crossing_the_board(ann):
    give(ann, at=MEADOW, edges={}, **MIGHTY).cross_board(times=5)
    assert sheet(ann).crossings == 5


def test_travel_finds_the_way_through_caves_joins_and_portals(ann):
    ann.draw_board(name="Wide", edge="1:north", drawing="\n".join(["." * 14] * 14))
    ann.draw_board(name="Moon", edge="apart", drawing=PLAIN)
    give(ann, at="3:N2", turns=1, **MIGHTY).set_habits(riders="give", bosses="fight")
    coins(ann, "1").imagine(name="A door", portal_to=4)
    for goal in ("2:H8", "4:E5", STORE):
        ann.travel(to=goal)
        assert ann.view.place == goal
    for nowhere in (STORE, "1:J1", "7:A1", "north"):
        with refused(field="to"):
            ann.travel(to=nowhere)


def seasoned(seed):
    """The same random hero, somewhere on the way, each time that it is called with a seed."""
    rng = Random(seed)
    ann = alone(seed=f"orders {seed}", boss_health=rng.choice(["strength", "triple"]))
    gems = ["topaz", "emerald", "ruby", "amethyst", "diamond"]
    weapon = rng.choice(["iron_axe", "maple_bow"])
    worn = {
        "main_hand": f"{weapon}+{rng.choice(gems)}",
        "helmet": f"iron_helmet+{rng.choice(gems)}",
    }
    pack = {"steel_pick": 1, "shovel": 1, "stone_arrows": 20, "chest": 1, "health_rune_3": 1}
    pack |= {"small_potion": rng.randint(1, 4), "large_potion": 1}
    give(ann, at=rng.choice([MEADOW, BY_ORE]), worn=worn, pack=pack)
    give(ann, level=rng.randint(0, 12), kills=rng.randint(15, 25))
    saved(ann).calendar.minute = 3 * 720 - 100
    ann.use_rune(rune="health_rune_3")
    ann.set_habits(
        drink_below=rng.choice([0, 40, 80]),
        stop_below=rng.choice([0, 0, 30]),
        rest_below=rng.choice([0, 90]),
        dig_for=rng.choice(["gold", "agates"]),
        bosses=rng.choice(["ask", "fight"]),
        riders=rng.choice(["ask", "give", "fight"]),
    )
    return ann, rng


def play_by_hand(player, beats):
    """Make, one at a time, the moves that an order's record tells of."""
    for beat in beats:
        text = beat.partition("|")[2]
        if " may go " in text:
            player.flip_to_move()
        elif walked := re.match(r"The hero walks to (\w+)", text):
            player.walk(to=next(k for k in player.choices("walk", "to") if k[2:] == walked[1]))
        elif drunk := re.match(r"The hero drinks a (\w+)", text):
            player.drink(potion=f"{drunk[1]}_potion")
        elif re.match(r"[01]{2}\|.*(lands a| hits |dodges)", beat):
            player.fight()
        elif " sleeps, " in text:
            player.sleep()
        elif " mines, " in text:
            player.mine()
        elif re.search("goes down into|climbs out of", text):
            player.go_through()


@pytest.mark.parametrize("seed", range(30))
def test_an_order_gives_the_same_result_as_its_turns_played_one_by_one(seed):
    (ordered, rng), (by_hand, _) = seasoned(seed), seasoned(seed)
    in_cave = ordered.view.board.is_cave
    order, fields = rng.choice(
        [
            ("hunt", {"turns": 25}),
            ("travel", {"to": "1:H1" if in_cave else "2:H8"}),
            ("keep_mining", {"turns": 25}) if in_cave else ("cross_board", {"times": 3}),
        ]
    )
    ordered.act(order, **fields)
    play_by_hand(by_hand, last_entry(ordered)["beats"])

    def outcome(player):
        match = player.sitting.match
        shown = {"lately", "news", "pages", "firsts", "plain_moves", "wayside"}
        return match.chance, to_json(match.state, exclude={"heroes": {"s1": shown}})

    assert saved(ordered).turns > 0
    assert outcome(ordered) == outcome(by_hand)


@pytest.mark.rule("M10.2")
def test_a_weary_hunt_heals_on_the_heros_own_land_and_loses_no_day(ann):
    give(ann, pack={"gold": 150}).claim_land(at="1:A4", **FEN)
    give(ann, at=MEADOW, health=5).set_habits(rest_below=75)
    coins(ann, "00", "1").hunt(turns=1)
    assert (ann.view.place, sheet(ann).health, ann.view.scene.day) == ("1:B4", 70, 1)


def test_a_hunt_from_deep_in_ones_own_land_goes_out_to_the_monsters(ann):
    for corner in ("1:E5", "1:G5", "1:E7", "1:G7"):
        give(ann, pack={"gold": 150}).claim_land(at=corner, **({} if ann.view.hero.plaid else FEN))
    give(ann, at="1:H8", **MIGHTY).hunt(turns=30)
    assert sheet(ann).kills > 5


def test_a_weary_miner_leaves_the_cave_to_heal_and_goes_back_in(ann):
    give(ann, pack={"gold": 150, "iron_pick": 1}).claim_land(at=CAVE_MOUTH, **FEN)
    give(ann, at=CAVE_EXIT, health=5).set_habits(rest_below=75)
    coins(ann, "00", "00").keep_mining(turns=1)
    assert (ann.view.board.is_cave, sheet(ann).health, ann.view.scene.turn) == (True, 70, 1)


@pytest.mark.rule("M13.7")
def test_no_hunt_for_a_level_is_made_from_the_cloud(ann):
    kept(ruler(ann)).inventions.append(Invention.CLOUD)
    with refused("M13.7", field="level"):
        give(ann, on_cloud=True).hunt(level=99)


@pytest.mark.rule("M12.4")
def test_with_a_geologist_a_plain_pick_can_mine_until_a_tier_2_gem(ann):
    give(ruler(ann), at=BY_ORE, pack={"iron_pick": 1})
    assert "ruby" not in ann.choices("keep_mining", "gem")
    graduate(ann, geologist=1)
    assert {"topaz", "ruby"} <= ann.choices("keep_mining", "gem").keys()


@pytest.mark.rule("M0.7")
def test_an_order_ends_as_soon_as_the_purse_holds_the_sum(ann):
    coins(give(ann, at="1:C4"), "00", "0", "1").hunt(gold=5)
    assert (sheet(ann).gold, saved(ann).turns) == (5, 1)


@pytest.mark.rule("M0.7")
def test_a_miner_below_the_health_limit_takes_no_order(ann):
    give(ann, at="2:D2", pack={"iron_pick": 1})
    assert "keep_mining" in give(ann, health=21).offers
    assert "keep_mining" not in give(ann, health=20).offers


@pytest.mark.rule("M0.7")
def test_fighting_to_the_end_stops_for_nothing(ann):
    coins(meet_foe(give(ann, health=4)), "11", "11").fight_on()
    assert (ann.view.scene.battle, ann.view.place) == (None, "1:A1")


@pytest.mark.rule("M0.7")
def test_a_standing_answer_makes_no_flip_before_it_is_due(ann):
    ann.set_habits(seek=["dwarf", "elves"])
    give(ann, at="1:C4").wait(minutes=60)
    assert not any(each["facts"].get("flips") for each in ann.journal)


@pytest.mark.rule("M0.7")
@pytest.mark.parametrize(
    ("health", "left"), [(28, ["large_potion", "small_potion"]), (27, ["large_potion"])]
)
def test_an_order_drinks_below_two_fifths_the_best_potion_that_is_not_wasted(ann, health, left):
    meet_foe(give(ann, health=health, strength=200, pack={"large_potion": 1, "small_potion": 1}))
    coins(ann, "10", "00").fight_on()
    assert [good for good in sheet(ann).pack if good != "gold"] == left


@pytest.mark.rule("M0.7", "M5.1")
def test_a_miner_walks_to_the_ore_and_mines_every_second_turn(ann):
    give(ann, at="2:F3", pack={"iron_pick": 1})
    quiet_step, silver = "00" + "01", "00"
    coins(ann, quiet_step, silver, quiet_step, quiet_step, silver).keep_mining(turns=3)
    assert sheet(ann).pack["silver_ore"] == 2


@pytest.mark.rule("M0.7")
def test_a_hurt_hero_with_a_potion_drinks_it_and_hunts(ann):
    give(ann, at="1:C4", health=10, pack={"small_potion": 1, "medium_potion": 1})
    coins(ann, "00", "01").hunt(turns=1)
    assert (sheet(ann).health, saved(ann).turns) == (10 + 50, 1)


@pytest.mark.rule("M0.7")
def test_fighting_on_from_the_very_limit_stops_below_it(ann):
    coins(meet_foe(give(ann, health=21)), "11").fight_on()
    assert (sheet(ann).health, ann.view.scene.step) == (18, "fighting")


@pytest.mark.rule("M0.7")
@pytest.mark.parametrize(("health", "fights"), [(3, False), (4, True)])
def test_a_traveller_takes_any_hit_but_the_one_that_would_fell_them(ann, health, fights):
    coins(give(ann, at="1:C4", health=health), "00", "1", "00", "11" * fights).travel(to="1:H4")
    assert (sheet(ann).health, ann.view.scene.step) == (health - 3 * fights, "fighting")


@pytest.mark.rule("M3.7")
def test_no_order_crosses_a_cave(ann):
    assert "cross_board" not in give(ann, at="2:D2").offers
