"""What players can do at any table, whatever its game."""

from typing import Any

from pydantic import Field

from kingdoms.engine import (
    Context,
    Event,
    Offer,
    OneOf,
    Prefilled,
    Presence,
    Refusal,
    Seat,
    Text,
    Tone,
)
from kingdoms.engine.match import read_options
from kingdoms.engine.repertoire import Repertoire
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


class Away(TableAction):
    """Step away for a while. Play does not wait for you until you come back."""

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        table.match.check_presence(seat, Presence.AWAY)
        return Offer("Go away for now")

    def apply(self, table: Table, seat: Seat, context: Context) -> None:
        table.match.set_presence(seat, Presence.AWAY, context)


class Back(TableAction):
    """Take part again."""

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        table.match.check_presence(seat, Presence.HERE)
        return Offer("I am back")

    def apply(self, table: Table, seat: Seat, context: Context) -> None:
        table.match.set_presence(seat, Presence.HERE, context)


class MarkAway(TableAction):
    """Let play go on without someone who has fallen silent. They can come back at any time."""

    player: Seat = Field(title="Who?")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        require_host(table, seat)
        state = table.match.state
        others = {other: state.player_name(other) for other in state.present if other != seat}
        if not others:
            raise Refusal("Nobody else is here.")
        return Offer("Mark away", {"player": OneOf(others)})

    def apply(self, table: Table, seat: Seat, context: Context) -> None:
        table.match.set_presence(self.player, Presence.AWAY, context)


class Leave(TableAction):
    """Give up your seat for good. Your link stops working, and this cannot be undone."""

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        table.match.check_presence(seat, Presence.LEFT)
        return Offer("Leave for good")

    def apply(self, table: Table, seat: Seat, context: Context) -> None:
        table.match.set_presence(seat, Presence.LEFT, context)
        del table.record.links.seats[seat]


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
    [Chat, Narrate, Away, Back, MarkAway, Leave, SetOptions, *CONSENT_ACTIONS]
)
