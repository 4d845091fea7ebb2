"""What the table's own actions share."""

from typing import ClassVar

from kingdoms.engine import Action, Refusal, Seat
from kingdoms.tables.table import Table


class TableAction(Action[Table]):
    only_words: ClassVar[bool] = False
    """Whether it just adds to the journal, so that no view needs making again."""


def require_host(table: Table, seat: Seat) -> None:
    state = table.match.state
    if seat != state.host:
        raise Refusal(f"Only the host, {state.player_name(state.host)}, can do that.")
