"""Kingdoms beside boardgame.io, in turn on one machine, under the same load.

    .venv/bin/python -m benchmarks.peer [speed] [unbatched] [memory] [growth] [games]

Needs Linux, Node.js and PostgreSQL's programs. The peer is installed into a temporary folder.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.peer.stocking import MID_GAME, Stock
from kingdoms.engine.registry import installed_games
from tests.support.postgres import Cluster
from tests.support.server import Server

HERE = Path(__file__).parent
TABLES = 50
SCRIPTED = 100
"""How many real moves are recorded for each table to make."""
RATIOS = [
    ("ours, SQLite, API", "peer, FlatFile"),
    ("ours, SQLite, pages", "peer, FlatFile"),
    ("ours, PostgreSQL, API", "peer, PostgreSQL"),
    ("ours, SQLite, API", "peer, memory"),
]


class Unbatched(Server):
    module = "benchmarks.peer.unbatched"


class Result(NamedTuple):
    moves_a_second: float
    cpu_ms: float
    """The server's, for each move."""
    megabytes: float

    def __str__(self):
        return "{:6.0f} moves/s {:6.2f} ms of CPU each {:5.0f} MB".format(*self)


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid):
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


class Bench:
    def __init__(self, folder, seconds, rounds):
        self.folder, self.seconds, self.rounds = folder, seconds, rounds
        shutil.copy(HERE / "package.json", folder)
        subprocess.run(["npm", "install", "--silent"], cwd=folder, check=True)
        self.env = os.environ | {"NODE_PATH": f"{folder}/node_modules", "NODE_ENV": "production"}

    def scratch(self):
        return Path(tempfile.mkdtemp(dir=self.folder))

    def sqlite(self):
        return f"sqlite:///{self.scratch() / 'kingdoms.db'}"

    @contextmanager
    def node(self, script, *arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(
            ["node", HERE / script, *arguments], env=self.env, **pipes
        ) as running:
            try:
                yield running
            finally:
                running.kill()

    def load(self, pid, **plan):
        plan = {"warm_up": 2, "seconds": self.seconds, "most_moves": 10**6} | plan
        with self.node("load.js") as clients:
            print(json.dumps(plan), file=clients.stdin, flush=True)
            clients.stdout.readline()
            before = cpu_seconds(pid)
            done = json.loads(clients.stdout.readline())
            cpu, moves = cpu_seconds(pid) - before, done["moves"]
            return Result(moves / done["seconds"], cpu / moves * 1000, megabytes(pid))

    def peer(self, store, place=str, tables=TABLES):
        with self.node("server.js", store, str(place())) as server:
            url = next(line for line in server.stdout if line.startswith("at ")).split()[-1]
            return self.load(server.pid, url=url, tables=[None] * tables)

    def ours(self, database, tables, serving=Server, **plan):
        with serving(self.folder, "--database", database) as server:
            return self.load(server.process.pid, url=server.url, tables=tables, **plan)

    def in_turn(self, runs):
        """Each round's results. The runs alternate, so that a slow minute touches all alike."""
        rounds = [{name: run() for name, run in runs.items()} for _ in range(self.rounds)]
        for name in runs:
            results = [each[name] for each in rounds]
            medians = Result(*map(statistics.median, zip(*results, strict=True)))
            spread = ", ".join(f"{each.moves_a_second:.0f}" for each in results)
            print(f"{name:34} {medians}  ({spread})", flush=True)
        return rounds


def compare(rounds, one, other):
    """The median of the rounds' own ratios, since the machine's speed drifts between rounds."""
    ratios = [each[one].moves_a_second / each[other].moves_a_second for each in rounds]
    print(f"{one} / {other}: {statistics.median(ratios):.2f}")


def stocked(database, tables=TABLES):
    with Stock(database, "kingdom") as stock:
        return database, stock.copies(tables)


def replayed(bench, game, stored=TABLES, chats=0, real=True, pages=False):
    """A run in which 50 stored tables make the game's real moves, or chat, from the same start."""
    original = bench.scratch()
    with Stock(f"sqlite:///{original}/kingdoms.db", game, chats) as stock:
        tables, plan = stock.copies(stored)[:: stored // TABLES], {"pages": pages}
        if real:
            plan |= {"script": stock.play(SCRIPTED), "most_moves": SCRIPTED}

    def run():
        with tempfile.TemporaryDirectory(dir=bench.folder) as folder:
            shutil.copytree(original, folder, dirs_exist_ok=True)
            os.sync()  # Or the server's first commits would wait for the copy to be written.
            return bench.ours(f"sqlite:///{folder}/kingdoms.db", tables, **plan)

    return run


def speed(bench, serving=Server):
    serve = partial(bench.ours, serving=serving)
    with Cluster() as cluster:
        sqlite, postgres = stocked(bench.sqlite()), stocked(cluster.new_database())
        found = bench.in_turn(
            {
                "peer, memory": partial(bench.peer, "memory"),
                "ours, SQLite, API": partial(serve, *sqlite),
                "peer, FlatFile": partial(bench.peer, "flatfile", bench.scratch),
                "ours, SQLite, pages": partial(serve, *sqlite, pages=True),
                "peer, PostgreSQL": partial(bench.peer, "postgres", cluster.new_database),
                "ours, PostgreSQL, API": partial(serve, *postgres),
            }
        )
    for ours, peer in RATIOS:
        compare(found, ours, peer)


def unbatched(bench):
    speed(bench, Unbatched)


def memory(bench):
    many = stocked(bench.sqlite(), TABLES * 10)
    bench.in_turn(
        {
            "500 tables: peer, memory": partial(bench.peer, "memory", tables=500),
            "500 tables: peer, FlatFile": partial(bench.peer, "flatfile", bench.scratch, 500),
            "500 tables: ours, API": partial(bench.ours, *many),
            "500 tables: ours, pages": partial(bench.ours, *many, pages=True),
        }
    )


def growth(bench):
    more = {"the tables": {"stored": TABLES * 10}, "the history": {"chats": MID_GAME * 9}}
    for move, real in (("a chat", False), ("a real move", True)):
        run = partial(replayed, bench, "kingdom", real=real)
        runs = {f"{move}, ten times {what}": run(**plan) for what, plan in more.items()}
        found = bench.in_turn({move: run(), **runs})
        for name in runs:
            compare(found, move, name)


def games(bench):
    bench.in_turn(
        {
            f"{game}, {'pages' if pages else 'API'}": replayed(bench, game, pages=pages)
            for game in installed_games()
            for pages in (False, True)
        }
    )


def main():
    parts = {part.__name__: part for part in (speed, unbatched, memory, growth, games)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(parts)}; by default all")
    parser.add_argument("--seconds", type=float, default=5, help="to time each run for")
    parser.add_argument("--rounds", type=int, default=3)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), asked.seconds, asked.rounds)
        for part in asked.parts or parts:
            parts[part](bench)


if __name__ == "__main__":
    main()
