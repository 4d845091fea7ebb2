"""Playing through the JSON API, against a real server or an app in this process."""

from contextlib import contextmanager
from copy import copy
from datetime import UTC, datetime

import httpx
from starlette.testclient import TestClient

from kingdoms.engine.filling import plain
from kingdoms.engine.registry import installed_games
from kingdoms.storage.database import open_database
from kingdoms.storage.sql_store import SqlStore
from kingdoms.tables.tables import Tables
from kingdoms.web.app import make_app
from kingdoms.web.settings import Settings


@contextmanager
def client_in(folder, games=None, secret="secret", **settings):
    """A client of an app whose clock stands still and whose chance follows from `secret`."""
    engine = open_database(f"sqlite:///{folder / 'kingdoms.db'}")
    tables = Tables(SqlStore(engine), games or installed_games())
    tables.clock, tables.new_secret = lambda: datetime(2026, 1, 1, tzinfo=UTC), lambda: secret
    with TestClient(make_app(tables, Settings(**{"rate_limits": False} | settings))) as client:
        yield client
    engine.dispose()


def client_at(url):
    """A client of a real server. It drops an idle connection well before the server would."""
    return httpx.Client(base_url=url, timeout=60, limits=httpx.Limits(keepalive_expiry=2))


class Remote:
    """One holder of a token."""

    def __init__(self, client, table, token, seat=None):
        self.client, self.table, self.token, self.seat = client, table, token, seat
        self.route = f"/api/tables/{table}"
        self.headers = {"Authorization": f"Bearer {token}"}

    def get(self, route, **query):
        return self.client.get(f"{self.route}/{route}", params=query, headers=self.headers)

    def post(self, route, body):
        return self.client.post(f"{self.route}/{route}", json=body, headers=self.headers)

    def send(self, action, /, **fields):
        """The response, whatever it is."""
        return self.post("actions", {"action": {"type": action, **fields}})

    def act(self, action, /, **fields):
        response = self.send(action, **fields)
        assert response.status_code == 200, response.text
        return response.json()

    @property
    def view(self):
        return self.get("view").raise_for_status().json()

    @property
    def journal(self):
        entries = []
        while True:
            page = self.get("journal", after=len(entries)).raise_for_status().json()
            entries += page["entries"]
            if not page["more"]:
                return entries

    def live(self, after=0):
        """Only with `client_in`."""
        route = f"{self.route}/live?after={after}"
        return self.client.websocket_connect(route, headers=dict(self.headers))


class Party:
    """A new table with these players seated. The first is the host."""

    def __init__(self, client, game, *names, **options):
        asked = {"game": game, "name": names[0], "options": options}
        made = client.post("/api/tables", json=asked).raise_for_status().json()
        self.client, self.table, self.invite = client, made["table"], made["invite"]
        self.spectator = Remote(client, self.table, made["watch"])
        self.players = [Remote(client, self.table, made["token"], made["seat"])]
        for name in names[1:]:
            self.join(name)

    def join(self, name):
        asked = {"invite": self.invite, "name": name}
        made = self.client.post(f"/api/tables/{self.table}/seats", json=asked)
        made = made.raise_for_status().json()
        self.players.append(Remote(self.client, self.table, made["token"], made["seat"]))
        return self.players[-1]

    def through(self, client):
        """The same players, at a copy of their table that this client's app holds."""
        party = copy(self)
        party.client = client
        *party.players, party.spectator = (
            Remote(client, each.table, each.token, each.seat)
            for each in (*self.players, self.spectator)
        )
        return party

    def play_until(self, reached, most=500):
        """Make primary moves, filled with their defaults, until the host's view is as wanted."""
        views = {}

        def view_of(player):
            return views.get(player) or views.setdefault(player, player.view)

        for _ in range(most):
            if reached(view_of(self.players[0])):
                return
            offers = ((each, offer) for each in self.players for offer in view_of(each)["actions"])
            player, offer = next((each, offer) for each, offer in offers if offer["primary"])
            views = {player: player.act(offer["type"], **plain(offer["schema"]))}
        raise AssertionError(f"Not there after {most} moves")
