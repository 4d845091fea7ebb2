"""Work whose cost grows with a table's whole past."""

from collections.abc import Callable
from typing import TypeVar

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar

T = TypeVar("T")
AT_ONCE = 2

_turns: RunVar[CapacityLimiter] = RunVar("long work")


async def in_turn(work: Callable[[], T]) -> T:
    """Takes none of the threads that moves use, and bounds the memory that is in use at once."""
    if _turns.get(None) is None:
        _turns.set(CapacityLimiter(AT_ONCE))
    return await to_thread.run_sync(work, limiter=_turns.get())
