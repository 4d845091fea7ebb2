import pytest
from starlette.websockets import WebSocketDisconnect

from tests.support.api import Party


def delete(player, **query):
    return player.client.delete(player.route, params=query, headers=player.headers)


def test_only_the_host_deletes_and_only_after_confirming(gossip):
    ann, bo, _ = gossip.players

    assert delete(bo, confirm=gossip.table).status_code == 403
    assert delete(gossip.spectator, confirm=gossip.table).status_code == 403
    assert delete(ann).status_code == delete(ann, confirm="yes").status_code == 422
    assert ann.get("view").status_code == 200


def test_a_deleted_table_is_gone_from_links_connections_and_the_disk(client, gossip, tmp_path):
    ann, bo, _ = gossip.players
    bo.act("whisper", to="s3", text="The well is poisoned")
    other = Party(client, "gossip", "Dee").players[0]
    other.act("chat", text="This one stays")

    with bo.live() as connection:
        connection.receive_json()
        assert delete(ann, confirm=gossip.table).status_code == 204
        with pytest.raises(WebSocketDisconnect):
            connection.receive_json()

    assert ann.get("view").status_code == 404
    assert client.get(f"/join/{gossip.invite}").status_code == 401
    on_disk = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"The well is poisoned" not in on_disk
    assert b"This one stays" in on_disk
