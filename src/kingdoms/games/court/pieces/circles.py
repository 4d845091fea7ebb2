"""Who is in on something."""

from typing import TypeVar

from pydantic import BaseModel

from kingdoms.engine import Seat

Circle = tuple[Seat, ...] | None
"""The players who share a secret with the GM, whoever that is by then. None if it is no secret."""

OPEN: Circle = None


class Known(BaseModel):
    """Something on the table that only its circle may know to exist."""

    id: str
    circle: Circle

    @property
    def secret(self) -> bool:
        return self.circle is not None


KnownT = TypeVar("KnownT", bound=Known)


def keep_latest(things: list[KnownT], new: KnownT, most: int) -> None:
    """Add one, and drop its circle's oldest. A secret never pushes out what others can see."""
    things.append(new)
    alike = [thing for thing in things if thing.circle == new.circle]
    for old in alike[:-most]:
        things.remove(old)
