"""Each limit on what reaches the server, just under and just over. The figures are the manual's."""

import asyncio
import json
import re
import tracemalloc

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from kingdoms.engine.limits import LIMITS
from kingdoms.tables.errors import TooLarge
from kingdoms.web.guards.bodies import read_json
from kingdoms.web.guards.rates import Rates
from tests.support.api import Party, Remote, client_in
from tests.support.hosting import MANUAL, set_limit
from tests.support.keeping import exported, send_import

JSON = {"Content-Type": "application/json"}
NEW_TABLE = {"game": "kingdom", "name": "Ann"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with client_in(tmp_path_factory.mktemp("site")) as made:
        yield made


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.fixture
def rated(client, monkeypatch):
    """Switches the rates on, as the limits stand when it is called, with a clock to move."""

    def switch_on():
        clock, rates = Clock(), client.app.state.site.rates
        for name, fresh in vars(Rates(enforced=True)).items():
            fresh.clock = clock
            monkeypatch.setattr(rates, name, fresh)
        return clock

    return switch_on


def as_set(name, default, other):
    """Runs a test at a limit's default, and again with the limit set. It gets the number."""
    return pytest.mark.parametrize(
        "most", [(name, default, None), (name, other, other)], indirect=True
    )


@pytest.fixture
def most(request, monkeypatch):
    name, expected, setting = request.param
    if setting:
        set_limit(monkeypatch, name, setting)
    return expected


def test_the_manual_lists_every_limit_with_its_default(client):
    rows = re.findall(r"^\| `([\w.-]+)` \| ([\d,]+) \|", MANUAL, re.MULTILINE)

    assert dict(rows) == {name: f"{limit.default:,}" for name, limit in LIMITS.items()}


@as_set("name_length", 100, 40)
def test_the_length_of_a_name(client, most):
    ann = Party(client, "kingdom", "A" * most, "Bo").players[0]
    ann.act("start")

    def found(name):
        return ann.send("found_kingdom", name=name, concept="An inn", threats=["a", "b", "c"])

    refusals = [
        client.post("/api/tables", json=NEW_TABLE | {"name": "A" * (most + 1)}),
        found("雪" * (most + 1)),
    ]
    assert [(each.status_code, each.json()["error"]["field"]) for each in refusals] == [
        (422, "name")
    ] * 2
    assert found("雪" * most).status_code == 200


@as_set("text_length", 20_000, 1000)
def test_the_length_of_a_text_wherever_it_stands_in_a_move(client, most):
    ann = Party(client, "kingdom", "Ann", "Bo").players[0]
    ann.act("start")

    def found(threat):
        return ann.send("found_kingdom", name="Inn", concept="An inn", threats=["a", "b", threat])

    assert ann.send("chat", text="🏰" * most).status_code == 200
    assert ann.send("chat", text="🏰" * (most + 1)).json()["error"]["field"] == "text"
    assert found("x" * (most + 1)).json()["error"]["field"] == "threats.2"
    assert found("x" * most).status_code == 200


def test_lowering_a_length_leaves_what_was_written_readable(client, monkeypatch):
    ann = Party(client, "kingdom", "A" * 100, "Bo").players[0]
    ann.act("start")
    ann.act("found_kingdom", name="N" * 100, concept="x" * 5000, threats=["a", "b", "c"])
    set_limit(monkeypatch, "name_length", 40)
    set_limit(monkeypatch, "text_length", 1000)

    assert "x" * 5000 in json.dumps(ann.act("chat", text="Still here"))


@as_set("request_bytes", 1_000_000, 10_000)
@pytest.mark.parametrize("sent", [bytes, lambda body: iter([body])], ids=["announced", "chunked"])
def test_the_size_of_a_request(client, most, sent):
    def post(size):
        body = json.dumps(NEW_TABLE).ljust(size).encode()
        return client.post("/api/tables", content=sent(body), headers=JSON).status_code

    assert (post(most), post(most + 1)) == (201, 413)


def test_an_endless_body_is_read_no_further_than_the_limit():
    chunks = []

    async def receive():
        chunks.append(b" " * 100_000)
        assert len(chunks) < 100
        return {"type": "http.request", "body": chunks[-1], "more_body": True}

    with pytest.raises(TooLarge):
        asyncio.run(read_json(receive, b""))

    assert len(chunks) == 11


@as_set("nesting", 32, 8)
def test_the_depth_of_a_request(client, most):
    def too_deep(depth):
        # The empty lists beside it are many brackets, and no deeper.
        body = b"[" + b"[]," * 40 + b"[" * (depth - 1) + b"]" * depth
        refusal = client.post("/api/tables", content=body, headers=JSON).json()["error"]
        return f"nested at most {most}" in refusal["message"]

    assert (too_deep(most), too_deep(most + 1)) == (False, True)


@pytest.mark.parametrize("sent", [bytes, lambda body: iter([body])], ids=["announced", "chunked"])
def test_the_size_of_an_import(client, monkeypatch, sent):
    document = exported(Party(client, "kingdom", "Ann"))
    set_limit(monkeypatch, "import_bytes", len(document))

    def post(body):
        return client.post("/api/tables/import", content=sent(body), headers=JSON).status_code

    assert (post(document), post(document + b" ")) == (201, 413)


@pytest.mark.parametrize("where", ['{"match":%s}', '{"journal":[%s]}'], ids=["state", "entry"])
@as_set("import_values", 100_000, 50_000)
def test_the_values_in_an_import(client, most, where):
    def holding(values):
        return (where % json.dumps([0] * values)).encode()

    assert send_import(client, holding(most - 2)).status_code == 422
    assert send_import(client, holding(most)).status_code == 413


def test_an_import_of_countless_values_is_refused_before_they_are_built(client):
    file = b'{"match":[%b{}]}' % (b"{}," * 1_000_000)

    tracemalloc.start()
    refused = send_import(client, file)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    # Built, each three characters would take over sixty bytes.
    assert (refused.status_code, peak < 8 * len(file)) == (413, True)


@as_set("moves_in_a_burst", 100, 5)
def test_a_burst_of_moves_from_one_seat(client, rated, most):
    ann, bo = Party(client, "kingdom", "Ann", "Bo").players
    rated()

    answers = [ann.send("chat", text="Hi").status_code for _ in range(most + 1)]

    assert answers == [200] * most + [429]
    assert bo.send("chat", text="Hi").status_code == 200
    assert sum(entry["kind"] == ann.journal[-1]["kind"] for entry in bo.journal) == most + 1


@pytest.mark.parametrize(("asker", "left"), [(0, 2), (1, 1)], ids=["by the host", "by its player"])
def test_a_new_link_brings_its_seat_no_new_burst(client, rated, monkeypatch, asker, left):
    players = Party(client, "kingdom", "Ann", "Bo").players
    set_limit(monkeypatch, "moves_in_a_burst", 5)
    rated()
    bo = players[1]
    for _ in range(3):
        bo.act("chat", text="Hi")

    bo = Remote(client, bo.table, players[asker].post("links", {"link": bo.seat}).json()["token"])

    assert [bo.send("chat", text="Hi").status_code for _ in range(left + 1)] == [200] * left + [429]


@as_set("moves_a_second", 20, 2)
def test_the_pace_of_moves_after_a_burst(client, rated, monkeypatch, most):
    ann = Party(client, "kingdom", "Ann").players[0]
    set_limit(monkeypatch, "moves_in_a_burst", 25)
    clock = rated()
    for _ in range(25):
        ann.send("nothing")
    clock.now += 1

    answers = [ann.send("chat", text="Hi").status_code for _ in range(most + 1)]

    assert answers == [200] * most + [429]


def at_address(client, address):
    return TestClient(client.app, client=(address, 1))


@as_set("new_tables_an_hour", 60, 2)
def test_new_tables_from_one_address(client, rated, most):
    document, clock = exported(Party(client, "kingdom", "Ann")), rated()
    for _ in range(most):
        Party(client, "kingdom", "Ann")

    refused = client.post("/api/tables", json=NEW_TABLE)

    assert (refused.status_code, refused.headers["retry-after"]) == (429, str(3600 // most))
    assert client.post("/api/tables/import", content=document).status_code == 429
    assert at_address(client, "192.0.2.2").post("/api/tables", json=NEW_TABLE).status_code == 201
    clock.now += 3600 / most + 1
    assert client.post("/api/tables", json=NEW_TABLE).status_code == 201


def test_a_households_ipv6_addresses_count_as_one(client, rated, monkeypatch):
    set_limit(monkeypatch, "new_tables_an_hour", 1)
    rated()
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"]
    addresses += ["::ffff:192.0.2.1", "192.0.2.1", "::ffff:192.0.2.2"]

    answers = [at_address(client, each).post("/api/tables", json=NEW_TABLE) for each in addresses]

    assert [answer.status_code for answer in answers] == [201, 429, 201] * 2


@as_set("wrong_tokens_a_minute", 60, 3)
def test_wrong_tokens_from_one_address(client, rated, most):
    ann = Party(client, "kingdom", "Ann").players[0]
    clock = rated()

    def open_page_live():
        headers = {"Origin": "http://testserver", "Cookie": f"kingdoms-{ann.table}-s1=wrong"}
        with (
            client.websocket_connect(f"/tables/{ann.table}/s1/live", headers=headers) as socket,
            pytest.raises(WebSocketDisconnect) as closed,
        ):
            socket.receive_json()
        return closed.value.code - 4000

    answers = [open_page_live(), *(client.get("/seat/wrong").status_code for _ in range(most))]

    assert answers == [401] * most + [429]
    assert ann.get("view").status_code == 200
    clock.now += 60 / most + 0.01
    assert client.get("/seat/wrong").status_code == 401
