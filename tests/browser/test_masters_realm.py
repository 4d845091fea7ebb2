"""Ruling a kingdom by what the page shows. Each table starts from a state that was set up."""

import pytest
from playwright.sync_api import expect

from tests.games.masters.adventure import alone, give, party
from tests.games.masters.realms import days, flourishing, ruler
from tests.support.api import client_in
from tests.support.keeping import stored
from tests.support.screens import PHONE


@pytest.fixture
def seated(server, screen):
    def sit(player, **look):
        with client_in(server.database.parent) as client:
            remote = stored(client, player.sitting)[0]
        seat = screen(player.name, **look)
        seat.take(remote)
        turn_to(seat, "Realm")
        return seat

    return sit


def turn_to(screen, leaf):
    screen.page.get_by_role("radio", name=leaf, exact=True).check()


def confirm(screen, name):
    screen.tap(name)
    expect(screen.page.locator("#sheet[open]")).to_have_count(0)


def place(screen, where):
    screen.page.get_by_role("button", name=where).click()
    expect(screen.page.locator("#sheet[open] form")).to_be_visible()


def test_a_hero_founds_a_kingdom_and_places_a_building_on_the_map(seated):
    ann = seated(give(alone(), pack={"gold": 2000}), size=PHONE)
    ann.sees("Land of your own heals you")
    ann.inspect("realm-none", axe=False)
    ann.tap("Choose your land")
    ann.inspect("realm-claiming")
    place(ann, "Claim the block from A1")
    ann.fill("Your kingdom’s name", "Alder <b>")
    confirm(ann, "Found a kingdom")
    expect(ann.page.locator(".panorama h2")).to_have_text("Alder <b>")

    ann.tap("Well", exact=False)
    ann.inspect("realm-placing", axe=False)
    place(ann, "Build on B2")
    ann.inspect("realm-confirming", axe=False)
    confirm(ann, "Build")
    expect(ann.page.locator(".map use[href='#b-site']")).to_have_count(1)
    ann.sees("B2, needs a builder")
    ann.inspect("realm-founded", axe=False)


def test_a_ruler_runs_every_ward_and_is_warned_before_hunger(seated):
    player, neighbour = party("Ann", "Bo")
    ruler(neighbour, blocks=["1:G4", "1:E7"])
    ann = seated(days(flourishing(player), 20), size=PHONE, dark=True)

    ann.tap("Less: workers")
    ann.tap("Less: workers")
    ann.inspect("realm-town")
    turn_to(ann, "Industry")
    ann.tap("Send a builder to work")
    ann.tap("More: the fee")
    ann.sees("Pays for quality 55")
    ann.inspect("realm-industry")
    turn_to(ann, "Learning")
    ann.tap("Invent Ferry")
    ann.sees("✓ Ferry")
    ann.inspect("realm-learning")
    turn_to(ann, "Karma")
    expect(ann.page.locator(".causes")).to_contain_text("A peaceful religion")
    ann.inspect("realm-karma")

    turn_to(ann, "Town")
    ann.tap("Set all numbers…")
    ann.fill("Soldiers", "60")
    confirm(ann, "Set villagers to work")
    ann.is_told("Your army will starve")
    ann.tap("See to the army")
    ann.inspect("realm-army")
    ann.tap("More: farmers")
    ann.tap("More: farmers")
    expect(ann.page.locator(".warnings")).to_have_count(0)
    ann.tap("Begin kung fu")
    confirm(ann, "Train")
    ann.sees("days to go")
    ann.tap("Sleep until", exact=False)
    expect(ann.page.locator(".hud .clock")).not_to_contain_text("Day 21,")
