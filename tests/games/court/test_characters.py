"""Making a character, and outfitting them."""

import pytest

from kingdoms.engine import Malformed
from tests.games.court.court_table import (
    KNIGHT,
    call,
    carried,
    character,
    id_of,
    play,
    seated,
    wealth,
)
from tests.support.sitting import refused


@pytest.mark.rule("C1.2", "C1.7")
def test_a_new_sheet(ann):
    aldith = character(ann)

    assert (aldith.name, aldith.role, aldith.house) == ("Aldith", "Knight", "clubs")
    assert (aldith.sheet.attributes, aldith.sheet.ranks) == (KNIGHT["attributes"], KNIGHT["ranks"])
    assert (aldith.prestige, aldith.sheet.wealth) == (0, 2000)
    assert aldith.wounds == aldith.ambitions == aldith.sheet.carried == aldith.readied == []


@pytest.mark.rule("C1.3")
def test_each_of_the_25_skills_adds_its_own_attribute(gm, ann):
    by_attribute = {
        4: "archery athletics brawling command evade intimidate jousting shieldbearing strategy"
        " swordsmanship",
        1: "conspire deceive insight sleight_of_hand stealth",
        3: "charm inquiry inspire performer persuade",
        2: "awareness logic medicine scholarship study",
    }
    expected = {skill: n for n, skills in by_attribute.items() for skill in skills.split()}
    assert set(gm.choices("call_test", "skill")) == set(expected)
    gm.correct_sheet(character=id_of(ann), ranks=dict.fromkeys(expected, 0))

    for skill, attribute in expected.items():
        call(ann, skill)
        assert ann.view.asks[0].ways[0].modifier == attribute, skill
        gm.call_off_test(test=gm.view.tests[0].id)
    with refused("C1.3"):
        gm.correct_sheet(character=id_of(ann), ranks={"charm": 4})


@pytest.mark.rule("C1.4", "C1.6")
@pytest.mark.parametrize(
    ("house", "other", "skills"),
    [
        ("hearts", "clubs", ["charm", "inspire", "persuade"]),
        ("clubs", "diamonds", ["command", "intimidate", "strategy"]),
        ("diamonds", "spades", ["awareness", "logic", "scholarship"]),
        ("spades", "hearts", ["conspire", "deceive", "stealth"]),
    ],
)
def test_house_skills_count_as_role_skills(house, other, skills):
    ann = seated().players[1]
    sheet = KNIGHT | {"ranks": dict.fromkeys(skills, 3) | {"study": 1}}
    with refused("C1.6", field="ranks", saying="stops at rank 1"):
        ann.create_character(**sheet | {"house": other})
    ann.create_character(**sheet | {"house": house})

    assert character(ann).sheet.ranks == sheet["ranks"]


@pytest.mark.rule("C1.5", "C1.6")
@pytest.mark.parametrize(
    ("rule", "field", "value"),
    [
        ("C1.5", "attributes", {"martial": 6, "intrigue": 4}),
        ("C1.5", "attributes", {"martial": 5, "intrigue": 5, "knowledge": 1}),
        ("C1.5", "attributes", {"martial": 5, "intrigue": 4}),
        ("C1.5", "attributes", {"martial": 5, "intrigue": 5, "knowledge": 1, "diplomacy": -1}),
        ("C1.6", "ranks", {"swordsmanship": 4, "jousting": 3, "command": 3}),
        ("C1.6", "ranks", KNIGHT["ranks"] | {"study": 1}),
        ("C1.6", "role_skills", ["swordsmanship", "shieldbearing"]),
        ("C1.6", "role_skills", ["swordsmanship", "shieldbearing", "shieldbearing"]),
    ],
)
def test_points_must_add_up(rule, field, value):
    with refused(rule, field=field):
        seated().players[1].create_character(**KNIGHT | {field: value})


@pytest.mark.rule("C1.5", "C1.6")
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"attribute_points": 0, "skill_points": 0},
        {"attribute_points": 12, "attribute_max": 3, "skill_points": 31},
    ],
)
def test_a_drawn_character_is_one_that_could_have_been_built(options, seed):
    _, ann, bo, _ = seated(seed=str(seed), **options).players
    ann.make_one_for_me()
    drawn = character(ann)
    bo.create_character(
        name="Copy",
        house=drawn.house,
        role=drawn.role,
        role_skills=drawn.sheet.role_skills,
        attributes=drawn.sheet.attributes,
        ranks=drawn.sheet.ranks,
    )

    assert sum(character(bo).sheet.ranks.values()) == options.get("skill_points", 10)


@pytest.mark.parametrize(
    "options", [{"attribute_points": 21}, {"cards_per_test": 3, "hand_size": 2}, {"jokers": -1}]
)
def test_options_that_cannot_be_played_are_refused(options):
    with pytest.raises(Malformed):
        seated(**options)


@pytest.mark.rule("C1.7")
def test_a_new_character_shops_until_they_enter_the_court():
    ann = seated(starting_wealth=1500).players[1]
    ann.create_character(**KNIGHT)
    ann.buy(item="plate")
    ann.return_purchase(item="plate")
    ann.buy(item="longsword")
    ann.enter_court()

    assert (wealth(ann), carried(ann)) == (600, {"longsword": 1})
    with refused("C5.7", saying="closed"):
        ann.buy(item="shield")
    with refused("C1.7"):
        ann.return_purchase(item="longsword")


@pytest.mark.rule("C1.8")
def test_traits_and_relationships_are_public(court, ann, bo):
    ann.record_traits(traits="Never sits")
    ann.record_relationship(other=id_of(bo), text="My brother’s killer")
    seen = character(ann, seen_by=court.spectator)
    assert (seen.traits, seen.relationships) == ("Never sits", [("Bertran", "My brother’s killer")])

    ann.record_relationship(other=id_of(bo), text="")
    assert character(ann).relationships == []
    with refused("C1.8"):
        ann.record_relationship(other=id_of(ann), text="Myself")


@pytest.mark.rule("C1.7")
def test_a_card_ends_the_shopping_only_if_it_is_played_in_the_open():
    gm, ann, *_ = seated().players
    ann.create_character(**KNIGHT)
    gm.call_secret_test(characters=[id_of(ann)], skill="stealth", difficulty=9)
    ann.play_in_secret(cards=ann.view.hand[:1])
    call(ann)
    ann.buy(item="bow")
    play(ann, "2H")

    with refused("C5.7", saying="closed"):
        ann.buy(item="shield")
    with refused("C1.7"):
        ann.return_purchase(item="bow")


@pytest.mark.rule("C1.7")
def test_every_last_pound_can_be_spent_on_gear():
    ann = seated().players[1]
    ann.create_character(**KNIGHT)
    ann.buy(item="greatsword"), ann.buy(item="chainmail")

    assert wealth(ann) == 0


@pytest.mark.rule("C1.2", "C1.9")
def test_a_name_is_drawn_for_whoever_is_given_none():
    gm, ann, bo, _ = seated().players
    ann.make_one_for_me()
    bo.make_one_for_me(name="Odo")
    gm.add_npc(stock="guard")

    drawn, given, guard = (each.name for each in gm.view.characters)
    assert drawn
    assert guard
    assert given == "Odo"


@pytest.mark.rule("C1.6")
def test_a_skill_of_neither_role_nor_house_stops_at_rank_one():
    ranks = {"swordsmanship": 3, "shieldbearing": 2, "command": 3, "charm": 2}
    with refused(field="ranks", saying="Charm"):
        seated().players[1].create_character(**KNIGHT | {"ranks": ranks})


@pytest.mark.rule("C1.6")
def test_drawn_characters_have_different_roles():
    court = seated()
    for name in ("Di", "Ed", "Flo", "Gus", "Hal"):
        court.join(name)
    for player in court.players[1:]:
        player.make_one_for_me()
    assert len({each.role for each in court.spectator.view.characters}) == 8


@pytest.mark.rule("C1.7")
def test_the_court_is_entered_once(ann):
    assert "enter_court" not in ann.offers


@pytest.mark.rule("C8.2")
@pytest.mark.parametrize(("purse", "left", "gear"), [(2000, 300, 2), (1000, 100, 1)])
def test_a_ready_character_pays_for_what_gear_they_can_and_is_at_court(purse, left, gear):
    ann = seated(scenario="the-cold-crown", starting_wealth=purse).players[1]
    ann.take_character(character=2)  # With a longsword at £900, and chainmail at £800.

    me = character(ann)
    assert (me.sheet.wealth, len(me.sheet.carried + me.readied), me.outfitting) == (
        left,
        gear,
        False,
    )
    assert sum(me.sheet.attributes.values()) == sum(me.sheet.ranks.values()) == 10


@pytest.mark.rule("C1.8")
def test_traits_are_asked_for_in_a_box_of_several_lines(ann):
    assert ann.offers["record_traits"].schema["properties"]["traits"]["x-long"]
