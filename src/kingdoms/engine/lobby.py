"""Before the game: gathering players, and starting."""

from typing import Any

from pydantic import BaseModel

from kingdoms.engine.actions import Action, Offer
from kingdoms.engine.context import Context
from kingdoms.engine.refusals import Refusal
from kingdoms.engine.repertoire import Repertoire
from kingdoms.engine.seats import Seat, State
from kingdoms.engine.text import counted


class Lobby(State):
    """A game whose players do something before it starts derives its own."""

    min_seats: int

    def view(self, reader: Seat | None) -> BaseModel | None:
        return None

    def knows_secret(self, seat: Seat) -> bool:
        return False

    def follow(self, options: Any) -> Any:
        """The options, after they were set or a move was made here. Either may change the other."""
        return options

    def equip(self, game: Any, table: Context) -> None:
        """Give the game's first state what was done here."""

    @property
    def short_by(self) -> int:
        return max(self.min_seats - len(self.seats), 0)

    @property
    def starter(self) -> Seat:
        """The host, or whoever is here while the host is away."""
        return self.host if self.is_here(self.host) or not self.present else self.present[0]

    def prompt(self, reader: Seat | None) -> str:
        if self.short_by:
            wanted = counted(self.short_by, "more player")
            if reader is None:
                return f"Waiting for {wanted}."
            return f"Send the invite link: the game needs {wanted}."
        if reader == self.starter and len(self.seats) == 1:
            return "Start the game to play alone, or invite others."
        if reader == self.starter:
            return "Start the game when everyone has joined."
        return f"Waiting for {self.player_name(self.starter)} to start the game."


class Start(Action[Lobby]):
    """Begin with the players who are seated."""

    @classmethod
    def offer(cls, lobby: Lobby, seat: Seat) -> Offer:
        if seat != lobby.starter:
            raise Refusal(f"{lobby.player_name(lobby.starter)} starts the game.")
        if lobby.short_by:
            raise Refusal(f"The game needs {counted(lobby.short_by, 'more player')} first.")
        return Offer("Start the game", primary=True, occasion="lobby")


LOBBY: Repertoire[Any] = Repertoire([Start])
