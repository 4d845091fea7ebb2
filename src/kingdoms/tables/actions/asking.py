"""Asking before a secret is opened. Claims, hand-overs, moves and exports all come through here.

What players are shown rests only on what everyone knows. Whether a seat holds a secret is looked
at only when the host tries to do without its yes.
"""

from kingdoms.engine import Event, Refusal, Seat, State, Tone, listed
from kingdoms.tables.actions.undo import forget_the_past
from kingdoms.tables.errors import ConsentNeeded
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.requests import WEEK, Request, Wanted
from kingdoms.tables.model.table import Table

OPERATOR = "Whoever runs this server"


class RequestNews(Event):
    tone = Tone.BOOKKEEPING
    says = "{what}"
    what: str
    answers: Seat | None


def tell(draft: Draft, by: Seat | None, what: str, answers: Seat | None = None) -> None:
    draft.context.tell(RequestNews(by=by, what=what, answers=answers))


def wish(request: Request, state: State) -> str:
    """To follow "asks", as in "Ann asks to export the table"."""
    if request.seat:
        whose = f"{state.player_name(request.seat)}’s seat"
        return f"for {whose}" if request.by else f"for {whose}, and says that it is theirs"
    return "to export the table" if request.kind is Wanted.EXPORT else f"for “{request.label}”"


def summary(request: Request, state: State) -> str:
    asker = state.player_name(request.by) if request.by else "Someone"
    return f"{asker} asks {wish(request, state)}."


def needs(table: Table, request: Request) -> str:
    """Who must agree, and the other ways to a yes."""
    requests, state = table.record.requests, table.match.state
    owners = [seat for seat in requests.owners(request, state) if seat in state.seats]
    witnesses = [s for s in requests.witnesses(request, state) if s not in request.agreed]
    ways = [listed(map(state.player_name, seats)) for seats in (owners, witnesses) if seats]
    said = [f"It needs a yes from {', or else from '.join(dict.fromkeys(ways))}."] if ways else []
    if not set(requests.owners(request, state)) <= set(state.seats):
        said.append("It also opens the secrets of a player who was removed.")
        said = said if requests.witnesses(request, state) else said[-1:]
    if request.kind is Wanted.CLAIM and state.host not in {request.seat, *request.agreed}:
        said.append("The host’s alone will do if the seat holds no secret.")
    if request.waiting_since:
        day = request.waiting_since + WEEK
        return " ".join([*said, f"If nobody refuses, it is granted on {day.day} {day:%B} (UTC)."])
    return " ".join([*said, "One yes is enough after a week in which nobody refuses."])


def is_at_stake(draft: Draft, seat: Seat) -> bool:
    return draft.table.match.knows_secret(seat) or draft.table.keeps_own_secret(seat)


def is_hidden_from(draft: Draft, seat: Seat) -> bool:
    """Whether the table holds any secret that this seat may not see."""
    table, match = draft.table, draft.table.match
    return not table.record.lesson and (
        any(table.notebook(other).notes for other in match.state.seats if other != seat)
        or (match.started and (match.game.hidden_moves or match.game.hides_from(match.state, seat)))
        or draft.store.archive.hides_entries(table.id, seat, table.record.unveiled_to)
    )


def open_request(draft: Draft, kind: Wanted, by: Seat, seat: Seat | None = None) -> Request:
    requests = draft.table.record.requests
    return requests.find(kind, by, seat) or requests.add(
        Request(kind=kind, by=by, seat=seat, agreed=[by])
    )


def start_the_week(draft: Draft, request: Request) -> None:
    if request.waiting_since is None:
        state, request.waiting_since = draft.table.match.state, draft.context.now
        owners = draft.table.record.requests.owners(request, state)
        reminder = f"{summary(request, state)} If nobody refuses, it is granted in a week."
        draft.notify([seat for seat in owners if seat in state.seats], reminder)


def agree(draft: Draft, request: Request, seat: Seat) -> None:
    request.agreed.append(seat)
    state = draft.table.match.state
    if request.kind is not Wanted.CLAIM:
        tell(
            draft, seat, f"{state.player_name(seat)} agrees. {summary(request, state)}", request.by
        )
    elif seat == state.host and request.seat and not is_at_stake(draft, request.seat):
        request.waived_by = "host"
    elif not draft.table.record.requests.is_granted(request, state):
        start_the_week(draft, request)


def refuse(draft: Draft, request: Request, seat: Seat) -> None:
    """A yes was given to this asking, and is not saved up for another day."""
    requests, state = draft.table.record.requests, draft.table.match.state
    requests.open.remove(request)
    if request.seat in {None, seat} and seat != request.by:
        requests.refused_at[seat] = draft.context.now
    if request.kind is not Wanted.CLAIM:  # Or a stranger could fill the story with refusals.
        answer = "no longer asks" if seat == request.by else "refuses the request"
        tell(draft, seat, f"{state.player_name(seat)} {answer} {wish(request, state)}.", request.by)


def use(draft: Draft, kind: Wanted, by: Seat, seat: Seat | None, at_stake: bool) -> Request:
    """Spend the request that allows this. Without one, no secret may be `at_stake`."""
    table = draft.table
    requests, request = table.record.requests, open_request(draft, kind, by, seat)
    requests.open.remove(request)
    if requests.is_granted(request, table.match.state):
        return request
    if not at_stake:
        request.waived_by = "host"
        return request
    what = f"{table.match.state.player_name(seat)}’s" if seat else "everyone’s"
    first = "" if request.waiting_since else " Ask the table first."
    raise ConsentNeeded(f"This would open {what} secrets.{first} {needs(table, request)}")


def note_unseating(draft: Draft) -> None:
    """Or a host could take the others' seats one by one, and then outvote the last."""
    draft.table.record.requests.unseated_at = draft.context.now


def settle_requests(draft: Draft) -> None:
    """Carry out the claims and the moves that are now granted. The rest wait for their askers."""
    table = draft.table
    requests, state = table.record.requests, table.match.state
    for request in requests.open.copy():
        if request.kind in {Wanted.SEAT, Wanted.EXPORT} and request.by != state.host:
            requests.open.remove(request)
        elif request in requests.open and requests.is_granted(request, state):
            if request.kind is Wanted.CLAIM:
                _seat_claimant(draft, request)
            elif request.kind is Wanted.MOVE and not table.record.paused:
                _make_move(draft, request)


def _seat_claimant(draft: Draft, claim: Request) -> None:
    assert claim.seat
    record, state = draft.table.record, draft.table.match.state
    record.links.replace(claim.seat, claim.token_digest)
    record.requests.open = [each for each in record.requests.open if each.seat != claim.seat]
    if claim.waived_by == "host" and claim.seat not in claim.agreed:
        note_unseating(draft)
    agreed = [*map(state.player_name, claim.agreed)]
    agreed += [OPERATOR.lower()] if claim.waived_by == "operator" else []
    whose = state.player_name(claim.seat)
    tell(draft, None, f"{whose}’s seat moves to a new device, as agreed by {listed(agreed)}.")


def _make_move(draft: Draft, request: Request) -> None:
    assert request.by
    draft.table.record.requests.open.remove(request)
    try:
        draft.table.match.act(request.by, request.move, draft.context)
    except Refusal as refusal:
        tell(draft, None, f"“{request.label}” was granted, but came too late. {refusal.message}")
    else:
        forget_the_past(draft.table)
