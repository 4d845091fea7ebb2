"""What the table's own actions share."""

from typing import ClassVar

from kingdoms.engine import Action, Offered, Refusal, Seat
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.table import Table
from kingdoms.tables.store import Store


class TableAction(Action[Table]):
    owns_its_words: ClassVar[bool] = False
    """Whether what is typed into it is stored as its sender's text."""
    steady: ClassVar[bool] = False
    """Whether its offer is kept across the game's moves, while `footing` stays the same."""
    changes_a_seat: ClassVar[bool] = False
    """Then it is not steady in a game that has a `check_seat_change`."""
    same_for_all: ClassVar[bool] = False
    """Whether every seat gets the same offer, which is then made once."""
    unnamed: ClassVar[bool] = False
    """Whether it is stored with no seat."""

    @classmethod
    def for_its_form(cls, offer: Offered, table: Table, store: Store) -> Offered:
        """The offer with whatever would cost too much to look up for every view."""
        return offer

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        """Override this in place of `apply`, to reach the table's past as well."""
        self.apply(draft.table, seat, draft.context)


def footing(table: Table, seat: Seat) -> object:
    """All that a steady offer rests on, of what a move of the game's can change."""
    match, record = table.match, table.record
    has_written = seat in record.authors and record.authors[seat].count > 0
    return match.started or match.options, record.rewinding is None, record.overdue, has_written


def require_unpaused(table: Table) -> None:
    if table.record.paused:
        raise Refusal("Play is paused. Anyone can resume it.")


class HostAction(TableAction):
    @staticmethod
    def check_seat(table: Table, seat: Seat) -> None:
        state = table.match.state
        if seat != state.host:
            raise Refusal(f"Only the host, {state.player_name(state.host)}, can do that.")
