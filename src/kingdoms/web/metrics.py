"""Prometheus metrics. Each process counts in a file of its own, and one of them adds the files up.

prometheus_client chooses how to count when it is imported, so import this module only once
`PROMETHEUS_MULTIPROC_DIR` is set.
"""

import multiprocessing
import os
from collections.abc import Awaitable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from time import perf_counter

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, start_http_server
from prometheus_client.metrics_core import Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kingdoms.web.guards.connections import DroppedIfStalled

_METHODS = {"GET", "HEAD", "POST", "DELETE"}


class Measured:
    """Labels name a route's pattern and never its address, which can hold a token."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        requests = Histogram(
            "kingdoms_request_seconds",
            "How long requests took to answer.",
            ["method", "route", "status"],
            buckets=(0.002, 0.01, 0.05, 0.25, 1, 5),
            registry=None,
        )
        self.requests = cache(requests.labels)
        self.live = Gauge(
            "kingdoms_live_connections",
            "Open live connections.",
            multiprocess_mode="livesum",
            registry=None,
        )
        dropped = Counter(
            "kingdoms_dropped_clients", "Clients dropped for not reading.", registry=None
        )
        DroppedIfStalled.on_drop.append(dropped.inc)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self.app(scope, receive, self._timing(scope, send))
        elif scope["type"] == "websocket":
            with self.live.track_inprogress():
                await self.app(scope, receive, send)
        else:
            await self.app(scope, receive, send)

    def _timing(self, scope: Scope, send: Send) -> Send:
        began = perf_counter()

        def send_and_count(message: Message) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                method = scope["method"] if scope["method"] in _METHODS else "other"
                route = getattr(scope.get("route"), "path", "other")
                self.requests(method, route, message["status"]).observe(perf_counter() - began)
            return send(message)

        return send_and_count


class _AllProcesses(Collector):
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def collect(self) -> Iterable[Metric]:
        """A worker that died has lost its connections, but could not say so."""
        alive = {os.getpid(), *(worker.pid for worker in multiprocessing.active_children())}
        files = [
            str(file)
            for file in self.folder.glob("*.db")
            if not file.name.startswith("gauge") or int(file.stem.rpartition("_")[2]) in alive
        ]
        merged: Iterable[Metric] = MultiProcessCollector.merge(files)  # type: ignore[no-untyped-call]
        return merged


@contextmanager
def published(host: str, port: int) -> Iterator[int]:
    """Answer Prometheus from a thread of the first process. Yields the port."""
    registry = CollectorRegistry()
    registry.register(_AllProcesses(Path(os.environ["PROMETHEUS_MULTIPROC_DIR"])))
    server, _ = start_http_server(port, host, registry)
    try:
        yield server.server_port
    finally:
        server.shutdown()
        server.server_close()
