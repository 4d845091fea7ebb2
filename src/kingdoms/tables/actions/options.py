"""Choosing the game's options, in the lobby."""

from typing import Any

from pydantic import Field

from kingdoms.engine import Context, Offer, Prefilled, Refusal, Seat
from kingdoms.tables.actions.base import HostAction
from kingdoms.tables.model.table import Table


class SetOptions(HostAction):
    """Choose how the game will be played. Options that are left out stay as they are."""

    steady = True
    options: dict[str, Any] = Field(title="Options")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        if table.match.started:
            raise Refusal("The options are chosen before the game starts.")
        return Offer("Save the options", {"options": Prefilled(table.match.options)})

    def apply(self, table: Table, seat: Seat, context: Context) -> None:
        table.match.set_options(self.options)
