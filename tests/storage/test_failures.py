"""Real servers, through kill -9, a restart of PostgreSQL and a full disk."""

import subprocess
from contextlib import ExitStack
from random import Random

import pytest

from benchmarks.crash import Crashes
from benchmarks.crash_servers import ForkedServer
from tests.support.api import Party, client_at
from tests.support.postgres import Cluster

both_kinds = pytest.mark.parametrize("kind", ["sqlite", "postgresql"])


@both_kinds
def test_no_answered_move_is_lost_or_doubled_and_every_client_catches_up(kind):
    run = Crashes(kind, seed=1, tables=2, restart_every=2).run(rounds=3)

    assert run.faults == []
    assert run.counts["kills"] == 3
    assert run.counts["restarts of PostgreSQL"] == (kind == "postgresql")


def limit_files(processes, size, owner):
    """To these processes the disk is full, once a file has this size. No real disk is filled."""
    for process in processes:
        # A helper process of PostgreSQL's may have ended by now.
        subprocess.run(["prlimit", f"--pid={process}", f"--fsize={size}:"], check=False, **owner)


@both_kinds
def test_a_full_disk_gives_503_and_play_goes_on_once_there_is_room(kind, tmp_path):
    with ExitStack() as running:
        url, owner = f"sqlite:///{tmp_path / 'kingdoms.db'}", {}
        if kind == "postgresql":
            cluster = running.enter_context(Cluster(log_megabytes=1, fsync="off"))
            url, owner = cluster.new_database(), cluster.as_owner
        server = running.enter_context(ForkedServer(url, tmp_path))
        client = running.enter_context(client_at(server.url))
        ann, said, rng = Party(client, "kingdom", "Ann").players[0], [], Random(1)

        def writers():
            return cluster.processes() if kind == "postgresql" else [server.process.pid]

        limit_files(writers(), 2**20, owner)
        for number in range(100):
            text = rng.randbytes(9000).hex()
            request = {"id": str(number), "action": {"type": "chat", "text": text}}
            if not (answer := ann.post("actions", request)).is_success:
                break
            said.append(text)

        assert (answer.status_code, answer.json()["error"]["code"]) == (503, "unavailable")
        assert [entry["words"] for entry in ann.journal[1:]] == said

        limit_files(writers(), "unlimited", owner)

        assert ann.post("actions", request).status_code == 200
        assert [entry["words"] for entry in ann.journal[1:]] == [*said, text]
        assert text[:40] not in server.log.read_text()
