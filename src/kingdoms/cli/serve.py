"""`kingdoms serve`. The web stack is imported late, so that `--help` is quick."""

import errno
import gc
import socket
import threading
import webbrowser
from typing import Annotated

import typer
from typer import Option

from kingdoms.cli.options import DEFAULT_PORT, Database, PublicUrl, checked_url, opened_tables

_WHO = {
    "computer": "Only this computer can open it. For this network, add --host 0.0.0.0",
    "network": "Anyone on this network can open it.",
    "anyone": "Anyone who is sent a link can open it.",
}


def serve(
    host: Annotated[
        str, Option(envvar="KINGDOMS_HOST", help="Where to listen. 0.0.0.0 is this network.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(envvar="KINGDOMS_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = DEFAULT_PORT,
    public_url: PublicUrl = None,
    database: Database = None,
    no_browser: Annotated[
        bool, Option("--no-browser", envvar="KINGDOMS_NO_BROWSER", help="Do not open the page.")
    ] = False,
    no_rate_limits: Annotated[
        bool,
        Option(
            "--no-rate-limits", envvar="KINGDOMS_NO_RATE_LIMITS", help="For bots and benchmarks."
        ),
    ] = False,
) -> None:
    """Run the table. For friends on your network: kingdoms serve --host 0.0.0.0"""
    import httpx
    import uvicorn

    from kingdoms.notify.courier import Courier
    from kingdoms.web.app import make_app
    from kingdoms.web.settings import Settings, reach_of

    settings = Settings(host, checked_url(public_url), rate_limits=not no_rate_limits)
    with _listen(host, port) as listener, opened_tables(database) as tables:
        config = uvicorn.Config(
            make_app(tables, settings),
            # Addresses hold tokens, so no request is logged.
            access_log=False,
            log_level="warning",
            ws_max_size=4096,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        local = _local_url(host, listener.getsockname()[1])
        link = settings.link_base(local)
        typer.echo(f"Kingdoms is at {link}\n{_WHO[reach_of(link)]}\nPress Ctrl-C to stop.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[local], daemon=True).start()
        # What exists by now lives for good, and the collector need not look at it again.
        gc.freeze()
        # A move makes thousands of short-lived objects, which reference counting frees.
        gc.set_threshold(20_000)
        try:
            with (
                httpx.Client(timeout=10) as client,
                Courier(tables, client, settings.public_url).running(),
            ):
                uvicorn.Server(config).run([listener])
        except KeyboardInterrupt:
            typer.echo("Stopped. Every table is saved.")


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
