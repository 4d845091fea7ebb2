"""Posting a seat's notices to its devices by Web Push (RFC 8030)."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from http import HTTPStatus
from urllib.parse import urlsplit

import httpx
from pydantic_core import to_json

from kingdoms.engine import Seat, clipped
from kingdoms.notify.notices import title_of, worth_sending
from kingdoms.notify.posting import Poster, TryLater
from kingdoms.tables.actions import devices
from kingdoms.tables.catching_up import read_to
from kingdoms.tables.model.channels import NEWS
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.table import Table
from kingdoms.tables.store.outbox import Notice, Pending
from kingdoms.tables.tables import Tables
from kingdoms.web_push import ServerKey, Subscription

TEST = "This is a test. Notices reach this device."
TIME_TO_LIVE = timedelta(days=7)
"""How long a service keeps a notice for a phone that is off: the longest that anything waits."""
_LONGEST_TEXT = 500
"""With the title, and six bytes for the worst character, within the 3,993 that fit a message."""
# Apple asks that a token be renewed no more than hourly, and none may last over a day.
_TOKEN_LASTS, _TOKEN_IS_USED = timedelta(hours=12), timedelta(hours=6)
_NO_CONTACT = "mailto:nobody@example.org"
"""Apple refuses a token that names no contact, or that names localhost."""

_GONE = {HTTPStatus.NOT_FOUND, HTTPStatus.GONE}
# Microsoft's service says 406 where the others say 429.
_TOO_FAST = {HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.NOT_ACCEPTABLE}


def _is_routine(notice: Notice) -> bool:
    """Whether a later one may take its place on the screen. Word of a request must stay there."""
    return notice.while_awaited or notice.text == NEWS


def _first_message(notices: Sequence[Notice]) -> tuple[str, bool, list[Notice]]:
    """Its text, whether it is routine, and the notices that are left."""
    chosen = [each for each in notices if not _is_routine(each)][:1] or notices
    left = [each for each in notices if each not in chosen]
    return " ".join(each.text for each in chosen), all(map(_is_routine, chosen)), left


@dataclass
class PushSender:
    tables: Tables
    poster: Poster
    public_url: Callable[[], str | None]
    key: ServerKey
    _tokens: dict[str, tuple[str, datetime]] = field(default_factory=dict)
    """For each service, with when it was made."""

    def send(self, table: Table, pending: Pending) -> None:
        """One message. Any other notice stays in the outbox."""
        outbox, seat = self.tables.store.outbox, table.record.push.seat_of(pending.channel)
        stored = outbox.subscription(table.id, pending.channel)
        notices = self._worth_sending(table, pending, seat) if seat else []
        text, routine, left = (TEST, True, notices) if pending.is_test else _first_message(notices)
        if seat and stored and text:
            # The page's address opens nothing without the cookie that the device holds.
            message = {
                "title": title_of(table),
                "body": clipped(text, _LONGEST_TEXT),
                "page": f"tables/{table.id}/{seat}",
                "routine": routine,
            }
            response = self._post(Subscription.model_validate_json(stored), to_json(message))
            if not response.is_success:
                self._end(table, seat, pending.channel, response.status_code)
            elif seat in table.record.push.faults:
                self.tables.write(
                    table.id, "push_answered", partial(devices.clear_fault, seat=seat)
                )
        outbox.sent(pending, pending.after, left or None)

    def give_up(self, table: Table, pending: Pending) -> None:
        if seat := table.record.push.seat_of(pending.channel):
            why = "Its push service did not answer for a day."
            self.tables.write(
                table.id, "push_failed", partial(devices.note_fault, seat=seat, why=why)
            )

    def _worth_sending(self, table: Table, pending: Pending, seat: Seat) -> list[Notice]:
        """Someone who is following the story on a page needs no word that it has moved on."""
        notices = worth_sending(table, pending.notices, seat)
        has_read_all = read_to(self.tables, table, seat) == table.entry_count(seat)
        return [each for each in notices if not (has_read_all and each.text == NEWS)]

    def _post(self, subscription: Subscription, payload: bytes) -> httpx.Response:
        url, poster = httpx.URL(subscription.endpoint), self.poster
        headers = {
            "Authorization": self._authorization(f"https://{url.host}"),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(TIME_TO_LIVE // timedelta(seconds=1)),
            # Android holds back anything less until the phone is next picked up.
            "Urgency": "high",
        }
        response = poster.post(url, subscription.device, subscription.encrypt(payload), headers)
        if response.status_code in _TOO_FAST or response.is_server_error:
            seconds = poster.seconds_in(response, "retry-after")
            raise TryLater(poster.hold(subscription.device, seconds) if seconds else None)
        return response

    def _authorization(self, service: str) -> str:
        now = self.tables.clock()
        self._tokens = {s: t for s, t in self._tokens.items() if now - t[1] < _TOKEN_IS_USED}
        if service not in self._tokens:
            host = urlsplit(self.public_url() or "").hostname or ""
            is_named = re.fullmatch(r"(?:[\w-]+\.)+[a-z][\w-]*", host, re.ASCII)
            contact = f"https://{host}" if is_named else _NO_CONTACT
            self._tokens[service] = (
                self.key.authorization(service, contact, now + _TOKEN_LASTS),
                now,
            )
        return self._tokens[service][0]

    def _end(self, table: Table, seat: Seat, channel: str, status: int) -> None:
        def end(draft: Draft) -> None:
            if draft.table.record.push.seat_of(channel) is None:
                return
            devices.drop(draft, seat, channel)
            # An old phone's going is no news to someone who has a new one.
            if status not in _GONE or seat not in draft.table.record.push.devices:
                why = f"Its push service refused it (status {status})."
                advice = "Under Seats on that device, turn notices off and on again."
                devices.note_fault(draft, seat, f"{why} {advice}")

        self.tables.write(table.id, "push_failed", end)
