"""How long a move takes to reach every player's page, early in a game and late.

    .venv/bin/python -m benchmarks.latency kingdom --players 4 --also predict give_order

A real server runs on loopback with its database on disk. Every seat holds the live connection that
a page holds. A move is timed from just before it is sent until the last seat has its new HTML.
"""

import argparse
import asyncio
import json
import re
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random

import httpx
from websockets.asyncio.client import connect

from kingdoms.engine.filling import plain
from tests.support.api import Party
from tests.support.server import Server

SILENCE = 0.25


class Bot:
    """Makes primary moves with their defaults, and now and then one of the types in `also`."""

    def __init__(self, party, also):
        self.party, self.also, self.rng, self.moves = party, also, Random(1), 0
        self.waiting_on = []

    def choose(self):
        players = self.rng.sample(self.party.players, len(self.party.players))
        aside = self.rng.random() < 0.3
        if not aside:
            players.sort(key=lambda player: player.seat not in self.waiting_on)
        for player in players:
            view = player.view
            self.waiting_on, offers = view["waiting_on"], view["actions"]
            wanted = [offer for offer in offers if aside and offer["type"] in self.also]
            if wanted := wanted or [offer for offer in offers if offer["primary"]][:1]:
                self.moves += 1
                offer = self.rng.choice(wanted)
                return player, {"type": offer["type"], **plain(offer["schema"])}
        raise SystemExit(f"Nobody has a primary move after {self.moves} moves.")

    def play_to(self, moves):
        while self.moves < moves:
            player, move = self.choose()
            self.waiting_on = player.act(move.pop("type"), **move)["waiting_on"]


async def open_page(url, player):
    cookie = f"kingdoms-{player.table}-{player.seat}={player.token}"
    address = f"ws{url.removeprefix('http')}/tables/{player.table}/{player.seat}/live?after={10**9}"
    page = await connect(address, origin=url, additional_headers={"Cookie": cookie}, max_size=None)
    await page.recv()
    return page


async def arrival(page, answer):
    """When the page got its news, or 0 if it was not meant to see the move."""
    try:
        await asyncio.wait_for(page.recv(), SILENCE)
        return time.perf_counter()
    except TimeoutError:
        # A slow message must not be taken for the next move's. The pong comes after it.
        await answer
        await page.send("ping")
        arrived = 0
        while await page.recv() != "pong":
            arrived = time.perf_counter()
        return arrived


def as_a_page_sends(player, move):
    """Encoded ahead, because an HTTP library's own milliseconds are no part of the figure."""
    body = json.dumps({"action": move})
    headers = player.headers | {
        "Host": "localhost",
        "Content-Type": "application/json",
        "Content-Length": len(body),
        "Prefer": "return=minimal",
    }
    lines = [f"POST {player.route}/actions HTTP/1.1", *(f"{k}: {v}" for k, v in headers.items())]
    return "\r\n".join([*lines, "", body]).encode()


async def answer_from(server):
    head = await server.readuntil(b"\r\n\r\n")
    body = await server.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
    if not head.startswith(b"HTTP/1.1 200"):
        raise SystemExit(f"A move was refused: {body.decode()}")


async def measure(url, bot, moves):
    """The milliseconds that each of the next moves takes."""
    pages, times = [await open_page(url, player) for player in bot.party.players], []
    answers, requests = await asyncio.open_connection(httpx.URL(url).host, httpx.URL(url).port)
    for _ in range(moves):
        request = as_a_page_sends(*bot.choose())
        sent = time.perf_counter()
        requests.write(request)
        answer = asyncio.create_task(answer_from(answers))
        arrivals = await asyncio.gather(*(arrival(page, answer) for page in pages))
        await answer
        if any(arrivals):
            times.append((max(arrivals) - sent) * 1000)
    requests.close()
    for page in pages:
        await page.close()
    return times


def time_undo(bot, moves):
    """The milliseconds until an undo is answered. Each move is then made again."""
    times = []
    for _ in range(moves):
        player, move = bot.choose()
        action = move.pop("type")
        player.act(action, **move)
        sent = time.perf_counter()
        if player.send("undo").is_success:
            times.append((time.perf_counter() - sent) * 1000)
            player.act(action, **move)
    return times


def report(label, times):
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{label}: median {median:.1f} ms, 95th percentile {slow:.1f} ms, of {len(times)} moves")


@contextmanager
def serving():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        httpx.Client(base_url=server.url, timeout=60) as client,
    ):
        yield server, client


def arguments(about):
    parser = argparse.ArgumentParser(description=about.splitlines()[0])
    parser.add_argument("--at", type=int, nargs="+", default=[50, 5000], help="move numbers")
    parser.add_argument("--moves", type=int, default=200, help="how many to time at each")
    parser.add_argument("--undo", action="store_true", help="time undo as well")
    return parser


def early_and_late(asked, seat_a_bot):
    with serving() as (server, client):
        bot = seat_a_bot(client)
        for start in asked.at:
            bot.play_to(start)
            report(f"from move {bot.moves}", asyncio.run(measure(server.url, bot, asked.moves)))
            if asked.undo:
                report("  undo", time_undo(bot, asked.moves // 4))


def main():
    parser = arguments(__doc__)
    parser.add_argument("game")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--also", nargs="*", default=[], help="other action types to mix in")
    asked = parser.parse_args()
    names = [f"Player {n + 1}" for n in range(asked.players)]
    early_and_late(asked, lambda client: Bot(Party(client, asked.game, *names), asked.also))


if __name__ == "__main__":
    main()
