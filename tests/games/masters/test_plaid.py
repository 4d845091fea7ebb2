import pytest

from tests.games.masters.adventure import MEADOW, coins, finish_off, give, meet_foe, sheet
from tests.games.masters.celestial import GIFTS, at_the_trap, ruler
from tests.support.sitting import refused


def reach_level(player, level, **facts):
    """One win short of it (M1.5), and then that win."""
    give(player, level=level - 1, experience=100 + 15 * (level - 1) - 1, **facts)
    finish_off(meet_foe(player), "00")
    assert sheet(player).level == level
    return player


@pytest.mark.rule("M16.1")
@pytest.mark.parametrize(
    ("karma", "colours"),
    [
        (-4, ["orange", "red"]),
        (-3, ["blue", "green"]),
        (3, ["blue", "green"]),
        (4, ["purple", "yellow"]),
    ],
)
def test_level_20_brings_a_choice_of_two_colours_by_karma(ann, karma, colours):
    assert sheet(reach_level(ann, 19)).plaid is None

    reach_level(ann, 20, karma={"Deeds": karma})

    assert list(ann.choices("choose_plaid", "colour")) == colours
    ann.choose_plaid(colour=colours[1])
    with refused("M16.1"):
        ann.choose_plaid(colour=colours[0])
    assert sheet(ann).plaid.base == colours[1]


@pytest.mark.rule("M16.2")
@pytest.mark.parametrize(
    ("weapon", "bar"),
    [
        ("iron_sword", "red"),
        ("iron_axe", "green"),
        ("iron_spear", "yellow"),
        ("yew_bow", "blue"),
        ("dagger", None),
    ],
)
def test_level_50_adds_a_bar_for_the_weapon_held(ann, weapon, bar):
    reach_level(reach_level(ann, 20), 50, worn={"main_hand": weapon})

    assert sheet(ann).plaid.bar == bar


@pytest.mark.rule("M16.4")
def test_the_tier_2_pick_and_a_third_wizard_add_lines_that_the_chronicle_shows(ann):
    reach_level(ann, 20, meetings={"wizard": 2})
    assert sheet(ann).plaid.description == "Blue"

    coins(give(ann, at=MEADOW, pack={"tier_2_pick": 1}), "1", "1").seek(creature="wizard")

    match = ann.sitting.match
    [portrait] = match.game.cast(match.state, None)
    assert "Plaid: Blue, a dashed light brown line, a sapphire line" in portrait.picture


@pytest.mark.rule("M16.3")
@pytest.mark.parametrize(("karma", "shade"), [(-4, "dark"), (0, "light"), (4, "light")])
def test_entering_the_hall_adds_a_crossbar_of_any_colour_shaded_by_karma(ann, karma, shade):
    give(ruler(ann), pack={"sacred_stone": 10} | GIFTS, karma={"Deeds": karma}).build_gate()

    ann.pass_gate(place="0,0", colour="teal")

    assert f"a {shade} teal crossbar" in sheet(ann).plaid.description


@pytest.mark.rule("M16.4")
def test_an_avatar_gains_a_white_bar(ann):
    assert not sheet(at_the_trap(ann)).plaid.white_bar

    coins(ann, "10").catch_pet()

    assert sheet(ann).plaid.description.endswith("a white bar")


@pytest.mark.rule("M16.2")
def test_no_other_level_adds_a_bar(ann):
    reach_level(ann, 20)
    reach_level(give(ann, worn={"main_hand": "wood_sword"}), 49)
    assert sheet(ann).plaid.bar is None
