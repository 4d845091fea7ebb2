"""The road unfolds in chapters, pages and events, and the chronicle keeps it as a saga."""

import html
import re
from collections import Counter

import pytest

from kingdoms.games.masters.lore.pages import PAGES
from kingdoms.games.masters.lore.road import CHAPTERS
from tests.games.masters import celestial
from tests.games.masters.adventure import (
    MEADOW,
    alone,
    as_released,
    coins,
    finish_off,
    foe,
    give,
    last_flips,
    meet_foe,
    saved,
    sheet,
)
from tests.games.masters.first_hour import FIVE_MINUTES, first_hour
from tests.games.masters.pages import page_of
from tests.games.masters.pilgrimage import pilgrimage

MIGHTY = {"strength": 900, "vigour": 900, "health": 900}


def news(player):
    return [each.title for each in player.view.news]


def test_a_new_hero_has_an_opening_one_goal_and_no_book(ann):
    assert (news(ann), ann.view.pages) == (["Empty hands"], [])
    assert [goal.text for goal in ann.view.goals] == ["Win your first battle"]


def test_a_page_appears_when_it_first_matters_and_says_why_once(ann):
    finish_off(meet_foe(ann), "00")
    assert (news(ann), ann.view.pages) == (["A first victory", "Orders"], ["orders"])
    assert PAGES["orders"].why in html.unescape(page_of(ann))
    finish_off(meet_foe(ann), "00")
    assert news(ann) == []


def test_a_veteran_opens_the_whole_book_at_once(ann):
    ann.set_habits(whole_book=True)
    assert (ann.view.pages, news(ann)) == (list(PAGES), [])


def test_a_hero_from_the_release_keeps_their_place_on_the_road_and_their_firsts(ann):
    give(celestial.seated(ann), level=50, kills=900, meetings={"dwarf": 9})

    def released(world):
        hero = world["heroes"]["s1"]
        hero["deeds"] = {"killed_weak": 800, "killed_boss": 30, "mined": 50}
        for added in ("firsts", "foes", "chapter", "pages", "news"):
            del hero[added]

    as_released(ann, released)
    assert {"sheet", "orders", "road", "realm", "celestial"} <= set(ann.view.pages)
    finish_off(meet_foe(give(ann, kills=1)), "00")

    assert news(ann) == ["Beyond time"]
    assert sheet(ann).foes == {"slime": 800, "ogre": 30, "wraith": 1}


@pytest.mark.rule("M4.3")
def test_foes_change_as_they_grow_and_go_into_the_book(ann):
    names = []
    for level in (7, 8, 20, 48):
        names.append(foe(meet_foe(give(ann, level=level))).name)
        finish_off(ann, "00")
    assert names == ["Burr Slime", "Dusk Bat", "Thorn Spider", "Storm Wraith"]
    assert sheet(ann).foes == dict.fromkeys(("slime", "bat", "spider", "wraith"), 1)


@pytest.mark.rule("M1.5")
def test_a_level_is_an_event(ann):
    finish_off(meet_foe(give(ann, experience=99)), "00")
    assert "Level 1" in news(ann)


def test_an_event_that_a_battle_interrupts_waits_for_its_end(ann):
    give(ann, at=MEADOW, kills=24, experience=99, deeds={"won": 1}, foes={"slime": 1}, **MIGHTY)
    a_slime, the_boss = ("00", "1", "00", "10", "00"), ("00", "1", "1")
    coins(ann, *a_slime, *the_boss).hunt()
    assert news(ann) == ["A new foe: the Ogre King"]
    ann.fight_on()
    assert news(ann)[:2] == ["Level 1", "The Ogre King falls!"]


@pytest.mark.rule("M0.7")
@pytest.mark.parametrize(
    ("habit", "beaten", "stops"),
    [
        ({}, 1, True),
        ({"bosses": "known"}, 0, True),
        ({"bosses": "known"}, 1, False),
        ({"bosses": "fight"}, 0, False),
    ],
)
def test_an_order_stops_before_a_boss_unless_told_otherwise(ann, habit, beaten, stops):
    give(ann, at=MEADOW, kills=25, foes={"ogre": beaten}, **MIGHTY).set_habits(**habit)
    coins(ann, "00", "1", "1").hunt(turns=1)
    assert ("The Ogre King bars the way" in last_flips(ann)["text"]) is stops
    if stops:
        assert foe(ann).health == foe(ann).most_health
        ann.fight_on()
    assert "The Ogre King falls!" in news(ann)


@pytest.mark.rule("M0.7", "M8.9")
def test_one_order_waits_out_the_months_for_the_wizard_who_is_wanted(ann):
    saved(ann).calendar.riders_day = celestial.NEVER
    nobody, heart, mind = "0", "11", "10"
    coins(give(ann, pack={"book_and_staff": 1}), nobody, heart, mind).await_wizard()
    assert (ann.view.scene.day, ann.view.scene.meeting.stall) == (1 + 2 * 30, "mind")


def test_following_the_advice_brings_something_new_every_five_minutes():
    hour = first_hour("1")
    assert hour.longest_dull_stretch <= FIVE_MINUTES
    assert (
        max(hour.moves["buy"], hour.novelties["level"], hour.novelties["Into the cave"])
        <= 2 * FIVE_MINUTES
    )


def test_the_saga_is_told_in_chapters_with_no_orders_and_no_sentence_twice():
    told = [each.event for each in pilgrimage(1).told if each.event.tone != "bookkeeping"]
    chapters = [event.headline() for event in told if event.tone == "chapter"]
    titles = [*(chapter.title for chapter in CHAPTERS), "Nirvana"]
    assert chapters == [title for title in titles if title in chapters]
    assert (chapters[0], chapters[-1], len(chapters) > 9) == ("Empty hands", "Nirvana", True)
    lines = Counter(event.headline() for event in told)
    assert [line for line, times in lines.items() if times > 1 or "The order" in line] == []
    assert not re.search(r"\bM\d+\.\d", " ".join(lines))


@pytest.mark.rule("M15.15")
def test_nirvana_looks_back_over_this_heros_own_road(ann):
    finish_off(meet_foe(ann), "00")
    celestial.click(celestial.turned(celestial.enshrined(ann), 11))
    page = page_of(ann)
    looking_back = page[page.index("Looking back") : page.index("last-words")]
    shown = [deed in looking_back for deed in ("A first victory", "The shrine", "Meeting a Dwarf")]
    assert shown == [True, True, False]


def test_a_long_stretch_shows_something_by_the_way_and_never_the_same_thing():
    ann, seen = give(alone(), pack={"gold": 30}), []
    for _ in range(30):
        ann.stow(item="gold", count=1)
        seen += [each.title for each in ann.view.news if each.sort == "wayside"]

    assert seen == ["A signpost", "Your own tracks"]


@pytest.mark.rule("M4.8", "M4.3", "M1.8")
@pytest.mark.parametrize(
    ("level", "opened"),
    [
        (10, ["The axe gains a skill"]),
        (20, ["The sword gains a skill", "New beasts"]),
        (88, ["title of Master"]),
        (12, []),
    ],
)
def test_what_a_level_opens_is_shown_though_the_next_comes_in_the_same_move(ann, level, opened):
    two_levels = sum(100 + 15 * each for each in (level - 1, level))
    finish_off(meet_foe(give(ann, level=level - 1, experience=two_levels - 1)), "00")
    *kept, last = (f"{each.title} {each.text}" for each in ann.view.news if each.sort == "level")
    assert last.startswith(f"Level {level + 1}")
    assert len(kept) == bool(opened)
    assert all(words in kept[0] for words in opened)
