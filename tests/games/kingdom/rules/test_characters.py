"""Making characters."""

import pytest

from kingdoms.engine import Malformed
from tests.games.kingdom.playing import (
    POWER,
    TOUCHSTONE,
    founded,
)
from tests.support.sitting import refused


def at(step, players=3):
    table = founded(players)
    table.play_until(step)
    return table


@pytest.mark.rule("K1.4")
def test_nobody_begins_a_step_until_everyone_has_finished_the_one_before(pace):
    ann, bo = table = founded(2, pace=pace)
    for action in (
        "choose_role",
        "name_character",
        "pick_locations",
        "choose_wish_or_fear",
        "choose_issue",
        "make_bond",
    ):
        ann.act(action)
        assert table.waiting_on == [bo]
        assert not any(offer.primary for offer in ann.offers.values())
        bo.act(action)

    assert table.step == "gathering"


@pytest.mark.rule("K1.4")
def test_rewording_is_no_way_to_get_ahead():
    ann, *_ = at("naming")
    ann.name_character(name="Aldous")
    with refused("K1.4", field="issue"):
        ann.reword_sheet(issue="Pride")


@pytest.mark.rule("K1.5")
def test_any_mix_of_roles_will_do_except_all_the_same():
    ann, bo, cy = founded()
    ann.choose_role(role=POWER)
    bo.choose_role(role=POWER)
    with refused("K1.5", field="role"):
        cy.choose_role(role=POWER)

    bo.choose_role(role=TOUCHSTONE)
    cy.choose_role(role=POWER)
    assert [sheet.role for sheet in cy.view.characters] == [POWER, TOUCHSTONE, POWER]


@pytest.mark.rule("K1.4", "K1.6", "K1.9")
def test_name_description_and_issue_are_needed_even_aloud_and_are_public():
    ann, *_ = table = at("naming")
    with pytest.raises(Malformed):
        ann.name_character(name="Aldous", about="")
    ann.name_character(name="Aldous", about="Keeps the sluice")
    table.play_until("confessing")
    with pytest.raises(Malformed):
        ann.choose_issue(text=" ")
    ann.choose_issue(text="Drinks")
    with refused("K1.9"):
        ann.choose_issue(text="Gambles")

    sheet = table.view.characters[0]
    assert (sheet.name, sheet.about, sheet.issue) == ("Aldous", "Keeps the sluice", "Drinks")


@pytest.mark.rule("K1.7")
@pytest.mark.parametrize("locations", [[0], [0, 0], [0, 1, 2], [0, 99]])
def test_a_character_is_found_at_two_of_the_kingdoms_locations(locations):
    ann, *_ = at("placing")
    with refused("K1.7", field="locations"):
        ann.pick_locations(locations=locations)


@pytest.mark.rule("K1.7")
def test_a_new_location_can_be_added_and_the_sheet_shows_who_is_found_there():
    ann, *_ = table = at("placing")
    ann.add_location(name="The eel traps")
    ann.pick_locations(locations=[0, 6])

    found = [location.found_here for location in table.view.sheet.locations]
    assert found == [[ann.sheet.name], [], [], [], [], [], [ann.sheet.name]]
    assert ann.sheet.locations[1] == "The eel traps"


@pytest.mark.rule("K1.8")
def test_no_two_share_a_wish_but_ones_wish_may_be_anothers_fear():
    ann, bo, cy = at("wishing")
    ann.choose_wish_or_fear(outlook="wish", text="Grow rich")
    with refused("K1.8", field="text"):
        bo.choose_wish_or_fear(outlook="wish", text=" grow  RICH")

    bo.choose_wish_or_fear(outlook="fear", text="Grow rich")
    with refused("K1.8"):
        cy.choose_wish_or_fear(outlook="fear", text="grow rich")
    assert bo.sheet.wish_or_fear.outlook == "fear"


@pytest.mark.rule("K1.10")
def test_each_bonds_with_the_left_so_each_sheet_shows_two():
    ann, bo, cy = table = at("bonding")
    for player in table:
        player.make_bond(text=f"By {player.name}")

    bonds = [(bond.other, bond.text) for bond in ann.sheet.bonds]
    assert bonds == [(bo.sheet.name, "By Ann"), (cy.sheet.name, "By Cy")]


@pytest.mark.rule("K1.10")
def test_two_players_make_two_different_bonds():
    ann, bo = at("bonding", players=2)
    ann.make_bond(text="Cousins")
    with refused("K1.10"):
        bo.make_bond(text="cousins")

    bo.make_bond(text="Rivals")
    assert [bond.text for bond in ann.sheet.bonds] == ["Cousins", "Rivals"]


@pytest.mark.rule("K0.10")
def test_the_sheet_holds_only_so_many_locations(monkeypatch):
    monkeypatch.setattr("kingdoms.games.kingdom.rules.founding.MOST_LOCATIONS", 7)
    ann, *_ = at("placing")
    ann.add_location()
    with refused("K0.10"):
        ann.add_location()


@pytest.mark.rule("K1.7")
def test_a_player_may_say_what_their_character_does_at_their_locations():
    ann, *_ = table = founded()
    table.play_until("placing")
    ann.pick_locations(locations=[0, 1], words="Counts the eels")

    assert table.spectator.journal[-1]["words"] == "Counts the eels"
