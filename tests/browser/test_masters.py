"""The hero's adventure. Coins are honest, so each stretch goes on until it has what it needs."""

from playwright.sync_api import expect

from kingdoms.games.masters import GAME
from tests.browser.masters_screens import confirm, seats, strong, to_the_map, turn_to
from tests.games.masters.adventure import BY_ORE, HOME, STORE, give
from tests.support.api import Party, client_at
from tests.support.screens import PHONE
from tests.support.sitting import Sitting


def until(reached, move):
    for _ in range(200):
        if reached():
            return
        move()
    raise AssertionError("200 tries were not enough")


def walk_into_a_battle(screen):
    def take_a_turn():
        screen.tap("Flip to move")
        screen.press(screen.page.get_by_role("button", name="Walk to").first)

    until(screen.page.get_by_role("region", name="The battle").count, take_a_turn)


def test_a_visitor_goes_from_the_front_page_to_a_first_victory(screen):
    ann = screen("Ann", size=PHONE, dark=True)
    ann.start_table("masters")
    ann.is_told("Start the game to play alone")
    ann.tap("Start the game")
    ann.tap("Set out")
    for within_reach in ("Next · Win your first battle", "Flip to move"):
        expect(ann.page.get_by_role("button", name=within_reach)).to_be_in_viewport(ratio=1)
    ann.tap("Next · Win your first battle")
    expect(ann.page.get_by_role("heading", name="What next")).to_be_in_viewport()
    ann.inspect("masters-map", axe=False)

    walk_into_a_battle(ann)
    expect(ann.page.locator(".scene").get_by_role("meter")).to_have_count(2)
    ann.tap("Flip a round")
    expect(ann.page.locator(".console .tray .coins b")).to_have_count(2)
    ann.inspect("masters-battle")
    until(lambda: not ann.page.locator(".scene").count(), lambda: ann.tap("Fight ", exact=False))

    ann.page.get_by_role("button", name="Story").click()
    ann.page.locator(".flips summary").last.click()
    expect(ann.page.get_by_label("Every flip")).to_contain_text("The hero fights on.")
    ann.inspect("masters-story", axe=False)

    for page, fact in (
        ("prices", "Diamond sword 2000 17 damage"),
        ("foes", "Strong 7 / 45 / 15"),
        ("creatures", "Sacred stone two tier 2 gems"),
        ("gems", "Gold ring +100 Intelligence"),
    ):
        ann.page.goto(f"/rules/masters/{page}")
        expect(ann.page.get_by_role("row", name=fact)).to_be_visible()
        ann.inspect(f"masters-{page}", axe=page == "gems")


def travel(screen, place):
    board, (column, row) = place.split(":")
    turn_to(screen, "Orders")
    screen.tap("Travel…")
    for name, value in (("Board", board), ("Column", column), ("Row", row)):
        for choice in screen.front.get_by_role("combobox", name=name).all():
            choice.select_option(value)
    confirm(screen, "Travel")


def test_a_hero_shops_mines_crafts_and_trades_with_a_newcomer(server, screen):
    """She has earned her gold already, and has a gem and ore in case the mine gives neither."""
    veteran, newcomer = Sitting(GAME, "Ann", "Bo").players
    veteran.make_hero(name="<b>Astrid</b>")
    house = {"forge": 1, "ring_mold": 1, "silver_ore": 1, "jade": 1, "stone_axe": 1}
    give(strong(veteran), at=STORE, intelligence=50, pack={"gold": 1200}, house=house)
    remotes, ann, bo = seats(server, veteran), screen("Ann"), screen("Bo", size=PHONE)
    ann.take(remotes[veteran.seat])
    bo.take(remotes[newcomer.seat])
    bo.tap("Archer")
    bo.page.locator(".map [data-board]").click(position={"x": 70, "y": 70})
    bo.inspect("masters-making")
    bo.tap("Set out")
    ann.reads("Bo sets out from a house at B2.")

    for aisle, ware, price in (("Weapons", "Iron sword", 700), ("Tools", "Iron pick", 500)):
        ann.page.locator(".aisle summary", has_text=aisle).click()
        ann.tap(f"{ware} {price} gold", exact=False)
        ann.reads(f"<b>Astrid</b> buys {ware} for {price} gold")
    ann.page.locator(".sum summary", has_text="Attack").click()
    expect(ann.page.locator(".sum[open]")).to_contain_text("Iron sword+8")
    ann.inspect("masters-store")

    ann.tap("Travel: Cave")
    ann.tap("Enter the cave")
    travel(ann, BY_ORE)
    ann.tap("Mine")
    ann.reads("</b> mines, and")
    travel(ann, HOME)
    turn_to(ann, "Craft")
    ann.tap("Make Silver bar")
    ann.inspect("masters-bench", axe=False)
    ann.tap("Make Silver ring with Jade")
    turn_to(ann, "Pack")
    ann.tap("Equip Silver ring with Jade")
    ann.reads("puts on: Silver ring with Jade")

    ann.tap("Trade Stone axe")
    for tile in ("Gems and finds", "Topaz", "Topaz", "One less: Topaz"):
        ann.tap(tile)
    expect(ann.front.locator("output").last).to_have_text("Topaz × 1")
    ann.tap("One less: Topaz")
    ann.inspect("masters-trade")
    confirm(ann, "Offer a trade")
    bo.sees("<b>Astrid</b> offers Stone axe to anyone, as a gift.")
    bo.tap("Accept")
    turn_to(bo, "Pack")
    expect(bo.page.get_by_role("button", name="Take off Stone axe")).to_be_visible()
    expect(ann.page.locator(".leaf-pack")).not_to_contain_text("Stone axe")
    bo.inspect("masters-pack", axe=False)


def test_a_board_is_painted_and_walked_by_keyboard_while_a_spectator_follows(server, screen):
    with client_at(server.url) as client:
        party = Party(client, "masters", "Ann")
        [remote], ann, watcher = party.players, screen("Ann", size=PHONE), screen("Cy", dark=True)
        remote.act("start")
        remote.act("make_hero", name="Ann")
        remote.act("set_habits", bosses="fight")
        ann.take(remote)
        ann.tap("Played before? Open the whole Book")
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
        confirm(ann, "Add it to the world")
        assert remote.view["state"]["lands"][1]["rows"] == ["S" + "." * 11, *["." * 12] * 11]

        turn_to(ann, "Orders")
        ann.fill("Stop an order below", "0")
        ann.page.keyboard.press("Tab")
        ann.reads("Ann has new standing orders.")
        assert remote.view["state"]["hero"]["habits"]["stop_below"] == 0
        until(lambda: remote.view["state"]["place"] == "3:L1", lambda: travel(ann, "3:L1"))
        to_the_map(ann)
        expect(ann.page.get_by_role("img", name="The Fens, 12 squares by 12")).to_be_visible()
        ann.inspect("masters-wide-board")

        watcher.page.goto(f"/watch/{party.spectator.token}")
        expect(watcher.page.get_by_role("figure", name="The Fens").locator(".pawn")).to_be_visible()
        watcher.page.locator(".flips summary").last.click()
        expect(watcher.page.get_by_label("Every flip")).to_contain_text("The hero walks to")
        watcher.inspect("masters-watching")

        ann.page.get_by_role("button", name="Flip to move").first.press("Enter")
        ann.is_told("square")
        reach = remote.view["state"]["scene"]["reach"]
        way, key = ("south", "ArrowDown") if "south" in reach else ("west", "ArrowLeft")
        ann.page.keyboard.press(key)
        ann.page.keyboard.press("Enter")
        ann.reads(f"Ann walks to {reach[way][0][2:]}.")
        expect(ann.page.locator("[data-next]")).to_be_focused()
