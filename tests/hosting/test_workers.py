"""`serve --workers 2`, on a real PostgreSQL."""

import os
import signal
from contextlib import ExitStack, contextmanager

import httpx
from websockets.sync.client import connect

from tests.support.api import Party
from tests.support.hosting import Hosted, eventually, is_listening

MOVES = {"method": "POST", "route": "/api/tables/{table}/actions", "status": "200"}


def workers_in(folder):
    """Each names its file of metrics after its process."""
    return {int(file.stem.rpartition("_")[2]) for file in folder.glob("*/gauge_*.db")}


@contextmanager
def held_still(worker):
    """So that the other takes every new connection."""
    os.kill(worker, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(worker, signal.SIGCONT)


def test_workers_share_tables_limits_and_metrics_and_end_with_their_parent(tmp_path, cluster):
    flags = "serve --no-browser --port 0 --workers 2 --metrics 0 --limit text_length=1000"
    with ExitStack() as stack:
        database = cluster.new_database()
        hosted = Hosted(tmp_path, *flags.split(), KINGDOMS_DATABASE=database, TMPDIR=str(tmp_path))
        server = stack.enter_context(hosted)
        anew = {"Connection": "close"}
        client = stack.enter_context(httpx.Client(base_url=server.url, headers=anew, timeout=60))
        eventually(lambda: len(workers_in(tmp_path)) == 2)
        workers, [ann] = workers_in(tmp_path), Party(client, "kingdom", "Ann").players
        address = f"ws{server.url.removeprefix('http')}{ann.route}/live"

        followers = []
        for worker in workers:
            with held_still(worker):
                live = connect(address, additional_headers=ann.headers, proxy=None)
                followers.append(stack.enter_context(live))
                ann.act("chat", text=f"Not through {worker}")
                assert ann.send("chat", text="x" * 1001).status_code == 422

        # The first of them was connected to a worker that did not make the last move.
        for live in followers:
            while f"Not through {worker}" not in live.recv(60):
                pass
        assert server.measure("kingdoms_request_seconds_count", **MOVES) == 2
        assert server.measure("kingdoms_live_connections") == 2

        os.kill(min(workers), signal.SIGKILL)
        eventually(lambda: len(workers_in(tmp_path)) == 3)
        assert server.measure("kingdoms_request_seconds_count", **MOVES) == 2
        assert server.measure("kingdoms_live_connections") == 1

        server.process.kill()
        eventually(lambda: not is_listening(httpx.URL(server.url).port))
