"""Nothing that a client sends gives a 500, and a refusal says where the trouble is."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("body", "status", "field"),
    [
        ({"game": "chess", "name": "Ann"}, 404, "game"),
        ({"game": "kingdom"}, 422, "name"),
        ({"game": "kingdom", "name": "  "}, 422, "name"),
        ({"game": "kingdom", "name": "two\nlines"}, 422, "name"),
        ({"game": "kingdom", "name": "x" * 101}, 422, "name"),
        ({"game": "kingdom", "name": "x" * 100}, 201, None),
        ({"game": "kingdom", "name": "Ann", "options": {"pace": "fast"}}, 422, "options.pace"),
        ({"game": "kingdom", "name": "Ann", "options": {"speed": 1}}, 422, "options.speed"),
    ],
)
def test_making_a_table(client, body, status, field):
    response = client.post("/api/tables", json=body)

    assert (response.status_code, response.json().get("error", {}).get("field")) == (status, field)


@pytest.mark.parametrize(
    ("action", "field"),
    [
        ({}, "type"),
        ({"type": "fly"}, "type"),
        ({"type": ["chat"]}, "type"),
        ({"type": "chat"}, "text"),
        ({"type": "chat", "text": " \n"}, "text"),
        ({"type": "chat", "text": 7}, "text"),
        ({"type": "chat", "text": "x" * 20_001}, "text"),
        ({"type": "chat", "text": "Hi", "to": "Bo"}, "to"),
        ({"type": "give_order", "side": "maybe", "text": "Wait"}, "side"),
    ],
)
def test_a_malformed_action_names_its_field(lobby, action, field):
    response = lobby.players[0].post("actions", {"action": action})

    assert (response.status_code, response.json()["error"]["field"]) == (422, field)


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe",
        b'{"name": "\\ud800"}',
        b'{"name": NaN}',
        b"9" * 9000,
        b"[" * 99_999,
    ],
    ids=lambda body: repr(body[:16]),
)
def test_what_is_not_a_json_object_is_malformed(client, body):
    response = client.post("/api/tables", content=body, headers=JSON)

    assert (response.status_code, response.json()["error"]["code"]) == (422, "malformed")


def test_unknown_routes_and_methods_get_the_same_shape(client):
    assert client.get("/api/nothing").json()["error"]["code"] == "not_found"
    assert client.put("/api/games").json()["error"]["code"] == "wrong_method"


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-9, 9) | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)


@settings(
    derandomize=True,
    database=None,
    max_examples=200,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(st.data())
def test_any_values_in_any_offered_action_are_answered(party, data):
    player = data.draw(st.sampled_from(party.players))
    view = player.view
    offers = [o for o in view["actions"] + view["table_actions"] if o["schema"]["properties"]]
    offer = offers[data.draw(st.integers(0, 99)) % len(offers)]
    values = data.draw(st.lists(VALUES, min_size=8, max_size=8))
    fields = dict(zip(offer["schema"]["properties"], values, strict=False))

    assert player.send(offer["type"], **fields).status_code in {200, 409, 422}


@pytest.mark.parametrize(
    ("body", "kind", "field", "says"),
    [
        (b"[]", "application/json", None, "Send a JSON object"),
        (b"", "application/json", None, "Send a JSON object"),
        (b'{"action": {"type": "start"}}', "text/plain; json", None, "Send a JSON object"),
        (b'{"action": 3}', "application/json; charset=utf-8", "action", "Give an object"),
        (b'{"action": {}, "more": 1}', "application/json", "more", "no such field"),
        (b'{"action":\n oops}', "application/json", None, "not valid JSON at line 2 column 2."),
    ],
)
def test_a_moves_body_is_refused_in_our_own_words(lobby, body, kind, field, says):
    ann = lobby.players[0]
    headers = ann.headers | {"Content-Type": kind}

    response = ann.client.post(f"{ann.route}/actions", content=body, headers=headers)

    error = response.json()["error"]
    assert (response.status_code, error.get("field")) == (422, field)
    assert says in error["message"]
    assert not ann.view["started"]
