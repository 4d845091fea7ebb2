"""What the page says and offers agrees with what the rules then do."""

import re

import pytest

from tests.games.masters import celestial, realms, warring
from tests.games.masters.adventure import MEADOW, give, lead, party, saved
from tests.games.masters.pages import RENDERER, page_of
from tests.support.sitting import refused

BARE = ["........"] * 8


@pytest.mark.rule("M10.1")
def test_the_map_lights_no_block_that_holds_another_heros_house():
    ann, bo = party("Ann", "Bo")
    bo.sitting.join("Cy").make_hero(name="Cy", home="1:H1")
    with refused("M10.1", saying="lives on H1"):
        give(ann, pack={"gold": 150}).claim_land(at="1:G1", name="Annland")
    lit = re.findall(r'class="claim" data-at="([^"]+)"', page_of(ann))
    assert "1:G1" not in lit
    assert {"1:A1", "1:F1"} <= set(lit), "a house that she shares is no bar"


@pytest.mark.rule("M11.4")
def test_a_sum_writes_what_it_takes_away_with_one_sign(ann):
    realms.ruler(ann, karma=-5, builder=9, soldier=1)
    realms.kept(ann).army.unpaid = True
    assert '<dt class="words">Unpaid</dt><dd>-20</dd>' in page_of(ann)


@pytest.mark.rule("M14.2")
def test_the_army_page_says_how_many_serve_at_no_cost(ann):
    realms.built(realms.ruler(ann, builder=18, farmer=1), "well")
    assert "Up to 2 can serve at no cost" in page_of(ann)
    ann.assign(soldier=2)
    assert realms.realm(ann).karma == 0
    ann.assign(soldier=3)
    assert realms.realm(ann).karma == -5


@pytest.mark.rule("M14.2")
def test_the_army_page_says_that_the_first_soldier_costs_the_universities_karma(ann):
    realms.built(realms.ruler(ann, builder=19, farmer=1), "well", "sciences")
    assert "The first soldier ends the +4 karma" in page_of(ann)
    ann.assign(soldier=1)
    assert realms.realm(ann).karma == 0
    assert "The first soldier" not in page_of(ann)


@pytest.mark.rule("M13.2")
def test_a_warning_of_an_unpaid_fee_leads_to_the_industry_even_with_an_army(ann):
    graduates = {"advanced_engineer": 1}
    realms.ruler(ann, graduates=graduates, builder=17, farmer=1, worker=1, soldier=1)
    realms.built(ann, "well", "food_industry")
    assert "See to your industry" in page_of(ann)


@pytest.mark.rule("M11.7")
def test_a_kingdom_at_war_is_not_asked_to_declare_another():
    ann, bo, _ = warring.rulers("Ann", "Bo", "Cy")
    assert "Declare war: Cyland" in page_of(ann)
    warring.go_to_war(bo, ann)
    assert "Declare war: Cyland" not in page_of(ann)


@pytest.mark.rule("M11.8")
def test_a_young_kingdom_that_is_raided_has_its_war_page():
    ann, bo = party("Ann", "Bo")
    warring.reign(bo)
    realms.ruler(ann, blocks=["1:A1"], age=5, karma=-10, builder=8)
    bo.declare_war(to=ann)
    ann.refuse_war(challenge=warring.challenge_of(ann))
    assert "hold_back" in ann.offers
    assert "war" in ann.view.pages


@pytest.mark.rule("M15.15")
def test_only_the_click_that_completes_the_circle_is_said_to(ann):
    celestial.click(celestial.turned(celestial.enshrined(ann), 10))
    ann.take_vow(feat="boss")
    saved(ann).ascent.vow.done = True
    assert list(ann.choices("turn_wheel", "way")) == ["back"]
    assert "completes the circle" not in page_of(ann)
    ann.sleep(days=7)
    assert "completes the circle" in page_of(ann)


@pytest.mark.rule("M16.1")
def test_an_heir_who_never_earned_a_plaid_has_a_last_page(ann):
    """A kingdom can come by its deed, and nothing on the road asks for level 20."""
    celestial.click(celestial.turned(give(celestial.enshrined(ann), plaid=None), 11))
    assert "Ann has entered Nirvana" in page_of(ann)


@pytest.mark.rule("M3.2")
def test_the_way_out_of_a_cave_is_its_own_mouth_where_a_board_has_several(ann):
    drawing = "\n".join(["CS......", *BARE[:6], "......SC"])
    ann.draw_board(name="Twin Caves", edge="1:east", drawing=drawing)
    give(ann, at="3:H8").go_through()
    assert (ann.view.landmarks["cave"], ann.view.landmarks["store"]) == ("3:H8", "3:G8")


@pytest.mark.rule("M3.6")
def test_a_wounded_ruler_is_not_sent_to_land_that_no_way_leads_to(ann):
    ann.draw_board(name="Far", edge="apart", drawing="\n".join(BARE))
    give(ann, pack={"gold": 150}).claim_land(at="3:A1", name="Farland")
    heal = give(ann, at=MEADOW, health=30).view.goals[0]
    assert heal.how.startswith("Sleep at your house.")
    assert lead(ann, heal).fields == {"to": "1:A1"}


@pytest.mark.rule("M15.6")
def test_the_table_of_karma_lists_the_fraud():
    page = RENDERER.page("masters/reference/karma.html", **RENDERER.constants["masters"])
    assert "Posed as a gift from the gods</th><td>-3</td>" in page


@pytest.mark.rule("M15.11")
def test_an_avatar_on_a_board_apart_is_sent_home_by_the_hall():
    ann, bo = party("Ann", "Bo")
    celestial.avatar(ann).draw_board(name="Far", edge="apart", drawing="\n".join(BARE))
    give(bo, at="3:A1", pack={"gold": 150, "sacred_stone": 10} | celestial.GIFTS)
    bo.claim_land(at="3:A1", name="Farland")
    bo.build_gate(stained=0)
    bo.pass_gate(place=next(iter(bo.choices("pass_gate", "place"))))
    ann.roam_hall(to=bo)
    heal = give(ann, health=20).view.goals[0]
    way = lead(ann, heal)
    ann.act(way.move, **way.fields)
    assert ann.view.board.id == 1
    assert "falling" not in heal.how, "no foe waits in the Hall"
