"""What players write is kept alike by both databases, though they treat text differently."""

from tests.support.api import Party, Remote
from tests.support.keeping import Arrived, exported
from tests.support.workers import everything_in

AWKWARD = "100% _sure_ \\ / 'quoted' $1 :name \\u0000 🐉 مرحبا"


def test_any_text_comes_back_exactly_also_through_an_export(client, lobby):
    texts = [AWKWARD, "before\0after", "🐉" * 20_000]
    for text in texts:
        lobby.players[0].act("chat", text=text)

    for player in (lobby.players[1], Arrived(client, exported(lobby)).players[1]):
        assert [entry["words"] for entry in player.journal if entry["tone"] == "chat"] == texts


def test_an_id_with_a_nul_in_it_is_no_table(client, lobby):
    stray = Remote(client, f"{lobby.table}%00", lobby.players[0].token)

    assert (stray.get("view").status_code, stray.send("chat", text="Hi").status_code) == (404, 404)


def test_withdrawn_words_are_in_no_row(tables, party):
    ann, bo, _ = party.players
    bo.act("chat", text="THE WELL IS POISONED")
    ann.act("chat", text=f"The well is poisoned\0 {AWKWARD}")

    ann.act("withdraw_words", entry=ann.journal[-1]["n"])

    stored = everything_in(tables.store.database)
    assert ("The well is" in stored, "THE WELL IS" in stored) == (False, True)


def test_a_deleted_table_leaves_no_row(tables, client):
    Party(client, "kingdom", "Dee")
    before = everything_in(tables.store.database)
    doomed = Party(client, "kingdom", "Ann", "Bo", "Cy")
    doomed.play_until(lambda view: view["started"])
    ann = doomed.players[0]

    client.delete(ann.route, params={"confirm": ann.table}, headers=ann.headers)

    assert everything_in(tables.store.database) == before
