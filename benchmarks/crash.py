"""Kill servers in mid-play, again and again, and check that no answered move is lost or doubled.

    .venv/bin/python -m benchmarks.crash --rounds 200

In each round nine players at three tables of Kingdom play as fast as they can, and after a random
number of moves a server gets kill -9 and is started again. SQLite has one server. PostgreSQL has
two, and in every fifth round is itself restarted as well, by turns with and without a checkpoint.
Every ten rounds, play stops, all is checked, the totals so far are printed, and new tables begin.
"""

import argparse
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from random import Random

import httpx
from sqlalchemy import func, select

from benchmarks.crash_players import Player
from benchmarks.crash_servers import PATIENCE, ForkedServer
from kingdoms.storage.database import existing_database
from kingdoms.storage.schema import moves
from tests.support.api import Party
from tests.support.postgres import Cluster

STRETCH = 10


class Crashes:
    """A run on a database of its own. The seed fixes the choices, though not the threads' order."""

    def __init__(self, kind, seed, tables=3, restart_every=5):
        self.kind, self.tables, self.restart_every = kind, tables, restart_every
        self.rng, self.counts, self.faults, self.cluster = Random(seed), Counter(), [], None

    def run(self, rounds):
        with ExitStack() as running:
            folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
            self.url = f"sqlite:///{folder / 'kingdoms.db'}"
            if self.kind == "postgresql":
                self.cluster = running.enter_context(Cluster())
                self.url = self.cluster.new_database()
            self.servers = [
                running.enter_context(ForkedServer(self.url, folder))
                for _ in range(2 if self.cluster else 1)
            ]
            client = httpx.Client(base_url=self.servers[0].url, timeout=PATIENCE)
            running.enter_context(client)
            for first in range(0, rounds, STRETCH):
                self._stretch(self._seat_players(client), min(STRETCH, rounds - first))
                counts = ", ".join(f"{number} {what}" for what, number in self.counts.items())
                print(f"{self.kind}: {counts}, {len(self.faults)} faults", flush=True)
        return self

    def _seat_players(self, client):
        parties = [Party(client, "kingdom", "Ann", "Bo", "Cy") for _ in range(self.tables)]
        servers = [server.url for server in self.servers]
        remotes = [remote for party in parties for remote in party.players]
        return [Player(remote, servers, Random(self.rng.random())) for remote in remotes]

    def _stretch(self, players, rounds):
        with ThreadPoolExecutor(2 * len(players)) as threads, ExitStack() as ending:
            for player in players:
                ending.callback(player.stop_following.set)
                ending.callback(player.stop_playing.set)
            following = [threads.submit(player.follow) for player in players]
            playing = [threads.submit(player.play) for player in players]
            for _ in range(rounds):
                self._let_them_play(players, following + playing)
                self._crash(players, following + playing)
            self._let_them_play(players, following + playing)
            for player in players:
                player.stop_playing.set()
            for each in playing:
                each.result()
            self._check(players)

    def _let_them_play(self, players, work):
        def answered():
            return sum(len(player.answered) for player in players)

        enough = answered() + self.rng.randint(10, 50)
        while answered() < enough:
            for ended in (each for each in work if each.done()):
                ended.result()
            time.sleep(self.rng.uniform(0.001, 0.01))

    def _crash(self, players, work):
        server = self.rng.choice(self.servers)
        server.kill()
        server.start()
        self.counts["kills"] += 1
        if self.cluster and self.counts["kills"] % self.restart_every == 0:
            self._let_them_play(players, work)
            self.counts["restarts of PostgreSQL"] += 1
            if self.counts["restarts of PostgreSQL"] % 2:
                self.cluster.crash()
            else:
                self.cluster.stop()
            self.cluster.start()

    def _check(self, players):
        whose = moves.c.table_id, moves.c.seat
        counting = select(*whose, func.count(moves.c.request_id)).group_by(*whose)
        with existing_database(self.url) as database, database.reading() as connection:
            stored = {(table, seat): n for table, seat, n in connection.execute(counting)}
        for player in players:
            self.faults += player.faults(stored[player.remote.table, player.remote.seat])
            self.counts["moves answered"] += len(player.answered)
            self.counts["of the game's own"] += sum("occasion" in each for each in player.answered)
            self.counts["cut off and sent again"] += player.sent_again


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=["sqlite", "postgresql"])
    asked, faults = parser.parse_args(), []
    for kind in [asked.only] if asked.only else ["sqlite", "postgresql"]:
        faults += Crashes(kind, asked.seed).run(asked.rounds).faults
    raise SystemExit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
