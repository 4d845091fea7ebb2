"""What players can do at any table, whatever its game."""

from typing import Any

from pydantic import Field

from kingdoms.engine import (
    Context,
    Event,
    Offer,
    Prefilled,
    Refusal,
    Seat,
    Text,
    Tone,
)
from kingdoms.engine.match import read_options
from kingdoms.engine.repertoire import Repertoire
from kingdoms.tables import notes, own_words, reminders, safety, seating, undo
from kingdoms.tables.consent import CONSENT_ACTIONS
from kingdoms.tables.table import Table
from kingdoms.tables.table_action import TableAction, require_host


class Chatted(Event):
    tone = Tone.CHAT
    says = "{player}"
    player: str


class Chat(TableAction):
    """Talk as yourself. It stays out of the story."""

    only_words = True
    text: Text = Field(title="Message")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        return Offer("Chat")

    def apply(self, table: Table, seat: Seat, context: Context) -> None:
        context.tell(Chatted(by=seat, player=table.match.state.player_name(seat), words=self.text))


class Narrated(Event):
    says = "{player} narrates:"
    player: str


class Narrate(TableAction):
    """Add to the story, at any time."""

    only_words = True
    text: Text = Field(title="Narration")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        return Offer("Add to the story")

    def apply(self, table: Table, seat: Seat, context: Context) -> None:
        context.tell(Narrated(by=seat, player=table.match.state.player_name(seat), words=self.text))


class SetOptions(TableAction):
    """Choose how the game will be played. Options that are left out stay as they are."""

    options: dict[str, Any] = Field(title="Options")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        require_host(table, seat)
        if table.match.started:
            raise Refusal("The options are chosen before the game starts.")
        return Offer("Save the options", {"options": Prefilled(table.match.options)})

    def apply(self, table: Table, seat: Seat, context: Context) -> None:
        match = table.match
        match.options = read_options(match.game, match.options.model_dump() | self.options)


TABLE_ACTIONS = Repertoire[Table](
    [
        Chat,
        Narrate,
        *safety.ACTIONS,
        *undo.ACTIONS,
        *own_words.ACTIONS,
        *notes.ACTIONS,
        *seating.ACTIONS,
        SetOptions,
        *reminders.ACTIONS,
        *CONSENT_ACTIONS,
    ]
)
