import pytest

from kingdoms.games.masters.pieces.boards import Place
from tests.games.masters.adventure import (
    CAVE_EXIT,
    CAVE_MOUTH,
    HOME,
    MEADOW,
    STORE,
    coins,
    give,
    party,
    sheet,
    step_east,
)
from tests.games.masters.realms import built, kept, ruler
from tests.support.sitting import refused


def drawing(size=8, first="."):
    return "\n".join([first.ljust(size, "."), *["." * size] * (size - 1)])


@pytest.mark.rule("M3.1")
def test_the_standard_board_and_its_cave(ann):
    rows = ann.view.board.rows
    assert [len(row) for row in rows] == [8] * 8
    assert ann.view.landmarks == {"home": "1:A1", "store": "1:D3", "cave": "1:G7", "castle": "1:B7"}
    with refused("M3.1"):
        ann.go_through()

    give(ann, at=CAVE_MOUTH).go_through()
    cave = "".join(ann.view.board.rows)
    assert (ann.view.place, cave.count("o"), cave.count("X")) == (CAVE_EXIT, 6, 1)
    ann.go_through()
    assert (ann.view.place, ann.view.scene.turn) == (CAVE_MOUTH, 0)


@pytest.mark.rule("M3.2")
@pytest.mark.parametrize("size", [8, 32])
def test_a_player_draws_a_board_with_its_own_cave(ann, size):
    ann.draw_board(name="The Fens", edge="1:east", drawing=drawing(size, "lCS"))
    give(ann, at="3:B1").go_through()
    assert (len(ann.view.lands[1].rows), ann.view.place) == (size, "4:A1")


@pytest.mark.rule("M3.2")
@pytest.mark.parametrize(
    ("rows", "flaw"),
    [
        (drawing(7), "8 to 32 rows"),
        (drawing(33), "8 to 32 rows"),
        (drawing(8, "........."), "row 1 has 9"),
        (drawing(8, "?"), "“?” is not"),
        (drawing(8, "o"), "“o” is not"),
        (drawing(8, "CCCCC"), "at most 4 caves"),
        (drawing(13, "R" * 13), "12 special rooms"),
        (drawing().replace(".", "S"), "Leave some meadow"),
    ],
)
def test_a_malformed_board_is_refused(ann, rows, flaw):
    with refused("M3.2", field="drawing", saying=flaw):
        ann.draw_board(name="Bad", edge="1:east", drawing=rows)


@pytest.mark.rule("M3.2")
def test_a_world_holds_sixteen_boards(ann):
    for _ in range(15):
        ann.draw_board(name="More", edge="apart", drawing=drawing())
    with refused("M3.2", saying="16 boards"):
        ann.draw_board(name="More", edge="apart", drawing=drawing())


@pytest.mark.rule("M3.3")
@pytest.mark.parametrize(
    ("flips", "squares"),
    [
        ("00", "D3 E4 D5 C4"),
        ("10", "D3 D2 D5 D6"),
        ("01", "E4 F4 C4 B4"),
        ("11", "D3 D2 D1 E4 F4 G4 D5 D6 D7 C4 B4 A4"),
    ],
)
def test_two_flips_give_the_move(ann, flips, squares):
    coins(give(ann, at="1:D4"), flips).flip_to_move()
    assert list(ann.choices("walk", "to")) == [f"1:{square}" for square in squares.split()]
    for unreachable in ("1:D4", "1:E5", "1:H4", "9:Z9", "here"):
        with refused("M3.3", field="to", saying="cannot reach"):
            ann.walk(to=unreachable)


@pytest.mark.rule("M3.4")
@pytest.mark.parametrize(("coin", "gold"), [("1", 5), ("0", 10)])
def test_tails_after_a_move_is_a_dig(ann, coin, gold):
    step_east(ann, "0", coin)
    assert (sheet(ann).gold, ann.view.scene.battle) == (gold, None)


@pytest.mark.rule("M3.4")
@pytest.mark.parametrize(("start", "shelter"), [("1:B1", HOME), ("1:C3", STORE)])
def test_house_and_store_have_neither_battle_nor_dig(ann, start, shelter):
    coins(give(ann, at=start), "00").flip_to_move()
    ann.walk(to=shelter)
    assert ann.journal[-1]["facts"]["flips"] == 0


@pytest.mark.rule("M3.4")
def test_another_heros_house_is_no_shelter():
    ann, bo = party("Ann", "Bo")
    give(bo, home=Place.read("1:B1"))
    step_east(ann, "0", "0")
    assert (ann.view.place, sheet(ann).gold) == ("1:B1", 10)


@pytest.mark.rule("M3.5")
@pytest.mark.parametrize(
    ("charisma", "flips", "found"),
    [
        (109, "11", {"agate": 3, "petrified_wood": 1}),
        (109, "00", {"agate": 1}),
        (0, "10", {"agate": 1}),
    ],
)
def test_a_shovel_digs_for_agates(ann, charisma, flips, found):
    give(ann, charisma=charisma, pack={"shovel": 1}).set_habits(dig_for="agates")
    step_east(ann, "0", flips)
    assert sheet(ann).pack == {"shovel": 1, **found}


@pytest.mark.rule("M3.5")
def test_without_a_shovel_a_dig_finds_gold(ann):
    ann.set_habits(dig_for="agates")
    step_east(ann, "0", "0")
    assert sheet(ann).pack == {"gold": 10}


@pytest.mark.rule("M3.6")
def test_once_a_turn_something_named_is_there_on_heads(ann):
    with refused("M3.6"):
        ann.imagine(name="A well")
    step_east(ann, "00")
    coins(ann, "0").imagine(name="A well")
    with refused("M3.6", saying="one try"):
        ann.imagine(name="A well")
    step_east(ann, "00")
    coins(ann, "1").imagine(name="A mill")
    assert {at: sight.name for at, sight in ann.view.board.sights.items()} == {"C1": "A mill"}


@pytest.mark.rule("M3.6")
def test_a_portal_links_two_boards_both_ways(ann):
    ann.draw_board(name="The Moon", edge="apart", drawing=drawing(8, "S"))
    with refused("M3.6", saying="No join or portal"):
        ann.travel(to="3:A1")
    step_east(ann, "00")
    coins(ann, "1").imagine(name="A silver door", portal_to=3)

    ann.go_through()
    assert ann.view.place == "3:B1"
    ann.go_through()
    assert ann.view.place == "1:B1"


@pytest.mark.rule("M3.7")
def test_the_board_is_crossed_from_one_edge_to_the_opposite(ann):
    def crossings_after(*squares):
        for square in squares:
            coins(ann, "11", "" if square == "A1" else "00").flip_to_move()
            ann.walk(to=f"1:{square}")
        return sheet(ann).crossings

    assert crossings_after("D1", "G1") == 0
    assert crossings_after("H1") == 1
    assert crossings_after("G1", "H1") == 1
    assert crossings_after("E1", "B1", "A1") == 2


def stride_to(player, *places):
    for place in places:
        coins(player, "11", "00").flip_to_move()
        player.walk(to=place)
    return sheet(player).crossings


@pytest.mark.rule("M3.7")
def test_the_board_is_crossed_downwards_too(ann):
    assert stride_to(ann, "1:A4", "1:A7") == 0
    assert stride_to(ann, "1:A8") == 1


@pytest.mark.rule("M3.7")
def test_a_crossing_is_made_on_foot_and_above_ground(ann):
    stride_to(ann, "1:D1", "1:G1", "1:G4", "1:G7")
    ann.go_through()
    assert stride_to(ann, "2:D1", "2:G1", "2:H1") == 0
    give(ann, at=CAVE_EXIT).go_through()
    assert stride_to(ann, "1:H7") == 0
    give(ann, pack={"cart": 1}).ride_cart()
    assert (ann.view.place, sheet(ann).crossings) == (HOME, 0)


@pytest.mark.rule("M3.7")
def test_stepping_over_a_join_crosses_neither_board(ann):
    ann.draw_board(name="West", edge="1:west", drawing=drawing())
    assert stride_to(ann, "3:H1", "3:E1", "3:B1") == 0
    assert stride_to(ann, "3:A1") == 1


@pytest.mark.rule("M3.6")
@pytest.mark.parametrize("square", [STORE, CAVE_MOUTH])
def test_something_is_named_only_on_open_ground(ann, square):
    with refused("M3.6", saying="open square"):
        give(ann, at=square, turns=1).imagine(name="A well")


@pytest.mark.rule("M9.1")
def test_heroes_walk_across_joins_in_any_arrangement(ann):
    ann.draw_board(name="East", edge="1:east", drawing=drawing())
    ann.draw_board(name="South", edge="1:south", drawing=drawing())
    ann.draw_board(name="Corner", edge="3:south", drawing=drawing(10))
    with refused("M9.1"):
        ann.draw_board(name="Again", edge="4:east", drawing=drawing())

    coins(give(ann, at="4:G2"), "11", "00").flip_to_move()
    assert ann.view.scene.reach["east"] == ["4:H2", "5:A2", "5:B2"]
    ann.walk(to="5:A2")
    assert ann.view.board.joins == {"north": 3, "west": 4}

    coins(give(ann, at="5:A10"), "01").flip_to_move()
    assert list(ann.view.scene.reach) == ["east"]


@pytest.mark.rule("M9.1")
@pytest.mark.parametrize(
    ("edge", "back"), [("north", "south"), ("south", "north"), ("east", "west"), ("west", "east")]
)
def test_a_board_lies_where_it_is_drawn(ann, edge, back):
    ann.draw_board(name="Beyond", edge=f"1:{edge}", drawing=drawing())
    home, beyond = (land.berth for land in ann.view.lands if land.berth)
    across, down = beyond[1] - home[1], beyond[2] - home[2]

    assert {(0, -1): "north", (0, 1): "south", (1, 0): "east", (-1, 0): "west"}[
        across, down
    ] == edge
    assert give(ann, at="3:A1").view.board.joins == {back: 1}


@pytest.mark.rule("M3.5")
def test_a_hero_with_a_shovel_digs_for_gold_until_told_otherwise(ann):
    step_east(give(ann, at=MEADOW, pack={"shovel": 1}), "0", "1")
    assert sheet(ann).pack == {"shovel": 1, "gold": 5}


@pytest.mark.rule("M3.6")
def test_nothing_is_named_where_a_building_stands(ann):
    built(ruler(ann), "hall")
    give(ann, turns=1, at=kept(ann).buildings[0].corner.key)
    with refused("M3.6", saying="stands here"):
        ann.imagine(name="A well")


@pytest.mark.rule("M3.6")
def test_a_portal_leads_to_another_board_and_each_to_a_square_of_its_own(ann):
    ann.draw_board(name="Far", edge="apart", drawing=drawing())
    for turn, square, beyond in ((1, "1:B1", "3:A1"), (2, "1:C1", "3:B1")):
        give(ann, turns=turn, at=square)
        assert list(ann.choices("imagine", "portal_to")) == [3]
        coins(ann, "1").imagine(name="A door", portal_to=3)
        ann.go_through()
        assert ann.view.place == beyond


@pytest.mark.rule("M3.3")
def test_a_late_tap_does_not_begin_the_next_turn(ann):
    occasion = ann.offers["flip_to_move"].occasion
    step_east(give(ann, at=MEADOW), "0", "1")
    with refused(saying="has passed"):
        ann.flip_to_move(occasion=occasion)


@pytest.mark.rule("M3.2")
def test_a_board_holds_four_caves_and_twelve_rooms(ann):
    rows = ["CCCC....", "R" * 8, "RRRR....", *["." * 8] * 5]
    ann.draw_board(name="Warren", edge="apart", drawing="\n".join(rows))
    assert "Warren" in [land.name for land in ann.view.lands]


@pytest.mark.rule("M3.6")
def test_nothing_is_named_twice_on_one_square(ann):
    coins(give(ann, at=MEADOW, turns=1), "1").imagine(name="A mill")
    with refused("M3.6", saying="stands here"):
        give(ann, turns=2).imagine(name="A well")


@pytest.mark.rule("M9.1")
@pytest.mark.parametrize(
    ("edge", "start", "end"), [("south", "1:C8", "3:C1"), ("north", "1:C1", "3:C8")]
)
def test_a_step_north_or_south_over_a_join_comes_to_the_near_edge(ann, edge, start, end):
    ann.draw_board(name="Beyond", edge=f"1:{edge}", drawing=drawing())
    coins(give(ann, at=start), "00").flip_to_move()
    assert ann.view.scene.reach[edge] == [end]


@pytest.mark.rule("M3.7")
def test_a_crossing_can_begin_where_a_cart_sets_the_hero_down(ann):
    give(ann, at=MEADOW, pack={"cart": 1}).ride_cart()
    assert stride_to(ann, "1:D1", "1:G1", "1:H1") == 1


@pytest.mark.rule("M3.1")
@pytest.mark.parametrize("square", ["1:ZZ1", "1:A0", "9:A1", "A1"])
def test_a_square_that_does_not_exist_is_refused(ann, square):
    with refused("M3.1", field="to"):
        ann.travel(to=square)


@pytest.mark.rule("M3.7")
def test_a_first_crossing_begins_at_the_house(ann):
    assert stride_to(ann, "1:D1", "1:G1", "1:H1") == 1


@pytest.mark.rule("M3.5")
def test_charisma_and_intelligence_both_find_agates(ann):
    give(ann, at=MEADOW, charisma=45, intelligence=45, pack={"shovel": 1})
    ann.set_habits(dig_for="agates")
    step_east(ann, "0", "1", "0")
    assert sheet(ann).pack["agate"] == 90 // 30
