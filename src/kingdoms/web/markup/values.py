"""What a table's templates are given of a view, and two ways of picking from it."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from kingdoms.engine import Seat
from kingdoms.tables.views.view import View
from kingdoms.web.markup.regions import Regions
from kingdoms.web.markup.watching import Offers


def values_of(view: View, shown: Regions) -> dict[str, Any]:
    """All that a region may draw on."""
    offers, labels = shown.last("offers"), shown.last("offer_labels")
    if not (isinstance(offers, Offers) and offers.listed is view.match.offers):
        offers, labels = Offers(view.match.offers), {it.type: it.label for it in view.match.offers}
    return {
        "table_name": view.name,
        "me": view.seat if view.invite else None,  # Someone who has left only looks on.
        "seated": bool(view.invite),
        "players": view.players,
        "options": view.options,
        "started": view.started,
        "finished": view.match.finished,
        "prompt": view.match.prompt,
        "waiting_on": view.match.waiting_on,
        "view": view.match.state,
        "offers": offers,
        "offer_labels": labels,
        "secret": _secret(view),
        "table_offers": Offers(view.table_offers),
        **vars(view.status),
        "invite": view.invite,
        "watch": view.watch,
    }


def _secret(view: View) -> str:
    """What a shared device draws its curtain for. It changes with each secret to be chosen."""
    if not view.private or view.game.hidden_moves:
        return "held" if view.private else ""
    coming = (each.occasion for each in view.match.offers if each.primary and each.model.secret)
    return "".join(coming) or "held"


def by_minute(times: dict[Seat, datetime]) -> list[tuple[datetime, list[Seat]]]:
    """Those who would be shown the same time are listed together."""
    seats = defaultdict(list)
    for seat, at in times.items():
        seats[at.replace(second=0, microsecond=0)].append(seat)
    return sorted(seats.items())


def seated_at(things: Iterable[Any], seat: Seat | None) -> Any:
    return next((each for each in things if each.seat == seat), None)
