"""The table's own offers. Few of them change with a move of the game's, or from seat to seat."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from kingdoms.engine import Game, Offered, Seat
from kingdoms.engine.repertoire import Repertoire
from kingdoms.tables.actions.base import footing
from kingdoms.tables.actions.moves import ALL_TABLE_ACTIONS, LESSON_ACTIONS
from kingdoms.tables.model.table import Table


@cache
def _repertoires(game: type[Game[Any, Any]]) -> list[Repertoire[Table]]:
    """The steady actions, those that are the same for all, and the rest."""
    checks_seats = game.check_seat_change is not Game.check_seat_change
    steady = [a for a in ALL_TABLE_ACTIONS if a.steady and not (a.changes_a_seat and checks_seats)]
    common = [a for a in ALL_TABLE_ACTIONS if a.same_for_all]
    rest = [a for a in ALL_TABLE_ACTIONS if a not in {*steady, *common}]
    return [Repertoire(actions) for actions in (steady, common, rest)]


@dataclass(slots=True)
class TableOffers:
    table: Table
    _steady: dict[Seat, list[Offered]] = field(default_factory=dict)
    _common: list[Offered] | None = None

    def of(self, seat: Seat) -> list[Offered]:
        table = self.table
        if table.record.lesson:
            return LESSON_ACTIONS.offers(table, seat) if seat in table.record.links.seats else []
        steady, common, rest = _repertoires(type(table.match.game))
        if seat not in self._steady:
            self._steady[seat] = steady.offers(table, seat)
        if self._common is None:
            self._common = common.offers(table, seat)
        return self._steady[seat] + self._common + rest.offers(table, seat)

    def keep_steady(self, before: "TableOffers") -> None:
        """After a move of the game's."""
        self._steady = {
            seat: offers
            for seat, offers in before._steady.copy().items()
            if footing(before.table, seat) == footing(self.table, seat)
        }
