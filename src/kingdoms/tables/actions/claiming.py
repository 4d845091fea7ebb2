"""A player with no link says who they are, and the table is asked."""

import secrets
from datetime import timedelta

from kingdoms.engine import Refusal
from kingdoms.engine.limits import Limit
from kingdoms.tables.actions import asking
from kingdoms.tables.errors import BadToken, NotFound
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.links import digest
from kingdoms.tables.model.requests import Request, Wanted
from kingdoms.tables.model.table import Table

MOST_CLAIMS = Limit("claims_a_day", 12)
_MOST_FOR_A_SEAT = 2
_DAY = timedelta(days=1)


def claim(draft: Draft, name: str, token: str) -> None:
    """Nothing else changes until it is granted. Then `token` opens the seat."""
    match, requests, now = draft.table.match, draft.table.record.requests, draft.context.now
    if draft.table.is_passing:
        raise Refusal("A lesson’s seats cannot be claimed. Start it again from the front page.")
    if (seat := match.seat_named(name)) is None:
        raise Refusal("Nobody at this table has that name.", field="name")
    requests.claimed_at = [*(at for at in requests.claimed_at if now - at < _DAY), now]
    if len(requests.claimed_at) > MOST_CLAIMS:
        raise Refusal("This table has had too many claims today. Its host can make you a link.")
    rivals = [each for each in requests.open if each.kind is Wanted.CLAIM and each.seat == seat]
    if len(rivals) >= _MOST_FOR_A_SEAT:
        raise Refusal("Two claims on that seat are waiting. A player must answer one first.")
    taken = {each.code for each in requests.open}
    code = secrets.choice([code for code in map(str, range(1000, 10_000)) if code not in taken])
    made = Request(kind=Wanted.CLAIM, seat=seat, token_digest=digest(token), code=code)
    draft.notify(match.state.seats, asking.summary(requests.add(made), match.state))


def claim_of(table: Table, token: str) -> Request:
    for request in table.record.requests.open:
        if request.token_digest == digest(token):
            return request
    raise BadToken("That claim was refused, or has lapsed. You can ask again.")


def grant(draft: Draft, request_id: int) -> None:
    """For the operator, who holds the database."""
    request = next((r for r in draft.table.record.requests.open if r.id == request_id), None)
    if request is None:
        raise NotFound("No request of that number is waiting at that table.")
    request.waived_by = "operator"
    asked = asking.summary(request, draft.table.match.state)
    asking.tell(draft, None, f"{asked} {asking.OPERATOR} grants it.")
