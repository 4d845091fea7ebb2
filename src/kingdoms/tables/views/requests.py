"""The requests that a table's players are shown."""

from dataclasses import dataclass

from kingdoms.engine import Seat
from kingdoms.tables.actions.asking import needs, summary
from kingdoms.tables.model.requests import Request, Wanted
from kingdoms.tables.model.table import Table


@dataclass
class RequestView:
    id: int
    kind: Wanted
    by: Seat | None
    seat: Seat | None
    text: str
    needs: str
    code: str
    agreed: list[Seat]
    granted: bool

    @classmethod
    def of(cls, table: Table, request: Request) -> "RequestView":
        granted = table.record.requests.is_granted(request, table.match.state)
        return cls(
            id=request.id,
            kind=request.kind,
            by=request.by,
            seat=request.seat,
            text=summary(request, table.match.state),
            needs="" if granted else needs(table, request),
            code=request.code,
            agreed=request.agreed,
            granted=granted,
        )


def waiting_requests(table: Table) -> list[RequestView]:
    """Without a yes to an export that nobody has asked for."""
    asked = table.record.requests.open
    return [RequestView.of(table, r) for r in asked if r.waiting_since or r.kind is Wanted.CLAIM]
