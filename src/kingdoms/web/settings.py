"""How a server is set up, and from that, where its links point."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

_HOST = re.compile(r"(?:\[[0-9a-f:.]+\]|[\w.-]+)(?::\d{1,5})?", re.ASCII | re.IGNORECASE)


class Reach(StrEnum):
    COMPUTER = "computer"
    NETWORK = "network"
    ANYONE = "anyone"


@dataclass(frozen=True, slots=True)
class Settings:
    host: str = "127.0.0.1"
    public_url: str | None = None
    """It ends with the base path."""
    base_path: str = ""
    """Empty, or like `/kingdoms`."""
    rate_limits: bool = True
    create_key: str | None = field(default=None, repr=False)

    def answers_to(self, host: str) -> bool:
        """Whether a `Host` header is ours: an address, a local name, or the public one.

        Any other name could be a stranger's, pointed at this machine so that their page may use it.
        """
        try:
            parts = urlsplit(f"//{host}" if _HOST.fullmatch(host) else "")
            name, _ = parts.hostname, parts.port
        except ValueError:
            return False
        if name is None:
            return False
        own = name in {self.host.lower(), urlsplit(self.public_url or "").hostname}
        return own or _is_address(name) or reach_of(f"//{host}") is not Reach.ANYONE

    def link_base(self, visited: str) -> str:
        """What links begin with, for someone who reached us at the address `visited`."""
        if self.public_url:
            return self.public_url
        parts = urlsplit(visited)
        # "localhost" is no use to a friend, if we are listening on the network too.
        if reach_of(visited) is Reach.COMPUTER and (address := self._network_address()):
            parts = parts._replace(netloc=f"{address}:{parts.port}" if parts.port else address)
        return f"{parts.scheme}://{parts.netloc}{self.base_path}"

    def _network_address(self) -> str | None:
        return _own_address() if self.host in {"0.0.0.0", "::"} else None


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


@cache
def _own_address() -> str | None:
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = [ip_address(ip) for ip in found if isinstance(ip, str)]
    usable = [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    # Home networks use 192.168; the other private ranges are often containers and VPNs.
    return min(usable, key=lambda ip: not ip.startswith("192.168."), default=None)


def reach_of(url: str) -> Reach:
    """Who can open a link, judged by its address."""
    host = urlsplit(url).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return Reach.COMPUTER
        local = "." not in host or host.endswith((".local", ".lan", ".home.arpa", ".internal"))
        return Reach.NETWORK if local else Reach.ANYONE
    if address.is_loopback or address.is_unspecified:
        return Reach.COMPUTER
    return Reach.ANYONE if address.is_global else Reach.NETWORK
