"""Where a table's reminders go, and whom each kind of channel has called."""

from collections.abc import Collection
from datetime import datetime, timedelta

from pydantic import BaseModel, Field

from kingdoms.engine import Seat
from kingdoms.tables.store.outbox import Notice

YOUR_MOVE = "Your move."
NEWS = "The story has moved on."
CALL_AGAIN_AFTER = timedelta(hours=1)


class Calls(BaseModel):
    awaited: list[Seat] = Field(default_factory=list)
    """As of the last move."""
    unanswered: dict[Seat, datetime] = Field(default_factory=dict)
    """When each was last called, if they have not been heard from since."""
    held_back: list[Seat] = Field(default_factory=list)
    """Those of them who have had more news since. They may have read the last, and be waiting."""

    @property
    def due_at(self) -> datetime | None:
        if not self.held_back:
            return None
        return min(self.unanswered[seat] for seat in self.held_back) + CALL_AGAIN_AFTER

    def make(
        self, awaited: list[Seat], informed: Collection[Seat], heard: Seat | None, now: datetime
    ) -> list[Notice]:
        """Call those whom play has turned to. News calls a seat hourly, until it is `heard`."""
        if heard:
            self.unanswered.pop(heard, None)
        turned_to = [seat for seat in awaited if seat not in self.awaited]
        with_news = [seat for seat in dict.fromkeys([*self.held_back, *informed]) if seat != heard]
        rested = [
            seat
            for seat in with_news
            if seat not in self.unanswered or now - self.unanswered[seat] >= CALL_AGAIN_AFTER
        ]
        called = dict.fromkeys([*turned_to, *rested])
        self.awaited, self.held_back = awaited, [seat for seat in with_news if seat not in called]
        self.unanswered |= dict.fromkeys(called, now)
        return [
            Notice(seat, YOUR_MOVE, while_awaited=True) if seat in awaited else Notice(seat, NEWS)
            for seat in called
        ]


class Discord(BaseModel):
    webhook: str | None = None
    thread: str | None = None
    """The one that the table opened, if the webhook's channel is a forum."""
    story: bool = False
    ids: dict[Seat, str] = Field(default_factory=dict)
    stopped: bool = False
    """Whether Discord refused the last webhook."""
    fault: str | None = None
    """Why the last post was given up, if it was."""
    calls: Calls = Field(default_factory=Calls)


def channel_of(seat: Seat, device: str) -> str:
    """One device may hold several seats, and each has a channel of its own."""
    return f"{seat}-{device}"


class Push(BaseModel):
    devices: dict[Seat, list[str]] = Field(default_factory=dict)
    """Their channels, the oldest first. The subscriptions are in the store."""
    links: dict[Seat, str] = Field(default_factory=dict)
    """The digest of the link that a seat's devices were added with."""
    faults: dict[Seat, str] = Field(default_factory=dict)
    """Why a seat's last notice did not arrive. It is no entry, which would count as a secret."""
    calls: Calls = Field(default_factory=Calls)

    def reaches(self, seat: Seat, device: str) -> bool:
        return channel_of(seat, device) in self.devices.get(seat, ())

    def seat_of(self, channel: str) -> Seat | None:
        return next((seat for seat, known in self.devices.items() if channel in known), None)
