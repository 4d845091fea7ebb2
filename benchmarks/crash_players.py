"""Players who play on through crashes, as a page does, and remember what they were told."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from random import Random

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from benchmarks.crash_servers import PATIENCE
from kingdoms.engine.filling import plain
from tests.support.api import Remote


@dataclass
class Player:
    """Each request goes to any of the servers, as it would behind a proxy."""

    remote: Remote
    servers: list[str]
    rng: Random
    answered: list[dict] = field(default_factory=list)
    """The requests that got a 200."""
    sent_again: int = 0
    entries: list[dict] = field(default_factory=list)
    view: dict | None = None
    """As its live connection last showed it."""
    stop_playing: threading.Event = field(default_factory=threading.Event)
    stop_following: threading.Event = field(default_factory=threading.Event)

    def play(self):
        for number in count():
            if self.stop_playing.is_set():
                return
            request = {"id": str(number), **self._choose(number)}
            status = self._send(request)
            # Another player's move may have overtaken a move of the game's, but never a chat.
            assert status == 200 or (status == 409 and "occasion" in request), (status, request)
            if status == 200:
                self.answered.append(request)

    def _choose(self, number):
        offers = [offer for offer in (self.view or {}).get("actions", ()) if offer["primary"]]
        if offers and self.rng.random() < 0.6:
            offer = self.rng.choice(offers)
            action = {"type": offer["type"], **plain(offer["schema"])}
            return {"action": action, "occasion": offer["occasion"]}
        return {"action": {"type": "chat", "text": f"Line {number}"}}

    def _send(self, request):
        """Again and again with the same id, until there is an answer."""
        deadline, remote, cut_off = time.monotonic() + PATIENCE, self.remote, False
        while time.monotonic() < deadline:
            address = f"{self.rng.choice(self.servers)}{remote.route}/actions"
            try:
                answer = remote.client.post(address, json=request, headers=remote.headers)
                if answer.status_code != 503:
                    self.sent_again += cut_off
                    return answer.status_code
            except httpx.TransportError as error:
                cut_off |= not isinstance(error, httpx.ConnectError)
            time.sleep(0.05)
        raise TimeoutError("A move was never answered.")

    def follow(self):
        while not self.stop_following.wait(0.05):
            server = self.rng.choice(self.servers).replace("http", "ws")
            address = f"{server}{self.remote.route}/live?after={len(self.entries)}"
            with (
                suppress(OSError, WebSocketException),
                connect(address, additional_headers=self.remote.headers, proxy=None) as socket,
            ):
                while not self.stop_following.is_set():
                    with suppress(TimeoutError):
                        message = json.loads(socket.recv(timeout=0.2))
                        self.entries += message["entries"]
                        self.view = message["view"]

    def faults(self, stored_requests):
        """What is amiss, once play has stopped. The database holds so many of our requests."""
        who, remote = f"{self.remote.table} {self.remote.seat}", self.remote
        journal, view = remote.journal, remote.view
        said = [e["words"] for e in journal if e["tone"] == "chat" and e["by"] == remote.seat]
        chats = [each["action"] for each in self.answered if each["action"]["type"] == "chat"]
        if said != [chat["text"] for chat in chats]:
            yield f"{who}: the story does not hold each answered chat once, in order"
        if stored_requests != len(self.answered):
            yield f"{who}: {len(self.answered)} moves were answered, and {stored_requests} stored"
        deadline = time.monotonic() + PATIENCE / 4
        while (self.entries, self.view) != (journal, view):
            if time.monotonic() > deadline:
                yield f"{who}: its live connection did not catch up without gap or repeat"
                break
            time.sleep(0.05)
