import pytest

from tests.games.masters.adventure import MEADOW, coins, finish_off, give, meet_foe, sheet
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
