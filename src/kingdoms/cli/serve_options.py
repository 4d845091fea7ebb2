"""The options of `kingdoms serve`, and the checks that turn a wrong one into one clear line."""

import re
import sys
from typing import Annotated
from urllib.parse import urlsplit

from typer import TyperException

from kingdoms.cli.options import checked_url, named_option

_BASE_PATH = re.compile(r"(?:/[\w~-][\w.~-]*)*", re.ASCII)
_KEY = re.compile(r"[!-~][ -~]{6,198}[!-~]")


Host = Annotated[str, named_option("host", "Where to listen. 0.0.0.0 is this network.")]
Port = Annotated[int, named_option("port", "0 takes any free port.", min=0, max=65535)]
Workers = Annotated[
    int, named_option("workers", "How many processes. Several need PostgreSQL.", min=1)
]
BasePath = Annotated[
    str | None,
    named_option("base-path", "Serve under a sub-path, such as /kingdoms.", metavar="PATH"),
]
TrustedProxies = Annotated[
    str,
    named_option("trusted-proxies", "Whose X-Forwarded headers to believe.", metavar="ADDRESSES"),
]
CreateKey = Annotated[
    str | None, named_option("create-key", "Your own key for new tables.", metavar="KEY")
]
Metrics = Annotated[
    str | None, named_option("metrics", "Answer Prometheus on this port.", metavar="[HOST:]PORT")
]
Limits = Annotated[
    list[str] | None,
    named_option("limit", "Set one of the manual's limits.", metavar="NAME=NUMBER"),
]
Share = Annotated[bool, named_option("share", "Let in anyone with a link, through cloudflared.")]
NoKey = Annotated[bool, named_option("no-key", "Let whoever can come in make tables.")]
NoBrowser = Annotated[bool, named_option("no-browser", "Do not open the page.")]
NoRateLimits = Annotated[bool, named_option("no-rate-limits", "For bots and benchmarks.")]


def checked_addresses(public_url: str | None, base_path: str | None) -> tuple[str | None, str]:
    """The public URL and the base path. Either may give the path, and both then end with it."""
    parts = urlsplit(checked_url(public_url) or "")
    given = f"/{(base_path or '').strip('/')}".rstrip("/")
    if given and parts.path and given != parts.path:
        raise TyperException(f"--base-path is {given}, but --public-url ends in {parts.path}")
    path = given or parts.path
    if not _BASE_PATH.fullmatch(path):
        raise TyperException("A base path is plain letters and digits, such as /kingdoms")
    # As a browser writes it in `Origin`.
    host = parts.netloc.lower().removesuffix(":443" if parts.scheme == "https" else ":80")
    return f"{parts.scheme}://{host}{path}" if host else None, path


def checked_key(key: str | None, no_key: bool) -> str | None:
    if key is not None and no_key:
        raise TyperException("Choose either --create-key or --no-key.")
    if key is not None and not _KEY.fullmatch(key):
        raise TyperException("--create-key takes from 8 to 200 ASCII characters.")
    return key


def check_sharing(public_url: str | None, workers: int) -> None:
    from kingdoms.web.access.tunnel import DOWNLOADS, INSTALL_COMMANDS, find_cloudflared

    if public_url or workers > 1:
        raise TyperException("--share goes with neither --public-url nor --workers.")
    if not find_cloudflared():
        how = INSTALL_COMMANDS.get(sys.platform, DOWNLOADS)
        raise TyperException(f"--share needs Cloudflare’s cloudflared. To install it: {how}")


def checked_metrics(address: str) -> tuple[str, int]:
    host, _, port = address.rpartition(":")
    if not (re.fullmatch(r"[0-9]{1,5}", port) and int(port) < 2**16):
        raise TyperException("--metrics takes a port, such as 9642 or 0.0.0.0:9642")
    return host.strip("[]") or "127.0.0.1", int(port)


def checked_limits(settings: list[str]) -> dict[str, int]:
    """Call it once the games and the web stack, which bring the limits, are imported."""
    from kingdoms.engine.limits import LIMITS

    chosen = {}
    for setting in settings:
        name, _, number = setting.partition("=")
        if name not in LIMITS:
            raise TyperException(f"--limit has no “{name}”. It has {', '.join(sorted(LIMITS))}.")
        lowest, highest = LIMITS[name].lowest, LIMITS[name].highest
        if not (re.fullmatch(r"[0-9]{1,12}", number) and lowest <= int(number) <= highest):
            raise TyperException(f"--limit {name}= takes a number from {lowest} to {highest}.")
        chosen[name] = int(number)
    return chosen
