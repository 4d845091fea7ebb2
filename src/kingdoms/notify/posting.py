"""Posting to another's service no sooner than it has asked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime

import httpx

LONGEST_WAIT = timedelta(hours=1)
_AFTER_NO_ANSWER = 5


class TryLater(Exception):
    """The post has not been made."""

    def __init__(self, not_before: datetime | None = None) -> None:
        self.not_before = not_before
        """None if it failed, with no word of when to come back."""


@dataclass
class Poster:
    client: httpx.Client
    clock: Callable[[], datetime]
    _holds: dict[str, datetime] = field(default_factory=dict)
    """By host or by bucket. Several tables may post to one."""

    def post(
        self, url: httpx.URL, bucket: str, content: bytes, headers: Mapping[str, str]
    ) -> httpx.Response:
        """`bucket` is what the service counts its rate by. It may raise `TryLater`."""
        now = self.clock()
        self._holds = {key: until for key, until in self._holds.items() if until > now}
        if held := [self._holds[key] for key in (url.host, bucket) if key in self._holds]:
            raise TryLater(max(held))
        try:
            return self.client.post(url, content=content, headers=headers)
        except httpx.HTTPError:
            # Or all that waits for a silent host would time out in turn, and delay the rest.
            self.hold(url.host, _AFTER_NO_ANSWER)
            raise TryLater from None

    def hold(self, host_or_bucket: str, seconds: float) -> datetime:
        wait = timedelta(seconds=min(seconds, LONGEST_WAIT.total_seconds()))
        until = self._holds[host_or_bucket] = self.clock() + wait
        return until

    def seconds_in(self, response: httpx.Response, header: str) -> float | None:
        """A header such as `Retry-After`, which holds a number of seconds or a date."""
        value = response.headers.get(header, "")
        if value.replace(".", "", 1).isdecimal():
            return float(value)
        try:
            return max(0, (parsedate_to_datetime(value) - self.clock()).total_seconds())
        except (ValueError, TypeError):
            return None
