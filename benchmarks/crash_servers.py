"""Real `kingdoms serve` processes that start quickly, being forked with their imports done."""

import multiprocessing
import os
import sys
import time
from contextlib import suppress

import httpx

from kingdoms.cli import main
from tests.support.postgres import free_port

_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(["benchmarks.crash", "benchmarks.crash_preload"])
PATIENCE = 120


def _serve(database_url, port, log):
    with log.open("a") as file:
        for stream in (1, 2):
            os.dup2(file.fileno(), stream)
    sys.argv = ["kingdoms", "serve", "--no-browser", "--no-rate-limits"]
    sys.argv += ["--port", str(port), "--database", database_url]
    main()


class ForkedServer:
    def __init__(self, database_url, folder):
        self.database_url, self.port = database_url, free_port()
        self.url, self.log = f"http://127.0.0.1:{self.port}", folder / f"{self.port}.log"

    def start(self):
        arguments = self.database_url, self.port, self.log
        self.process = _PROCESSES.Process(target=_serve, args=arguments, daemon=True)
        self.process.start()
        deadline = time.monotonic() + PATIENCE
        with httpx.Client() as client:
            while self.process.is_alive() and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    if client.get(f"{self.url}/healthz").is_success:
                        return self
                time.sleep(0.05)
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def kill(self):
        """kill -9."""
        self.process.kill()
        self.process.join()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
