"""What every step of Kingdom can do. `flow.settle` drives them."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from kingdoms.engine import Context, Seat, Step, listed
from kingdoms.games.kingdom.procedure.tracks import Place

if TYPE_CHECKING:
    from kingdoms.games.kingdom.state import Kingdom


class KingdomStep(Step):
    rule: ClassVar[str] = ""
    place: ClassVar[Place | None] = None
    ask: ClassVar[str] = ""
    """What those who are awaited are told."""
    doing: ClassVar[str] = ""
    """What the others are told: "Waiting for Ann to …"."""
    hint: ClassVar[str] = ""
    """Advice, and the limits that only people can judge (K0.8)."""

    lead: Seat | None = None
    """Who the book would have go first, if not the current player (K0.4)."""
    opened: bool = False
    over: bool = False

    def open(self, game: Kingdom, table: Context) -> None:
        """Called once, on first reaching the top of the stack."""

    def refresh(self, game: Kingdom, table: Context) -> None:
        """Called whenever something may have changed while it is on top."""

    def awaited(self, game: Kingdom) -> list[Seat]:
        """Who has yet to act, present or not."""
        return []

    def waiting_on(self, game: Kingdom) -> list[Seat]:
        """Nothing waits for a player who is away (K0.5)."""
        here = filter(game.is_here, self.awaited(game))
        return game.leftwards(self.lead or game.current, here)

    def is_over(self, game: Kingdom) -> bool:
        return self.over or not any(map(game.is_here, self.awaited(game)))

    def close(self, game: Kingdom, table: Context) -> None:
        """Called once it has left the stack. Defaults for those who never acted go here."""

    def prompt(self, game: Kingdom, reader: Seat | None) -> str:
        waiting = self.waiting_on(game)
        if reader in waiting:
            return self.ask
        return f"Waiting for {listed(map(game.player_name, waiting))} to {self.doing}."
