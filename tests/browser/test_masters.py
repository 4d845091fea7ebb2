"""Coins here are honest, so each stretch goes on until what it needs has happened."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.api import Party
from tests.support.screens import PHONE

HOME, STORE, BY_ORE = "1:A1", "1:D3", "2:D2"
TIER_1 = ("diamond", "topaz", "turquoise", "jade")


@pytest.fixture
def party(server):
    with httpx.Client(base_url=server.url) as client:
        party = Party(client, "masters", "Ann", "Bo")
        party.players[0].act("start")
        yield party


def state(remote):
    return remote.view["state"]


def owns(remote, good):
    hero = state(remote)["hero"]
    return good in hero["pack"] or good in hero["house"]


def until(reached, move):
    for _ in range(200):
        if reached():
            return
        move()
    raise AssertionError("200 tries were not enough")


def go(remote, place):
    until(lambda: state(remote)["place"] == place, lambda: remote.act("travel", to=place))


def bring_to_the_store(remote, gold):
    def earn():
        remote.act("hunt", gold=gold)
        go(remote, STORE)

    go(remote, STORE)
    until(lambda: state(remote)["hero"]["gold"] >= gold, earn)


def bring_home(remote, *wanted):
    """Short spells of mining, with each find stowed where a defeat cannot take it."""

    def dig():
        go(remote, HOME)
        remote.act("sleep")
        go(remote, BY_ORE)
        remote.send("keep_mining", turns=4)
        go(remote, HOME)
        for good, count in state(remote)["hero"]["pack"].items():
            if good in (*TIER_1, "silver_ore", "gold_ore"):
                remote.act("stow", item=good, count=count)

    until(lambda: any(owns(remote, good) for good in wanted), dig)


def walk_into_a_battle(screen):
    def take_a_turn():
        screen.tap("Flip to move")
        screen.press(screen.page.get_by_role("button", name="Walk to").first)

    until(screen.page.get_by_role("region", name="The battle").count, take_a_turn)


def turn_to(screen, leaf):
    screen.page.get_by_role("radio", name=leaf, exact=True).check()


def test_a_visitor_goes_from_the_front_page_to_a_first_victory(screen):
    ann = screen("Ann", size=PHONE, dark=True)
    ann.start_table("masters")
    ann.tap("Start the game")
    ann.inspect("masters-making")
    ann.tap("Set out")
    ann.sees("Win your first battle")
    ann.inspect("masters-map")

    walk_into_a_battle(ann)
    expect(ann.page.locator(".scene").get_by_role("meter")).to_have_count(2)
    ann.tap("Flip a round")
    expect(ann.page.locator(".console .tray .coins b")).to_have_count(2)
    ann.inspect("masters-battle")
    until(lambda: not ann.page.locator(".scene").count(), lambda: ann.tap("Fight ", exact=False))

    ann.page.get_by_role("button", name="Story").click()
    ann.page.locator(".flips summary").last.click()
    expect(ann.page.get_by_label("Every flip")).to_contain_text("Ann fights on.")
    ann.inspect("masters-story")


def test_the_keyboard_alone_plays_a_turn(screen, party):
    ann, remote = screen("Ann"), party.players[0]
    remote.act("make_hero", name="Ann", home="1:E4")
    ann.take(remote)
    ann.page.get_by_role("button", name="Flip to move").first.press("Enter")
    ann.is_told("square")

    way, line = next(iter(state(remote)["scene"]["reach"].items()))
    ann.page.keyboard.press({"north": "ArrowUp", "east": "ArrowRight"}[way])
    ann.page.keyboard.press("Enter")
    ann.reads(f"Ann walks to {line[0][2:]}.")
    expect(ann.page.locator("[data-next]")).to_be_focused()


def test_orders_are_given_from_the_page_and_a_spectator_can_open_their_flips(screen, party):
    ann, watcher, remote = screen("Ann"), screen("Cy"), party.players[0]
    remote.act("make_hero", name="Ann")
    ann.take(remote)
    turn_to(ann, "Orders")
    ann.fill("Stop an order below", "0")
    ann.page.keyboard.press("Tab")
    ann.reads("Ann has new standing orders.")
    assert state(remote)["hero"]["habits"]["stop_below"] == 0
    ann.inspect("masters-orders")

    ann.page.locator("[data-board]").click(position={"x": 200, "y": 160})
    expect(ann.page.locator("#sheet").get_by_label("To")).to_have_value(STORE)
    ann.tap("Travel")
    ann.reads("Ann travels for")

    watcher.page.goto(f"/watch/{party.spectator.token}")
    watcher.page.locator(".flips summary").click()
    expect(watcher.page.get_by_label("Every flip")).to_contain_text("Ann walks to")
    watcher.inspect("masters-watching")


def test_a_hero_shops_mines_crafts_and_trades_with_a_second_player(screen, party):
    ann, bo = screen("Ann"), screen("Bo", size=PHONE)
    remote, other = party.players
    ann.take(remote)
    bo.take(other)
    ann.fill("Your hero’s name", "<b>Astrid</b>")
    for stat, points in (("Strength", "0"), ("Endurance", "0"), ("Intelligence", "50")):
        ann.fill(stat, points)
    ann.tap("Set out")
    bo.tap("Set out")
    bo.reads("<b>Astrid</b> sets out")

    remote.act("set_habits", stop_below=0, rest_below=95, riders="give")
    for aisle, ware, price in (
        ("Weapons", "Iron sword", 700),
        ("Tools", "Iron pick", 500),
        ("Tools", "Forge", 1000),
        ("Tools", "Ring mold", 500),
    ):
        bring_to_the_store(remote, price)
        if points := state(remote)["hero"]["points"]:
            remote.act("spend_points", strength=points)
        expect(ann.page.locator("body")).to_have_attribute(
            "data-version", str(remote.view["version"])
        )
        for closed in ann.page.locator(".aisle:not([open]) summary", has_text=aisle).all():
            closed.click()
        ann.tap(f"{ware} {price} gold", exact=False)
        ann.reads(f"buys {ware} for {price} gold")
    ann.page.locator(".sum summary", has_text="Attack").click()
    expect(ann.page.locator(".sum[open]")).to_contain_text("Iron sword+8")
    ann.inspect("masters-store")

    go(remote, BY_ORE)
    ann.tap("Mine")
    ann.reads("</b> mines, and")
    ann.inspect("masters-cave")

    bring_home(remote, "silver_ore")
    bring_home(remote, *TIER_1)
    go(remote, HOME)
    turn_to(ann, "Craft")
    ann.tap("Make Silver bar")
    ann.inspect("masters-bench")
    ann.tap("Make Silver ring with", exact=False)
    turn_to(ann, "Pack")
    ann.tap("Equip Silver ring with", exact=False)
    ann.reads("puts on: Silver ring with")
    ann.inspect("masters-pack")

    turn_to(bo, "Group")
    bo.tap("Trade: <b>Astrid</b>")
    bo.front.get_by_text("Tools", exact=True).click()
    bo.fill("Iron pick", "1")
    bo.inspect("masters-trade")
    bo.tap("Offer a trade")
    ann.sees("Bo asks <b>Astrid</b> for Iron pick.")
    ann.tap("Accept")
    turn_to(bo, "Pack")
    expect(bo.page.locator(".leaf-pack")).to_contain_text("Iron pick")
    assert not owns(remote, "iron_pick")


def test_a_board_is_painted_joined_and_travelled_to(screen, party):
    ann, remote = screen("Ann", size=PHONE), party.players[0]
    remote.act("make_hero", name="Ann")
    ann.take(remote)
    turn_to(ann, "World")
    ann.tap("Draw a board")
    ann.fill("Its name", "The Fens")
    ann.pick("West of Hearthvale")
    ann.fill("Its squares", "....")
    ann.tap("Add it to the world")
    expect(ann.front.get_by_role("alert")).to_contain_text("A board has 8 to 32 rows")

    ann.fill("Squares a side", "12")
    ann.tap("Clear")
    ann.front.get_by_role("radio", name="Store").check()
    ann.front.locator(".canvas").click(position={"x": 5, "y": 5})
    ann.inspect("masters-editor")
    ann.tap("Add it to the world")
    assert state(remote)["lands"][1]["rows"] == ["S" + "." * 11, *["." * 12] * 11]

    remote.act("set_habits", stop_below=0)
    go(remote, "3:L2")
    expect(ann.page.get_by_role("img", name="The Fens, 12 squares by 12")).to_be_visible()
    expect(ann.page.locator(".pawn.mine")).to_be_attached()
    ann.inspect("masters-wide-board")


@pytest.mark.parametrize(
    ("page", "fact"),
    [
        ("prices", "Diamond sword 2000 17 damage"),
        ("foes", "Strong 7 / 45 / 15"),
        ("gems", "Gold ring +100 Intelligence"),
        ("creatures", "Sacred stone two tier 2 gems"),
    ],
)
def test_reference_pages_come_from_the_tables(screen, page, fact):
    reader = screen("Ann", size=PHONE)
    reader.page.goto(f"/rules/masters/{page}")
    expect(reader.page.get_by_role("row", name=fact)).to_be_visible()
    reader.inspect(f"masters-{page}")
