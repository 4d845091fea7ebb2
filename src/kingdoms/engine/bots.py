"""Players that are programs. A bot knows what a person in its seat would know, and no more."""

from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic import BaseModel

from kingdoms.engine.actions import Offered
from kingdoms.engine.filling import Luck, choices_of, fresh_texts, plain
from kingdoms.engine.journal import Event
from kingdoms.engine.refusals import Refusal
from kingdoms.engine.seats import Seat

if TYPE_CHECKING:
    from kingdoms.engine.match import Match

ViewT = TypeVar("ViewT", bound=BaseModel)
Move = dict[str, Any]
"""`{type, ...fields}`, as it would be sent to a table."""


class FromSeat(Generic[ViewT]):
    """What one seat can see. Each part is built only if it is asked for."""

    def __init__(self, match: "Match", seat: Seat) -> None:
        self._match, self._seat = match, seat

    @cached_property
    def view(self) -> ViewT:
        view: ViewT = self._match.game.view(self._match.state, self._seat)  # type: ignore[assignment]
        return view

    @cached_property
    def offers(self) -> dict[str, Offered]:
        """By type, in the game's order."""
        return {offer.type: offer for offer in self._match.offers(self._seat)}

    def offer(self, action: str) -> Offered | None:
        """One offer, if it is made. Much quicker than listing them all."""
        self._match.game.repertoire.named(action)  # A misspelt move is not just unoffered.
        try:
            return self._match.offer(self._seat, action)
        except Refusal:
            return None


class Glance(FromSeat[ViewT]):
    """All that a bot may go by."""

    def __init__(self, match: "Match", seat: Seat, now: datetime) -> None:
        super().__init__(match, seat)
        self.now = now


class Bot(Generic[ViewT]):
    """Plays one seat. This plain one takes any offer that carries play forward, as it comes."""

    def __init__(self, seat: Seat, options: Any, luck: Luck) -> None:
        self.seat = seat
        self.options = options
        self.luck = luck
        self.texts = fresh_texts(f"text {seat}")

    def choose(self, glance: Glance[ViewT]) -> Move | None:
        """The next move, which must be legal, or None to let the others play."""
        primary = [offer for offer in glance.offers.values() if offer.primary]
        return self.fill(self.luck.choice(primary)) if primary else None

    def hear(self, event: Event) -> None:
        """Called with each entry of the journal that reaches this seat."""

    def fill(self, offer: Offered, /, **fields: Any) -> Move:
        """A move with these fields, and whatever else the offer requires filled in plainly."""
        return {"type": offer.type, **plain(offer.schema, self.texts), **fields}

    @staticmethod
    def choices(offer: Offered, field: str) -> list[Any]:
        """The values that an offer lists for one of its fields."""
        schema = offer.schema["properties"].get(field, {})
        return choices_of(schema.get("items", schema))
