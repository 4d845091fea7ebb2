"""An offer from one hero that waits for another's yes."""

from typing import Literal

from pydantic import Field

from kingdoms.engine import Limit, Seat
from kingdoms.engine.saved import Saved
from kingdoms.games.masters.pieces.hero import Bag, Clan

MOST_DEALS = Limit("masters.open_deals", 10)
"""Open at once, from one hero."""


class Deal(Saved):
    id: int
    kind: Literal["trade", "duel", "clan"]
    by: Seat
    to: Seat | None
    """None for whoever takes it first."""
    gives: Bag = Field(default_factory=dict)
    wants: Bag = Field(default_factory=dict)
    clan: Clan | None = None

    def is_open_to(self, seat: Seat) -> bool:
        return self.by != seat and self.to in (seat, None)
