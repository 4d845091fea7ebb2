"""How long a table has agreed to wait, and how long each awaited player has left."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from pydantic import BaseModel, Field

from kingdoms.engine import Seat

LONGEST_DAYS = 7
NUDGE_EVERY = timedelta(days=1)


class Clock(BaseModel):
    ends: datetime
    occasion: str
    """The step that it runs for. A new one, such as a Challenge, gets the whole time."""
    reminded: bool = False
    is_up: bool = False
    """Whether it has ended, and play is still waiting for that player."""


class Deadline(BaseModel):
    days: int = 0
    """0 if the table waits for ever."""
    clocks: dict[Seat, Clock] = Field(default_factory=dict)
    missed: list[Seat] = Field(default_factory=list)
    """Those whose time has run out since anyone was last heard from."""
    resting: bool = False
    """Whether that is everyone, so that the clocks have stopped."""

    @property
    def warning(self) -> timedelta:
        """How long before the end the last reminder goes out."""
        return min(timedelta(days=self.days) / 4, timedelta(days=1))

    def alarm(self, clock: Clock) -> datetime:
        return clock.ends if clock.reminded else clock.ends - self.warning

    @property
    def due_at(self) -> datetime | None:
        if not self.clocks or self.resting:
            return None
        running = (clock for clock in self.clocks.values() if not clock.is_up)
        return min(map(self.alarm, running), default=None)

    def ringing(self, now: datetime) -> list[Seat]:
        clocks = () if self.resting else self.clocks.items()
        return [seat for seat, clock in clocks if not clock.is_up and self.alarm(clock) <= now]

    def wind(self, occasions: Mapping[Seat, str], afresh: Collection[Seat], now: datetime) -> None:
        """Keep a clock for each awaited seat. Those that are new, or `afresh`, start now."""
        kept = {seat: clock for seat, clock in self.clocks.items() if seat not in afresh}
        ends, self.clocks = now + timedelta(days=self.days), {}
        for seat, occasion in occasions.items():
            clock = self.clocks[seat] = kept.get(seat) or Clock(ends=ends, occasion=occasion)
            clock.occasion = occasion

    def wake(self) -> None:
        """Someone has been heard from."""
        if self.resting:
            self.clocks = {}
        self.missed, self.resting = [], False
