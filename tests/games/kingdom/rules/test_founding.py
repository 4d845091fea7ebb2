"""Making the Kingdom, and getting to the first turn."""

import pytest

from kingdoms.engine import Malformed
from tests.games.kingdom import playing
from tests.games.kingdom.playing import (
    ONE_OF_EACH,
    PERSPECTIVE,
    POWER,
    TOUCHSTONE,
    Table,
    founded,
    gathered,
)
from tests.support.sitting import refused


@pytest.mark.rule("K1.1")
def test_the_game_seats_two_to_five():
    table = Table("Ann", start=False)
    assert "start" not in table.players[0].offers

    for name in ("Bo", "Cy", "Di", "Ed"):
        table.join(name)
        assert "start" in table.players[0].offers
    with refused(saying="full"):
        table.join("Flo")


@pytest.mark.rule("K1.2")
@pytest.mark.parametrize(
    "threats", [["Floods", "Taxes"], ["Floods", "Taxes", "Eels", "Fog"], ["Floods", "Taxes", " "]]
)
def test_a_kingdom_has_exactly_three_threats(threats):
    ann, _ = Table("Ann", "Bo")
    with pytest.raises(Malformed, match="threats"):
        ann.found_kingdom(threats=threats)


@pytest.mark.rule("K1.2")
def test_the_sheet_shows_the_name_the_concept_and_the_threats(pace):
    sheet = founded(pace=pace).view.sheet

    assert (sheet.name, sheet.concept) == ("Saltmarsh", "A town on stilts")
    assert sheet.threats == ["Floods", "Taxes", "Eels"]


@pytest.mark.rule("K1.3")
def test_everyone_adds_one_location_before_anyone_adds_a_second(pace):
    ann, bo = table = Table("Ann", "Bo", pace=pace)
    table.play_until("first_locations")
    bo.add_location(name="The weir")
    with refused("K1.3"):
        bo.add_location(name="The ferry")
    with refused(field="name"):
        ann.add_location(name="the  WEIR")

    ann.add_location(name="The mill")
    ann.add_location(name="The jetty")
    bo.add_location(name="The ferry")

    names = [location.name for location in table.view.sheet.locations]
    assert names == ["The weir", "The mill", "The jetty", "The ferry"]
    assert table.step == "choosing_roles"


@pytest.mark.rule("K1.11", "K1.5")
def test_roles_are_swapped_freely_until_play_begins_but_never_to_all_the_same(pace):
    ann, bo, cy = table = gathered(*ONE_OF_EACH, pace=pace)
    bo.swap_role(role=POWER)
    with refused("K1.5"):
        cy.swap_role(role=POWER)
    assert [player.sheet.role for player in table] == [POWER, POWER, TOUCHSTONE]

    table.play_until("making_crossroad")
    with refused("K1.11"):
        ann.swap_role(role=PERSPECTIVE)


@pytest.mark.rule("K1.5", "K0.6")
def test_if_a_departure_leaves_everyone_with_one_role_someone_swaps_before_play():
    ann, bo, cy = table = gathered(POWER, POWER, TOUCHSTONE)
    cy.leave()
    table.play_until("gathering")
    with refused("K1.5"):
        ann.pick_first_player(player=ann)

    bo.swap_role(role=TOUCHSTONE)
    ann.pick_first_player(player=ann)
    assert table.step == "making_crossroad"


@pytest.mark.rule("K1.12")
@pytest.mark.parametrize(
    ("players", "time_passes", "others"), [(2, 3, 4), (3, 3, 4), (4, 4, 5), (5, 5, 6)]
)
def test_the_number_of_players_sets_the_boxes(players, time_passes, others):
    view = playing.second_scene(POWER, *[TOUCHSTONE] * (players - 1)).view

    assert view.time_passes.boxes == time_passes
    assert view.crisis.boxes == view.crossroad.boxes == others


@pytest.mark.rule("K1.13")
def test_the_group_picks_who_goes_first(pace):
    ann, _, cy = table = gathered(*ONE_OF_EACH, pace=pace)
    ann.pick_first_player(player=cy)
    table.agree()

    assert (table.current, table.waiting_on) == (cy, [cy])


@pytest.mark.rule("K1.12", "K0.6")
def test_the_first_cards_count_whoever_is_there_when_play_begins():
    table = gathered(POWER, PERSPECTIVE, TOUCHSTONE, POWER)
    table.players[3].leave()
    table.play_until("making_crossroad")
    assert (table.view.crisis.boxes, table.view.time_passes.boxes) == (4, 3)
