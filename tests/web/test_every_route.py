"""Every route, asked by everyone who could ask. A new route fails here until it has a line."""

import re

import pytest
from starlette.routing import Mount
from starlette.testclient import WebSocketDenialResponse
from starlette.websockets import WebSocketDisconnect

from tests.support.api import Party, client_in
from tests.support.keeping import exported
from tests.support.pictures import drawn, uploaded
from tests.support.push import Phone

API, PAGE = "/api/tables/{table}", "/tables/{table}/{seat}"
# For nobody, another table's host, a spectator, a player and the host.
ANYONE, READERS = (200, 200, 200, 200, 200), (401, 401, 200, 200, 200)
PLAYERS = (401, 401, 403, 200, 200)
OPERATOR = (401, 401, 401, 401, 401)
ANSWERS = {
    "GET /": ANYONE,
    "GET /healthz": ANYONE,
    "GET /manifest.webmanifest": ANYONE,
    "GET /service-worker.js": ANYONE,
    "GET /offline": ANYONE,
    # These two pass over any seat that the browser cannot open.
    "PUT /device": (204, 204, 204, 204, 204),
    "DELETE /device": (204, 204, 204, 204, 204),
    f"POST {PAGE}/test-notice": (401, 401, 403, 409, 409),
    "GET /api/games": ANYONE,
    "GET /api/openapi.json": ANYONE,
    "GET /rules/{game}": ANYONE,
    "GET /rules/{game}/{reference}": ANYONE,
    "GET /static/…": ANYONE,
    "GET /operator": OPERATOR,
    "GET /operator/enter/{secret}": OPERATOR,
    "POST /operator/backup": OPERATOR,
    "DELETE /operator/tables/{table}": OPERATOR,
    "POST /operator/tables/{table}/claims/{claim}": OPERATOR,
    "GET /operator/access": OPERATOR,
    "POST /operator/access": OPERATOR,
    "GET /tables/{table}": (303, 303, 303, 303, 303),
    "GET /seat/{token}": (401, 303, 303, 303, 303),
    "GET /watch/{token}": (401, 303, 303, 303, 303),
    # Their own token stands for the invite or the chronicle's link in these, and is neither.
    "GET /chronicle/{token}": (401, 401, 401, 401, 401),
    "GET /chronicle/{token}/pictures/{picture}": (401, 401, 401, 401, 401),
    "GET /join/{invite}": (401, 401, 401, 401, 401),
    f"POST {API}/seats": (401, 401, 401, 401, 401),
    "POST /api/tables": (201, 201, 201, 201, 201),
    "POST /api/tables/import": (201, 201, 201, 201, 201),
    f"GET {API}/view": READERS,
    f"GET {API}/journal": READERS,
    f"GET {API}/chronicle.md": READERS,
    f"GET {API}/chronicle.html": READERS,
    f"GET {API}/throws": READERS,
    f"WS {API}/live": READERS,
    f"GET {API}/links": PLAYERS,
    f"POST {API}/actions": PLAYERS,
    f"GET {API}/claims": (401, 401, 401, 200, 200),
    # Anyone may claim a seat, but nobody at this table has the name that they give.
    f"POST {API}/claims": (409, 409, 409, 409, 409),
    f"POST {API}/links/open": (401, 401, 403, 409, 409),
    "GET /claim/{table}": ANYONE,
    "GET /claim/{table}/standing": ANYONE,
    # It takes away a cookie, whether or not that is any good.
    f"POST {PAGE}/forget": (401, 204, 204, 204, 204),
    "POST /tables/{table}/forget": (204, 204, 204, 204, 204),
    f"POST {API}/pictures": (401, 401, 403, 201, 201),
    f"GET {API}/pictures/{{picture}}": READERS,
    "GET /tables/{table}/pictures/{picture}": READERS,
    f"GET {API}/words": PLAYERS,
    f"GET {PAGE}/words": PLAYERS,
    f"GET {PAGE}/words/withdrawal": PLAYERS,
    f"GET {PAGE}": READERS,
    f"GET {PAGE}/story": READERS,
    f"GET {PAGE}/missed": READERS,
    f"POST {PAGE}/read": PLAYERS,
    f"GET {PAGE}/link": READERS,
    f"GET {PAGE}/chronicle.{{form}}": READERS,
    f"GET {PAGE}/timeline": READERS,
    f"GET {PAGE}/search": READERS,
    f"GET {PAGE}/keep": READERS,
    f"GET {PAGE}/throws": READERS,
    f"WS {PAGE}/live": READERS,
    f"GET {PAGE}/moves/{{action}}": PLAYERS,
    f"POST {API}/links": (401, 401, 403, 403, 201),
    f"POST {API}/export": (401, 401, 403, 403, 200),
    f"DELETE {API}": (401, 401, 403, 403, 204),
}
STORY = "The duke is a zeppelin"


def routes_of(router):
    for route in router.routes:
        if included := getattr(route, "original_router", None):
            yield from routes_of(included)
        elif isinstance(route, Mount):
            yield "GET /static/…" if route.path.startswith("/static") else route.path
        else:
            yield from (f"{how} {route.path}" for how in getattr(route, "methods", ["WS"]))


class Walk:
    def __init__(self, client):
        self.client, self.party = client, Party(client, "kingdom", "Ann", "Bo")
        self.party.players[0].act("start")
        self.picture = uploaded(self.party.players[0])
        self.party.players[0].act("narrate", text=STORY, picture=self.picture)
        self.party.players[1].act("chat", text="Is he?")
        other, (host, player) = Party(client, "kingdom", "Zed"), self.party.players
        self.document = exported(other)
        self.askers = [None, other.players[0], self.party.spectator, player, host]

    def ask(self, route, asker):
        """The status, and the response if there is one. A page is sent the token as its cookie."""
        token, seat = (asker.token, asker.seat or "watch") if asker else ("none", "s1")
        table, (method, path) = self.party.table, route.split()
        parts = {"table": table, "seat": seat, "token": token, "invite": token, "form": "html"}
        parts |= {"game": "masters", "reference": "gems", "action": "chat", "secret": token}
        parts |= {"picture": self.picture, "claim": 1}
        url = f"{path.format(**parts)}?before=99&which=1&confirm={table}".replace("…", "crown.svg")
        if path.startswith("/api/"):
            headers = {"Authorization": f"Bearer {token}"}
        else:
            headers = {"Cookie": f"kingdoms-{table}-{seat}={token}", "Origin": "http://testserver"}
        headers = headers if asker else {"Origin": "http://testserver"}
        self.client.cookies.clear()
        if method == "WS":
            return self._follow(url, headers), None
        body = {
            "POST /api/tables": {"json": {"game": "kingdom", "name": "Eve"}},
            "POST /api/tables/import": {"content": self.document},
            "PUT /device": {"json": Phone().subscription},
            f"POST {API}/pictures": {"content": drawn()},
            f"POST {API}/seats": {"json": {"invite": token, "name": "Eve"}},
            f"POST {API}/actions": {"json": {"action": {"type": "chat", "text": "Hi"}}},
            f"POST {API}/claims": {"json": {"name": "Eve"}},
            f"POST {API}/links": {"json": {"link": "invite"}},
        }.get(route, {})
        response = self.client.request(method, url, headers=headers, follow_redirects=False, **body)
        return response.status_code, response

    def _follow(self, url, headers):
        try:
            with self.client.websocket_connect(url, headers=headers) as socket:
                return socket.receive_json() and 200
        except WebSocketDenialResponse as denied:
            return denied.status_code
        except WebSocketDisconnect as closed:
            return closed.code - 4000


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with client_in(tmp_path_factory.mktemp("site"), operator_secret="the operator’s") as made:
        yield made


def test_every_route_has_a_line_here(client):
    assert {route for route in routes_of(client.app) if route[:4] != "HEAD"} == set(ANSWERS)


@pytest.mark.parametrize("route", ANSWERS)
def test_a_route_admits_only_whom_it_should_and_guards_its_answer(client, route):
    walk = Walk(client)
    host = walk.askers[-1]

    answers = [walk.ask(route, asker) for asker in walk.askers]

    assert tuple(status for status, _ in answers) == ANSWERS[route]
    for place, (_, response) in enumerate(answers):
        if response is None:
            continue
        kept_from = [[STORY, walk.party.invite, host.token]] * 2
        kept_from += [[walk.party.invite, host.token], [host.token], []]
        told = response.text + str(response.headers.multi_items())
        assert [secret for secret in kept_from[place] if secret in told] == []
        check_headers(response, static="static" in route)


def check_headers(response, static):
    [policy] = response.headers.get_list("content-security-policy")
    assert re.match(r"default-src '(self|none)';", policy)
    assert ("frame-ancestors 'none'" in policy, "unsafe" in policy) == (True, False)
    assert response.headers["x-content-type-options"] == "nosniff"
    assert response.headers["referrer-policy"] == "same-origin"
    if response.headers.get("content-type") == "image/jpeg":
        assert response.headers["cache-control"].startswith("private, max-age=")
    else:
        assert response.headers["cache-control"] == ("no-cache" if static else "no-store")
