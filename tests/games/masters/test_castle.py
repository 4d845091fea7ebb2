"""The castle and its rooms."""

import pytest

from tests.games.masters.adventure import (
    CASTLE,
    HOME,
    WEAK,
    coins,
    finish_off,
    form_clan,
    give,
    might,
    saved,
    sheet,
)
from tests.support.sitting import refused


@pytest.mark.rule("M9.5")
def test_the_world_has_a_mine_a_castle_and_three_rooms_for_players_to_name(trio):
    ann, bo, _ = trio
    squares = "".join(ann.view.board.rows)
    assert [squares.count(kind) for kind in "CKR"] == [1, 1, 3]
    with refused("M9.5"):
        ann.name_room(name="The Mill")
    give(ann, at="1:F2").name_room(name="The Mill", about="It grinds by itself.")
    assert bo.view.board.sights["F2"].about == "It grinds by itself."
    with refused("M9.5", saying="already"):
        give(bo, at="1:F2").name_room(name="My Mill")


def clear_rooms(player, rooms):
    for _ in range(rooms):
        coins(player, WEAK).open_door()
        finish_off(player, "00")


@pytest.mark.rule("M9.5", "M9.6")
@pytest.mark.parametrize(("flips", "gold"), [("11", 100), ("10", 150), ("01", 200), ("00", 300)])
def test_four_rooms_lead_to_a_boss_and_a_chest_once_a_day(ann, flips, gold):
    with refused("M9.5"):
        ann.enter_castle()
    give(ann, at=CASTLE).enter_castle()
    clear_rooms(ann, 4)
    ann.open_door()
    assert might(ann) == (11, 77, 35)
    finish_off(ann, "00", flips)
    assert sheet(ann).gold == 4 * 5 + 10 + gold

    with refused("M9.5", saying="tomorrow"):
        ann.enter_castle()
    ann.wait(minutes=720)
    assert "enter_castle" in ann.offers


@pytest.mark.rule("M9.5")
def test_the_castle_fills_again_behind_a_hero_who_leaves(ann):
    give(ann, at=CASTLE).enter_castle()
    clear_rooms(ann, 2)
    assert ann.view.scene.rooms_cleared == 2
    ann.leave_castle()
    ann.enter_castle()
    assert ann.view.scene.rooms_cleared == 0


@pytest.mark.rule("M9.5")
def test_a_door_takes_a_turn_and_help_in_one_room_clears_no_other(trio):
    ann, bo, _ = trio
    form_clan(ann, bo)
    for each in (ann, bo):
        give(each, at=CASTLE).enter_castle()
    coins(ann, WEAK).open_door()
    finish_off(ann, "00")
    coins(ann, WEAK).open_door()
    bo.join_battle(battle=ann.view.scene.battle.id)
    finish_off(ann, "00")

    assert (ann.view.scene.rooms_cleared, bo.view.scene.rooms_cleared) == (2, 0)
    assert saved(ann).turns == 2


@pytest.mark.rule("M7.3", "M9.5")
def test_a_teleport_ends_a_raid_on_the_castle(ann):
    give(ann, at=CASTLE, pack={"teleport_rune_1": 1}).enter_castle()
    ann.teleport(to="house")
    assert (ann.view.place, ann.view.scene.step) == (HOME, "roaming")
