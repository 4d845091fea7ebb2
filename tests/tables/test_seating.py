import pytest

from tests.support.api import Remote


@pytest.mark.parametrize(
    "move",
    [
        {"type": "mark_away", "player": "s3"},
        {"type": "remove_player", "player": "s3"},
        {"type": "pass_host", "player": "s3"},
        {"type": "close_table"},
        {"type": "set_discord"},
    ],
    ids=lambda move: move["type"],
)
def test_the_hosts_moves_are_the_hosts_alone(party, move):
    ann, bo, _ = party.players

    refused = bo.post("actions", {"action": move})

    assert (refused.status_code, "Only the host" in refused.text) == (409, True)
    assert ann.post("actions", {"action": move}).status_code == 200


def test_passing_on_the_hosts_role(party):
    ann, bo, _ = party.players

    ann.act("pass_host", player=bo.seat)

    assert (ann.send("close_table").status_code, bo.send("close_table").status_code) == (409, 200)


def test_removing_the_awaited_player_does_not_stop_play(party):
    ann, bo, cy = party.players
    party.play_until(lambda view: view["waiting_on"] == [bo.seat])

    ann.act("remove_player", player=bo.seat)

    assert bo.get("view").status_code == 401
    assert ann.act("make_bond", text="A new neighbour")["waiting_on"] == [cy.seat]


def test_a_closed_table_takes_no_newcomer_until_it_is_opened(lobby, client):
    lobby.players[0].act("close_table")

    asked = client.post(
        f"/api/tables/{lobby.table}/seats", json={"invite": lobby.invite, "name": "Di"}
    )

    assert (asked.status_code, "closed" in client.get(f"/join/{lobby.invite}").text) == (409, True)
    lobby.players[0].act("open_table")
    lobby.join("Di")


@pytest.mark.parametrize("giver", [0, 1], ids=["by the host", "by its player"])
def test_a_seat_is_handed_over_with_its_character_but_not_its_notes(party, client, giver):
    _, bo, cy = party.players
    bo.act("write_note", text="Mine", private=True)
    character = bo.act("away")["state"]["characters"][1]
    handing = {"link": bo.seat, "name": "Di"}
    assert cy.post("links", handing).status_code == 403

    di = Remote(client, party.table, party.players[giver].post("links", handing).json()["token"])

    assert di.view["state"]["characters"][1] == character | {"player": "Di"}
    assert (di.view["private_notes"], bool(di.view["actions"])) == ([], True)
    assert bo.get("view").status_code == 401


def test_presence_and_typing_are_told_to_pages_and_never_stored(lobby, client):
    tables, origin = client.app.state.site.tables, {"Origin": "http://testserver"}
    for player in lobby.players:
        client.get(f"/seat/{player.token}")
    revision = tables.load(lobby.table).revision

    def page(seat):
        route = f"/tables/{lobby.table}/{seat}/live?company=1"
        return client.websocket_connect(route, headers=dict(origin))

    def hears(socket, company):
        return any(socket.receive_json() == company for _ in range(6))

    with page("s1") as ann:
        with page("s2") as bo:
            bo.send_text("typing")
            assert hears(ann, {"here": ["s1", "s2"], "typing": ["s2"]})
        assert hears(ann, {"here": ["s1"], "typing": []})
    assert tables.load(lobby.table).revision == revision


def test_play_goes_on_without_a_silent_host_and_then_without_anyone_else(party):
    ann, bo, cy = party.players
    assert bo.view["waiting_on"] == [ann.seat]

    assert bo.act("mark_away", player=ann.seat)["waiting_on"] == [bo.seat]
    assert cy.act("mark_away", player=bo.seat)["waiting_on"] == [cy.seat]

    assert "Bo marks Ann away." in [entry["text"] for entry in ann.journal]
    assert bo.send("mark_away", player=cy.seat).status_code == 409
    assert cy.send("remove_player", player=ann.seat).status_code == 409
    ann.act("back")
    bo.act("back")
    assert cy.send("mark_away", player=bo.seat).status_code == 409
