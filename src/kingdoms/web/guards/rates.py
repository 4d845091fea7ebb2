"""How fast one seat or one address may do things."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil

from kingdoms.engine import Refusal, counted
from kingdoms.tables.model.links import digest
from kingdoms.web.guards import limits

_MOST_REMEMBERED = 10_000


class TooFast(Refusal):
    code = "too_fast"

    def __init__(self, what: str, seconds: int) -> None:
        wait = counted(seconds, "second")
        super().__init__(f"Too many {what} in a short time. Try again in {wait}.")
        self.seconds = seconds


@dataclass
class Rate:
    """A token bucket for each key."""

    what: str
    per_second: float
    burst: int
    enforced: bool
    clock: Callable[[], float] = time.monotonic
    _buckets: OrderedDict[int, tuple[float, float]] = field(default_factory=OrderedDict)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def spend(self, key: str, cost: int = 1) -> None:
        """Raises `TooFast` if the key has none left, even when the `cost` is 0."""
        if not self.enforced:
            return
        # A key comes from a client, and may be long.
        bucket, now = hash(key), self.clock()
        with self._lock:
            left, then = self._buckets.pop(bucket, (self.burst, now))
            left = min(self.burst, left + (now - then) * self.per_second)
            self._buckets[bucket] = (left - cost if left >= 1 else left), now
            if len(self._buckets) > _MOST_REMEMBERED:
                self._buckets.popitem(last=False)
        if left < 1:
            raise TooFast(self.what, ceil((1 - left) / self.per_second))

    def hand_on(self, old: str, new: str) -> None:
        if bucket := self._buckets.pop(hash(old), None):
            self._buckets[hash(new)] = bucket


class Rates:
    def __init__(self, enforced: bool) -> None:
        moves, burst = int(limits.MOVES_A_SECOND), int(limits.MOVES_IN_A_BURST)
        tables, tokens = int(limits.NEW_TABLES_AN_HOUR), int(limits.WRONG_TOKENS_A_MINUTE)
        self.actions = Rate("moves", moves, burst, enforced)
        self.new_tables = Rate("new tables", tables / 3600, tables, enforced)
        self.wrong_tokens = Rate("wrong links", tokens / 60, tokens, enforced)
        pictures = int(limits.PICTURES_AN_HOUR)
        self.pictures = Rate("pictures", pictures / 3600, pictures, enforced)

    def count_picture(self, token: str) -> None:
        self.count_move(token)
        self.pictures.spend(digest(token))

    def count_move(self, token: str) -> None:
        """By the digest, which is all that a table knows of a link that it retires."""
        self.actions.spend(digest(token))
