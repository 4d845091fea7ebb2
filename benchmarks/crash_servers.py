"""Real `kingdoms serve` processes that start quickly, being forked with their imports done."""

import time
from contextlib import suppress

import httpx

from tests.support.forked import forked
from tests.support.postgres import free_port

PATIENCE = 120


class ForkedServer:
    def __init__(self, database_url, folder):
        self.database_url, self.port = database_url, free_port()
        self.url, self.log = f"http://127.0.0.1:{self.port}", folder / f"{self.port}.log"

    def start(self):
        arguments = ["serve", "--no-browser", "--no-rate-limits"]
        arguments += ["--port", str(self.port), "--database", self.database_url]
        self.process = forked(arguments, self.log, self.log)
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
