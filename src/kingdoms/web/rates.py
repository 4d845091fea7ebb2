"""How fast one seat or one address may do things."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from kingdoms.engine import Refusal

_MOST_REMEMBERED = 10_000


class TooFast(Refusal):
    code = "too_fast"


@dataclass
class Rate:
    """A token bucket for each key. Only the event loop calls it, so it needs no lock."""

    what: str
    per_second: float
    burst: int
    enforced: bool
    clock: Callable[[], float] = time.monotonic
    _buckets: OrderedDict[Hashable, tuple[float, float]] = field(default_factory=OrderedDict)

    def spend(self, key: Hashable) -> None:
        if not self.enforced:
            return
        now = self.clock()
        left, then = self._buckets.pop(key, (self.burst, now))
        left = min(self.burst, left + (now - then) * self.per_second)
        self._buckets[key] = (left - 1 if left >= 1 else left), now
        if len(self._buckets) > _MOST_REMEMBERED:
            self._buckets.popitem(last=False)
        if left < 1:
            raise TooFast(f"Too many {self.what} in a short time. Wait a moment and try again.")


class Rates:
    def __init__(self, enforced: bool) -> None:
        self.actions = Rate("moves", 20, 100, enforced)
        self.new_tables = Rate("new tables", 60 / 3600, 60, enforced)
        self.wrong_tokens = Rate("wrong links", 1, 60, enforced)
