"""Preparing before the game starts."""

from typing import Any

from pydantic import BaseModel

from kingdoms.engine import Context, Lobby, Refusal, Seat
from kingdoms.evenings.binder import NO_SCENARIO, Binder
from kingdoms.evenings.staging import introduce
from kingdoms.evenings.state import Staged
from kingdoms.evenings.view import BinderView, binder_view


class LobbyView(BaseModel):
    binder: BinderView


class PreparingLobby(Lobby):
    """The host will be the Game Master. A game's options must have a `scenario`."""

    binder: Binder
    scenario: str = NO_SCENARIO
    """The option as it was last seen."""

    @property
    def on_offer(self) -> tuple[()]:
        return ()

    def require_runner(self, seat: Seat) -> None:
        if seat != self.host:
            raise Refusal(f"{self.player_name(self.host)} will run the game, and prepares it.")

    def view(self, reader: Seat | None) -> LobbyView | None:
        prepares = reader is not None and reader == self.host
        return LobbyView(binder=binder_view(self.binder)) if prepares else None

    def knows_secret(self, seat: Seat) -> bool:
        return seat == self.host and bool(self.binder.ids or self.binder.own)

    def follow(self, options: Any) -> Any:
        if options.scenario != self.scenario:
            self.binder.take_in(str(options.scenario))
        # A file that is loaded takes the place of a ready evening.
        self.scenario = self.binder.scenario
        return options.model_validate(dict(options) | {"scenario": self.scenario})

    def equip(self, game: Any, table: Context) -> None:
        assert isinstance(game, Staged)
        game.binder = self.binder
        if self.starter == self.host:
            introduce(game, table)
