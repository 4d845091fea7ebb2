"""Steps in which characters act. Each has its own limit on who may act, and how often."""

from kingdoms.engine import Seat
from kingdoms.games.kingdom.pieces.items import Item
from kingdoms.games.kingdom.pieces.sheets import Role
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.state import Kingdom


class Floor(KingdomStep):
    title = "a scene, its reactions or a Crossroad’s resolution"

    def admit(self, game: Kingdom, seat: Seat) -> None:
        """Refuse unless this seat may take an action here now."""
        raise NotImplementedError

    def spend(self, game: Kingdom, seat: Seat) -> None:
        """Count an action against the limit."""
        raise NotImplementedError

    def refund(self, game: Kingdom, seat: Seat) -> None:
        """Give back an action that was withdrawn."""

    def open_to_challenge(self, game: Kingdom) -> list[Item]:
        raise NotImplementedError

    def check_switch(self, game: Kingdom, seat: Seat) -> None:
        """Refuse a voluntary switch of Role that this step forbids."""

    def check_use(self, seat: Seat, role: Role) -> None:
        """Refuse a use of a Role that this step forbids."""

    def note_use(self, seat: Seat, role: Role) -> None: ...

    def challenge_succeeded(self, game: Kingdom, item: Item) -> None:
        """A Challenge has stopped this item."""

    def use_stopped(self, game: Kingdom, item: Item) -> None:
        """An Overthrow has cancelled this item."""
