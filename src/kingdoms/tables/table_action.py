"""What the table's own actions share."""

from typing import ClassVar

from kingdoms.engine import Action, Offered, Refusal, Seat
from kingdoms.tables.draft import Draft
from kingdoms.tables.store import Store
from kingdoms.tables.table import Table


class TableAction(Action[Table]):
    only_words: ClassVar[bool] = False
    """Whether it just adds to the journal, so that no view needs making again."""
    unnamed: ClassVar[bool] = False
    """Whether it is stored with no seat."""

    @classmethod
    def for_its_form(cls, offer: Offered, table: Table, store: Store) -> Offered:
        """The offer with whatever would cost too much to look up for every view."""
        return offer

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        """Override this in place of `apply`, to reach the table's past as well."""
        self.apply(draft.table, seat, draft.context)


def require_unpaused(table: Table) -> None:
    if table.record.paused:
        raise Refusal("Play is paused. Anyone can resume it.")


def require_host(table: Table, seat: Seat) -> None:
    state = table.match.state
    if seat != state.host:
        raise Refusal(f"Only the host, {state.player_name(state.host)}, can do that.")
