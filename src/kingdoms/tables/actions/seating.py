"""Coming and going, and what the host can do about seats."""

from pydantic import Field

from kingdoms.engine import Offer, OneOf, Presence, Refusal, Seat, counted
from kingdoms.engine.match import MOST_SEATS_EVER
from kingdoms.engine.notices import HostChanged, SeatingChanged
from kingdoms.tables.actions.asking import is_at_stake, note_unseating, use
from kingdoms.tables.actions.base import HostAction, TableAction
from kingdoms.tables.actions.devices import clear_fault
from kingdoms.tables.actions.notes import discard_private
from kingdoms.tables.actions.undo import close_undo, forget_the_past
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.requests import Wanted
from kingdoms.tables.model.silence import TOO_LONG
from kingdoms.tables.model.table import Table


def set_presence(draft: Draft, seat: Seat, presence: Presence) -> None:
    table = draft.table
    table.match.set_presence(seat, presence, draft.context)
    if presence is not Presence.LEFT:
        close_undo(table, "Someone has gone away or come back since, so that move stands.")
        return
    forget_the_past(table)
    del table.record.links.seats[seat]
    _forget_player(draft, seat)


def _forget_player(draft: Draft, seat: Seat) -> None:
    record = draft.table.record
    discard_private(draft, seat)
    clear_fault(draft, seat)
    record.discord.ids.pop(seat, None)
    record.requests.open, record.rewinding, draft.rewrites.purge = [], None, True


def _others(table: Table, seat: Seat, able_to_be: Presence) -> dict[str, OneOf]:
    """For the host: the other players whom the rules allow this."""
    state, others, why = table.match.state, {}, None
    for other in state.seats:
        try:
            if other != seat and table.match.check_presence(other, able_to_be):
                others[other] = state.player_name(other)
        except Refusal as refusal:
            why = refusal.message
    if not others:
        raise Refusal(why or "Nobody else is at the table.")
    return {"player": OneOf(others)}


class Away(TableAction):
    """Step away for a while. Play does not wait for you until you come back."""

    steady = changes_a_seat = True

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        table.match.check_presence(seat, Presence.AWAY)
        return Offer("Go away for now")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        set_presence(draft, seat, Presence.AWAY)


class Back(TableAction):
    """Take part again."""

    steady = changes_a_seat = True

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        table.match.check_presence(seat, Presence.HERE)
        return Offer("I am back")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        set_presence(draft, seat, Presence.HERE)


class Leave(TableAction):
    """Give up your seat for good. Your link stops working, and this cannot be undone."""

    steady = changes_a_seat = True

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        table.match.check_presence(seat, Presence.LEFT)
        return Offer("Leave for good")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        set_presence(draft, seat, Presence.LEFT)


class MarkAway(TableAction):
    """Let play go on without someone who has fallen silent. They can come back at any time."""

    steady = changes_a_seat = True
    player: Seat = Field(title="Who?")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        state = table.match.state
        if seat == state.host:
            return Offer("Mark away", _others(table, seat, Presence.AWAY))
        # The host may be the silent one, or may have gone too.
        days = table.record.deadline.days or TOO_LONG.days
        why = (
            f"Only the host, {state.player_name(state.host)}, can mark someone away before play "
            f"has waited {counted(days, 'day')} for them."
        )
        silent = {each: state.player_name(each) for each in table.record.overdue if each != seat}
        if not silent:
            raise Refusal(why)
        return Offer("Mark away", {"player": OneOf(silent, why=why)})

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        _tell(draft, seat, f"marks {draft.table.match.state.player_name(self.player)} away")
        set_presence(draft, self.player, Presence.AWAY)


def _tell(draft: Draft, seat: Seat, does: str) -> None:
    player = draft.table.match.state.player_name(seat)
    draft.context.tell(SeatingChanged(by=seat, player=player, does=does))


def _would_be_replaced(draft: Draft, narrator: Seat) -> bool:
    """Whether the game gives their part, and so their secrets, to someone else once they go."""
    trial = draft.table.match_from(draft.saved_match)
    trial.set_presence(narrator, Presence.LEFT, trial.context(draft.context.now))
    return trial.narrator != narrator


class RemovePlayer(HostAction):
    """They leave for good, and their link stops working. To keep them out, replace the invite
    link or close the table."""

    steady = changes_a_seat = True
    player: Seat = Field(title="Who?")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        return Offer("Remove from the table", _others(table, seat, Presence.LEFT))

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        _tell(draft, seat, f"removes {draft.table.match.state.player_name(self.player)}")
        match, record = draft.table.match, draft.table.record
        if self.player == match.narrator and _would_be_replaced(draft, self.player):
            use(draft, Wanted.SEAT, seat, self.player, is_at_stake(draft, self.player))
        set_presence(draft, self.player, Presence.LEFT)
        record.removed.append(self.player)
        if match.started:
            record.requests.removed.append(self.player)
        note_unseating(draft)


class PassHost(HostAction):
    """They take over the links, the seats and the options. Nobody's part in the game changes."""

    steady = True
    player: Seat = Field(title="To whom?")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        state = table.match.state
        here = {other: state.player_name(other) for other in state.present if other != seat}
        if not here:
            raise Refusal("Nobody else is here to be the host.")
        why = "The host’s role goes only to someone who is here."
        return Offer("Make them the host", {"player": OneOf(here, why=why)})

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        players = draft.table.match.state.players
        players[seat].host, players[self.player].host = False, True
        draft.context.tell(HostChanged(by=seat, player=players[self.player].name))


class CloseTable(HostAction):
    """The invite link takes no more seats until you open the table again."""

    steady = True

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        if table.record.closed:
            raise Refusal("The table is closed already.")
        return Offer("Close the table to newcomers")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        draft.table.record.closed = True
        _tell(draft, seat, "closes the table to newcomers")


class OpenTable(HostAction):
    """Let the invite link take seats again."""

    steady = True

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        if not table.record.closed:
            raise Refusal("The table is open already.")
        return Offer("Open the table to newcomers")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        draft.table.record.closed = False
        _tell(draft, seat, "opens the table to newcomers")


def hand_over(draft: Draft, seat: Seat, name: str) -> None:
    """Someone new takes over a seat's part in the game. What was only the last player's goes."""
    table = draft.table
    table.match.check_name(name, besides=seat)
    player, by = table.match.state.players[seat], draft.seat or seat
    whose = "their" if by == seat else f"{player.name}’s"
    role = " and is now its host" if player.host else ""
    _tell(draft, by, f"hands {whose} seat to {name}, who is new to the table{role}")
    table.record.former_players = [*table.record.former_players, player.name][
        -int(MOST_SEATS_EVER) :
    ]
    player.name = name
    _forget_player(draft, seat)
    table.record.authors[seat] = table.author(seat).successor
    if not table.match.state.is_here(seat):
        set_presence(draft, seat, Presence.HERE)


ACTIONS = (Away, Back, MarkAway, RemovePlayer, PassHost, CloseTable, OpenTable, Leave)
