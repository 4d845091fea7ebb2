"""War and treaties by what the page shows. Each table starts from a state that was set up."""

import pytest
from playwright.sync_api import expect

from tests.games.masters.adventure import alone
from tests.games.masters.warring import arm, grow_old, lean, people, reign, rulers
from tests.support.api import client_in
from tests.support.keeping import stored
from tests.support.screens import LAPTOP, PHONE


@pytest.fixture
def sit(server, screen):
    def at_the_war_leaf(*looks):
        """Each look is a player, and how their screen differs from a laptop's."""
        with client_in(server.database.parent) as client:
            remotes = {remote.seat: remote for remote in stored(client, looks[0][0].sitting)}
        for player, look in looks:
            seat = screen(player.name, **look)
            seat.take(remotes[player.seat])
            seat.page.get_by_role("radio", name="War", exact=True).check()
            yield seat

    return at_the_war_leaf


def confirm(screen, name):
    screen.tap(name)
    expect(screen.page.locator("#sheet[open]")).to_have_count(0)


def test_a_solo_ruler_adds_rivals_buys_from_one_and_beats_another(sit):
    ruler = grow_old(reign(alone(), population=120, soldiers=50, gold=9000), 120)
    [ann] = sit((ruler, {"size": PHONE}))
    for rival in ("Ironfell", "Saltmere", "Larkspire"):
        ann.tap(f"Add {rival}")
    ann.page.get_by_text("Its market").last.click()
    ann.tap("Buy for 2000 : Doctor")
    ann.reads("Larkspire gives Doctor")
    ann.inspect("war-rivals", axe=False)

    ann.tap("Declare war: Ironfell")
    ann.inspect("war-declaring", axe=False)
    confirm(ann, "Declare war")
    expect(ann.page.locator(".battlefield")).to_be_in_viewport(ratio=1)
    ann.sees("Ironfell attacked")
    ann.sees("100% to win the war")
    ann.inspect("war-front")
    ann.tap("Attack Ironfell")
    ann.sees("Victory")
    ann.inspect("war-won", axe=False)


def test_two_rulers_sign_a_treaty_and_then_fight(sit):
    first, second = rulers("Ann", "Bo")
    arm(
        people(first, 900, 40, sailors=2), "rifle_expert", bullets=200, tanks=5, ships=2, aircraft=3
    )
    arm(lean(people(second, 800, 60), "offensive"), "doctor")
    ann, bo = sit((first, {"size": PHONE, "dark": True}), (second, {"size": LAPTOP}))

    ann.tap("Treaty: Boland")
    ann.fill("Its text", "No <b>fire</b> arrows.")
    ann.inspect("war-drafting", axe=False)
    confirm(ann, "Propose it")
    bo.sees("No <b>fire</b> arrows.")
    bo.tap("Sign")

    ann.tap("Declare war: Boland")
    ann.front.locator("[name='wants.gold']").fill("400")
    confirm(ann, "Declare war")
    bo.sees("staking nothing against 400 gold")
    bo.inspect("war-challenged", axe=False)
    bo.tap("Fight")
    bo.tap("Attack Annland")
    ann.tap("Attack Boland")
    ann.sees("must wait for tomorrow")
    expect(bo.page.locator(".dispatch[open]")).to_contain_text("Rifles")
    ann.inspect("war-exchanged")
    bo.tap("Surrender…")
    confirm(bo, "Surrender")
    ann.sees("takes 400 gold")
