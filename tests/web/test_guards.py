"""The Host check, origin checks and the key. test_every_route.py checks headers and tokens."""

import pytest
from starlette.testclient import TestClient, WebSocketDenialResponse
from starlette.websockets import WebSocketDisconnect

from tests.support.api import Party, client_in
from tests.support.keeping import exported

PUBLIC = "https://play.example.org"
KEY = "open sesame"
NEW_TABLE = {"game": "kingdom", "name": "Ann"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with client_in(tmp_path_factory.mktemp("public"), public_url=PUBLIC) as made:
        yield made


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("play.example.org", 200),
        ("PLAY.example.org:8443", 200),
        ("localhost:8642", 200),
        ("192.168.1.20:8642", 200),
        ("203.0.113.7", 200),
        ("[::1]:8642", 200),
        ("study.local", 200),
        ("example.org", 403),
        ("play.example.org.elsewhere.test", 403),
        ("localhost.elsewhere.test", 403),
        ("127.0.0.1.elsewhere.test", 403),
        ("elsewhere.test@localhost", 403),
        ("localhost/elsewhere.test", 403),
        ("localhost:99999", 403),
        ("[1.2]", 403),
    ],
)
def test_the_server_answers_only_to_its_own_names(client, host, status):
    assert client.get("/healthz", headers={"Host": host}).status_code == status


def test_a_name_is_refused_until_it_is_given_as_the_public_url(tmp_path):
    with client_in(tmp_path) as private:
        page = private.get(PUBLIC, headers={"Accept": "text/html"})

    assert (page.status_code, "--public-url" in page.text) == (403, True)


def test_a_live_connection_to_a_strange_name_is_refused(client):
    ann = Party(client, "kingdom", "Ann").players[0]
    ann.headers["Host"] = "elsewhere.test"

    with pytest.raises(WebSocketDenialResponse) as denied, ann.live():
        pass

    assert denied.value.status_code == 403


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("testserver", "http://testserver", 200),
        ("play.example.org", PUBLIC, 200),
        ("localhost:8642", PUBLIC, 200),  # A proxy that does not pass the name on.
        ("play.example.org", "http://play.example.org", 403),
        ("play.example.org", "https://other.example.org", 403),
        ("localhost:8642", "http://localhost:3000", 403),
        ("testserver", "null", 403),
        ("testserver", None, 403),
    ],
)
def test_a_cookie_works_only_from_our_own_pages(client, host, origin, status):
    ann = Party(client, "kingdom", "Ann").players[0]
    headers = {"Host": host, "X-Seat": "s1", "Cookie": f"kingdoms-{ann.table}-s1={ann.token}"}
    headers |= {"Origin": origin} if origin else {}

    def follow(route):
        try:
            with client.websocket_connect(route, headers=dict(headers)) as socket:
                return socket.receive_json() and 200
        except WebSocketDenialResponse as denied:
            return denied.status_code
        except WebSocketDisconnect as closed:
            return closed.code - 4000

    statuses = [
        follow(f"/tables/{ann.table}/s1/live"),
        follow(f"{ann.route}/live"),
        client.post(
            f"{ann.route}/actions", json={"action": {"type": "chat", "text": "Hi"}}, headers=headers
        ).status_code,
        client.post(f"{ann.route}/export", headers=headers).status_code,
    ]

    assert statuses == [status] * 4


def test_no_other_site_is_allowed_to_read_an_answer(client):
    asking = {"Origin": "https://elsewhere.test", "Access-Control-Request-Method": "POST"}

    for response in (
        client.options("/api/tables", headers=asking),
        client.get("/", headers=asking),
    ):
        assert "access-control-allow-origin" not in response.headers


def bearing(key):
    return {"Authorization": f"Bearer {key}"} if key else {}


def test_the_key_is_needed_to_make_or_import_a_table_and_for_nothing_else(client, tmp_path):
    document = exported(Party(client, "kingdom", "Ann"))
    with client_in(tmp_path, create_key=KEY) as keyed:
        for key, status in [(None, 401), (KEY[:-1], 401), (KEY + "e", 401), (KEY, 201)]:
            made = keyed.post("/api/tables", json=NEW_TABLE, headers=bearing(key))
            imported = keyed.post("/api/tables/import", content=document, headers=bearing(key))

            assert (made.status_code, imported.status_code) == (status, status)

        table, guest = made.json()["table"], {"invite": made.json()["invite"], "name": "Bo"}
        assert keyed.post(f"/api/tables/{table}/seats", json=guest).status_code == 201
        front = keyed.get("/").text

    assert ('id="key"' in front, KEY in front) == (True, False)
    assert 'id="key"' not in client.get("/").text


def test_after_too_many_guesses_even_the_right_key_must_wait(tmp_path):
    with client_in(tmp_path, create_key=KEY, rate_limits=True) as keyed:
        keyed.app.state.site.rates.wrong_tokens.clock = lambda: 0
        for guess in range(60):
            keyed.post("/api/tables", json=NEW_TABLE, headers=bearing(f"guess {guess}"))
        other = TestClient(keyed.app, client=("192.0.2.2", 1))

        assert keyed.post("/api/tables", json=NEW_TABLE, headers=bearing(KEY)).status_code == 429
        assert other.post("/api/tables", json=NEW_TABLE, headers=bearing(KEY)).status_code == 201
