"""Putting sheets into better words."""

import pytest

from tests.games.kingdom.playing import (
    POWER,
    TOUCHSTONE,
    Table,
    founded,
)
from tests.support.sitting import refused


@pytest.mark.rule("K0.9")
def test_a_player_rewords_their_own_sheet_at_once_and_the_change_is_recorded(table):
    ann, *_ = table
    ann.give_order(text="Hoard")
    table.fill("crisis")
    about = ann.sheet.about
    ann.reword_sheet(
        name="Old Aldous", outlook="fear", issue="Gout", bond="Twins", locations=[2, 3]
    )

    sheet = ann.sheet
    assert (sheet.name, sheet.about, sheet.wish_or_fear.outlook) == ("Old Aldous", about, "fear")
    assert (sheet.issue, sheet.bonds[0].text) == ("Gout", "Twins")
    assert table.item("Hoard").author == "Old Aldous"
    changed = [
        line.partition(":")[0] for line in table.facts("corrected")[-1]["change"].split("\n")
    ]
    assert changed[1:] == ["Name", "Found at", "Fear", "Issue", "Bond"]


@pytest.mark.rule("K0.9", "K1.7", "K1.8", "K1.10")
def test_rewording_keeps_to_the_rules_for_making_a_character(second_scene):
    ann, bo = second_scene(POWER, TOUCHSTONE)
    with refused("K1.7"):
        ann.reword_sheet(locations=[0])
    with refused("K1.8"):
        ann.reword_sheet(wish_or_fear=bo.sheet.wish_or_fear.text)
    with refused("K1.10"):
        ann.reword_sheet(bond=bo.sheet.bonds[0].text)


@pytest.mark.rule("K0.9")
def test_the_group_rewords_the_kingdoms_sheet(table):
    ann, *_ = table
    ann.reword_kingdom(name="Eelmarsh")
    table.agree()
    ann.reword_location(location=0, name="The weir")
    table.agree()
    with refused(field="name"):
        ann.reword_location(location=1, name="the weir")

    sheet = table.view.sheet
    assert (sheet.name, sheet.concept, sheet.locations[0].name) == (
        "Eelmarsh",
        "A town on stilts",
        "The weir",
    )
    assert len(table.facts("corrected")) == 2


@pytest.mark.rule("K0.9", "K1.4")
def test_a_sheet_cannot_be_reworded_before_it_is_written():
    with refused("K0.9"):
        Table("Ann", "Bo").players[0].reword_kingdom()

    ann, *_ = founded()
    ann.choose_role()
    with refused("K0.9"):
        ann.reword_sheet()


@pytest.mark.rule("K0.9")
@pytest.mark.parametrize("field", ["name", "about", "issue"])
def test_rewording_one_line_leaves_the_rest_of_the_sheet(table, field):
    ann, *_ = table
    before = ann.sheet
    ann.reword_sheet(**{field: "Something new"})
    assert getattr(ann.sheet, field) == "Something new"

    ann.reword_sheet(**{field: getattr(before, field)})
    assert ann.sheet == before
