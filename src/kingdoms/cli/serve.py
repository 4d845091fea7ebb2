"""`kingdoms serve`. The web stack is imported late, so that `--help` is quick."""

import errno
import os
import socket
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

import typer

from kingdoms.cli import serve_options as options
from kingdoms.cli.options import DEFAULT_PORT, Database, PublicUrl

_WHO = {
    "computer": "Only this computer can open it. For this network, add --host 0.0.0.0",
    "network": "Anyone on this network can open it.",
    "anyone": "Anyone who is sent a link can open it.",
}
_ONE_FOR_SQLITE = (
    "Several workers need PostgreSQL: SQLite cannot tell one process of another's moves. "
    "Leave out --workers, or give --database postgresql://…"
)


def serve(
    host: options.Host = "127.0.0.1",
    port: options.Port = DEFAULT_PORT,
    public_url: PublicUrl = None,
    base_path: options.BasePath = None,
    database: Database = None,
    workers: options.Workers = 1,
    trusted_proxies: options.TrustedProxies = "127.0.0.1,::1",
    create_key: options.CreateKey = None,
    metrics: options.Metrics = None,
    limit: options.Limits = None,
    no_browser: options.NoBrowser = False,
    no_rate_limits: options.NoRateLimits = False,
) -> None:
    """Run the table. For friends on your network: kingdoms serve --host 0.0.0.0"""
    public_url, base_path = options.checked_addresses(public_url, base_path)
    create_key = options.checked_key(create_key)
    metrics_at = options.checked_metrics(metrics) if metrics else None

    from kingdoms.cli.worker import Worker, run
    from kingdoms.engine.registry import installed_games
    from kingdoms.storage.database import is_postgres
    from kingdoms.web.settings import Settings, reach_of

    if workers > 1 and not is_postgres(database):
        raise typer.TyperException(_ONE_FOR_SQLITE)
    installed_games()  # They bring limits of their own.
    settings = Settings(host, public_url, base_path, not no_rate_limits, create_key)
    worker = Worker(database, settings, options.checked_limits(limit or []), bool(metrics))
    with _listen(host, port) as listener, ExitStack() as stack:
        local = _local_url(host, listener.getsockname()[1])
        link = settings.link_base(local)
        news = [f"Kingdoms is at {link}", _WHO[reach_of(link)]]
        if metrics_at:
            news.append(f"Metrics are at {stack.enter_context(_metrics(*metrics_at))}/metrics")

        def announce() -> None:
            typer.echo("\n".join([*news, "Press Ctrl-C to stop."]))
            if not no_browser:
                front_page = local + settings.base_path
                threading.Thread(target=webbrowser.open, args=[front_page], daemon=True).start()

        run(worker, listener, workers, trusted_proxies, announce)
        typer.echo("Stopped. Every table is saved.")


@contextmanager
def _metrics(host: str, port: int) -> Iterator[str]:
    with TemporaryDirectory(prefix="kingdoms-metrics-") as counts, ExitStack() as stack:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = counts
        from kingdoms.web.metrics import published

        try:
            port = stack.enter_context(published(host, port))
        except OSError as error:
            problem = f"Cannot answer --metrics on {host}, port {port}: {error.strerror}."
            raise typer.TyperException(problem) from None
        yield _local_url(host, port)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is in use. Choose another with --port."
        else:
            problem = f"Cannot listen on {host}, port {port}: {error.strerror}."
        raise typer.TyperException(problem) from None
    # Connections inherit this. Without it a small message can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _local_url(host: str, port: int) -> str:
    name = "127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
