"""The road from the gate to Nirvana. Each table starts from a state that was set up."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.games.masters import celestial
from tests.games.masters.adventure import alone, give, party
from tests.support.api import client_in
from tests.support.keeping import stored
from tests.support.screens import PHONE


@pytest.fixture
def seat_at(server, screen):
    """Opens a player's page at a table in the same state as theirs."""

    def open_page(player, **look):
        with client_in(server.database.parent) as client:
            remotes = {remote.seat: remote for remote in stored(client, player.sitting)}
        page = screen(player.name, **look)
        page.take(remotes[player.seat])
        return page

    return open_page


def strong(player):
    return give(player, level=60, kills=1, strength=900, vigour=9000, health=9000)


def turn_to(screen, leaf):
    screen.page.get_by_role("radio", name=leaf, exact=True).check()


def test_a_ruler_builds_the_gate_and_passes_it_in_a_new_plaid(seat_at):
    ruler = celestial.ruler(strong(alone()))
    give(ruler, house={"sacred_stone": 8, "blood_stone_half": 4} | celestial.GIFTS)
    ann = seat_at(ruler, size=PHONE)
    ann.tap("The whole road")
    expect(ann.page.locator(".road [aria-current]")).to_contain_text("Build the time gate")
    ann.inspect("celestial-road")
    turn_to(ann, "Hall")
    ann.inspect("celestial-stones", axe=False)

    ann.tap("Build the time gate")
    ann.tap("Build the time gate")
    ann.tap("Pass through the gate")
    ann.pick("Teal")
    ann.inspect("celestial-gate")
    ann.tap("Pass through the gate")

    ann.reads("Ann leads Annland into the Hall of Time.")
    turn_to(ann, "Hero")
    with ann.page.expect_download() as download:
        ann.page.get_by_role("link", name="Download the plaid").click()
    plaid = ElementTree.fromstring(Path(download.value.path()).read_text())
    assert plaid.get("aria-label") == "Plaid: Blue, a light teal crossbar"
    ann.inspect("celestial-seated", axe=False)


def test_a_lone_player_takes_in_a_novice_and_tracks_a_pet(seat_at):
    ann = seat_at(strong(celestial.blessed(alone())), size=PHONE, dark=True)

    ann.tap("Take in a novice")
    ann.tap("Take in a novice")
    ann.tap("Choose your pet")
    ann.tap("Dragon")
    ann.inspect("celestial-pet")
    ann.tap("Choose your pet")
    ann.tap("Forage")
    ann.tap("Look for tracks")

    ann.reads("Ann dreams of Pip the dragon, somewhere in the lakeside.")
    ann.sees("Seek the trapper")
    ann.inspect("celestial-tracks")


def test_an_avatar_roams_the_future_builds_a_shrine_and_ends_the_game(seat_at):
    avatar, other, dark = party("Ann", "Bo", "Cy")
    celestial.enshrined(other).go_away()
    celestial.seated(dark, dark=True).go_away()
    celestial.avatar(avatar).roam_hall(to=other)
    avatar.take_vow(feat="craft")
    celestial.craft(avatar)
    avatar.sitting.match.state.hall.wheel = 11
    give(strong(avatar), house={"gold": 1500}, meetings={"wizard": 3}, pack={"tier_2_pick": 1})
    ann = seat_at(avatar, size=PHONE)
    turn_to(ann, "Hall")
    ann.tap("Step into the future")
    ann.tap("Walk to Annland")
    ann.inspect("celestial-future")

    ann.tap("Give Pip away")
    ann.pick("Wren")
    ann.tap("Give Pip away")
    ann.tap("Build your shrine")
    ann.fill("What visitors will read", "<b>Mind</b> the moss.")
    for choice in ("Green", "Chevron", "Tree"):
        ann.pick(choice)
    ann.inspect("celestial-shrine")
    ann.tap("Build your shrine")
    ann.tap("Turn the Wheel")
    expect(ann.front).to_contain_text("completes the circle")
    ann.inspect("celestial-wheel")
    ann.tap("Forward, to Renunciation")

    ann.sees("Ann has entered Nirvana")
    ann.sees("“<b>Mind</b> the moss.”")
    expect(ann.page.get_by_label("Arms: a tree on green with a chevron").first).to_be_visible()
    ann.inspect("celestial-nirvana")
