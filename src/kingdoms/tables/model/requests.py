"""Requests that would open a player's secrets, and the rule that grants them."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel

from kingdoms.engine import Seat, State

WEEK = timedelta(days=7)


class Wanted(StrEnum):
    CLAIM = "claim"
    """Someone with no link says that a seat is theirs."""
    SEAT = "seat"
    """The host would make a link to another's seat, or give its part to someone else."""
    MOVE = "move"
    """A move of the game's that `opens_secrets`."""
    EXPORT = "export"


class Request(BaseModel):
    id: int = 0
    kind: Wanted
    by: Seat | None = None
    seat: Seat | None = None
    """The one seat that it opens. Without one, it opens them all."""
    agreed: list[Seat] = []
    """Whoever asks has agreed."""
    waiting_since: datetime | None = None
    """When it had been both asked and agreed to by someone."""
    waived_by: Literal["host", "operator", "time"] | None = None
    token_digest: str = ""
    """A claim's token becomes the seat's."""
    code: str = ""
    """Shown to the claimant and to the table, so that they can tell two claims apart."""
    move: dict[str, Any] = {}
    label: str = ""


class Requests(BaseModel):
    open: list[Request] = []
    last_id: int = 0
    claimed_at: list[datetime] = []
    refused_at: dict[Seat, datetime] = {}
    """Those who have refused to open their own secrets in the last week."""
    removed: list[Seat] = []
    unseated_at: datetime | None = None
    """When a player lost their seat on the host's word alone, if that was in the last week."""

    def find(self, kind: Wanted, by: Seat | None, seat: Seat | None = None) -> Request | None:
        return next((r for r in self.open if (r.kind, r.by, r.seat) == (kind, by, seat)), None)

    def add(self, request: Request) -> Request:
        request.id = self.last_id = self.last_id + 1
        self.open.append(request)
        return request

    def owners(self, request: Request, state: State) -> list[Seat]:
        """Those whose secrets it opens and who have not agreed. Nobody agrees by being removed."""
        opened = [request.seat] if request.seat else [*state.seats, *self.removed]
        return [seat for seat in opened if seat not in request.agreed]

    def witnesses(self, request: Request, state: State) -> list[Seat]:
        """The players whose yes, if they all give it, can stand for the owners'."""
        others = [seat for seat in state.seats if seat != request.seat]
        has_refused = any(seat in self.refused_at for seat in self.owners(request, state))
        return [] if has_refused or self.unseated_at or len(others) < 2 else others

    def is_granted(self, request: Request, state: State) -> bool:
        witnesses = self.witnesses(request, state)
        return bool(
            not self.owners(request, state)
            or (witnesses and set(witnesses) <= set(request.agreed))
            or request.waived_by
        )

    def are_due(self, now: datetime) -> bool:
        if not (self.open or self.unseated_at or self.refused_at):
            return False
        waiting = (each.waiting_since for each in self.open if not each.waived_by)
        times = (self.unseated_at, *self.refused_at.values(), *waiting)
        return any(_is_week_old(at, now) for at in times)

    def pass_time(self, now: datetime) -> None:
        self.refused_at = {s: at for s, at in self.refused_at.items() if not _is_week_old(at, now)}
        if _is_week_old(self.unseated_at, now):
            self.unseated_at = None
        for request in self.open:
            if _is_week_old(request.waiting_since, now):
                request.waived_by = request.waived_by or "time"


def _is_week_old(at: datetime | None, now: datetime) -> bool:
    return at is not None and now - at >= WEEK
