"""A summary says what its flips did."""

import re

import pytest

from tests.games.masters.adventure import HIT, NORMAL, alone, coins, give, meet_foe, saved
from tests.games.masters.warring import attack, front, go_to_war, people

pytestmark = pytest.mark.rule("M0.7")


def summary(player):
    return [entry["text"] for entry in player.journal if entry["facts"].get("folded")][-1]


def test_a_lost_fight_tells_of_its_wounds_and_not_of_the_waking(ann):
    coins(give(meet_foe(ann), health=3), HIT).fight_on()
    assert "Ann fights the Burr Slime for 1 round and takes 3 damage." in summary(ann)
    assert "70" not in summary(ann)


def test_a_hero_who_drinks_back_what_they_lost_was_hurt_all_the_same(ann):
    give(meet_foe(ann, "11"), strength=400, pack={"small_potion": 1}).set_habits(drink_below=100)
    coins(ann, HIT, NORMAL, "00").fight_on()
    assert saved(ann).health == 70
    assert "takes 7 damage" in summary(ann)


@pytest.mark.rule("M8.6")
def test_two_dark_riders_are_told_as_two_with_the_gold_of_both(ann):
    coins(give(ann, strength=400), "01").sleep(days=3)
    ann.defy_riders()
    coins(ann, NORMAL, "10", NORMAL, "11").fight_on()
    assert summary(ann) == (
        f"Ann fights 2 Dark Riders for 2 rounds, is unhurt, beats 2 foes and gains {20 + 30} gold."
    )


@pytest.mark.rule("M11.12")
def test_a_wars_last_attack_counts_only_those_who_fell(pair):
    ann, bo = pair
    go_to_war(people(bo, 20, soldiers=10), people(ann, 100, soldiers=10), ends_at=90)
    assert attack(ann, "1").kills == 10 - 9
    assert "Annland attacks Boland, kills 1 and loses 5." in ann.story
    assert front(bo).reports[0].sum.kills_sum[-1].total == "1"


@pytest.mark.parametrize("seed", range(8))
def test_a_hunts_summary_adds_up_its_beats(seed):
    ann = give(alone(seed=str(seed)), strength=200, vigour=900, health=900)
    ann.hunt(turns=40)
    [beats] = [" ".join(e["facts"]["beats"]) for e in ann.journal if e["facts"].get("folded")]
    gold = sum(map(int, re.findall(r"(?:digs up|It leaves) (\d+) gold", beats)))
    turns, foes = beats.count("walks to"), beats.count("falls to the hero")
    assert summary(ann).startswith(f"Ann hunts for {turns} turns, beats {foes} foes")
    assert f"gains {gold} gold" in summary(ann)
