"""Carrying the outbox away, so that no move waits for another's service."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Protocol

import httpx

from kingdoms.notify.discord import DiscordSender
from kingdoms.notify.posting import Poster, TryLater
from kingdoms.notify.push import PushSender
from kingdoms.tables.model.table import Table
from kingdoms.tables.store.outbox import DISCORD, Pending
from kingdoms.tables.tables import Tables
from kingdoms.web_push import ServerKey

log = logging.getLogger(__name__)

QUIET = timedelta(seconds=20)
"""Moves this close together make one post…"""
PATIENCE = timedelta(minutes=2)
"""…unless the first of them has waited this long."""
FIRST_BACK_OFF, LONGEST_BACK_OFF = timedelta(seconds=5), timedelta(minutes=15)
GIVE_UP_AFTER = timedelta(days=1)
"""Of waits in a row. Time for which the server was off does not count."""


class Sender(Protocol):
    def send(self, table: Table, pending: Pending) -> None:
        """Post once, and take from the outbox what is dealt with. It may raise `TryLater`."""

    def give_up(self, table: Table, pending: Pending) -> None: ...


class Courier:
    def __init__(
        self,
        tables: Tables,
        client: httpx.Client,
        public_url: Callable[[], str | None],
        key: ServerKey,
    ) -> None:
        self.tables = tables
        poster = Poster(client, lambda: tables.clock())
        self._discord = DiscordSender(tables, poster, public_url)
        self._push = PushSender(tables, poster, public_url, key)
        self._not_before: dict[tuple[str, str], datetime] = {}
        self._waited: dict[tuple[str, str], timedelta] = {}

    def deliver(self) -> None:
        """Send one post to each channel that is due. A crash may repeat a post, but loses none."""
        outbox = self.tables.store.outbox
        for pending in outbox.pending() if outbox.claim() else ():
            # The claim can be lost during a slow post, and the rest are then another's.
            if self._is_due(pending) and outbox.claim():
                self._deliver(pending)

    def _is_due(self, pending: Pending) -> bool:
        now = self.tables.clock()
        settled = now - pending.last_at >= QUIET or now - pending.first_at >= PATIENCE
        not_before = self._not_before.get((pending.table, pending.channel), now)
        return (settled or pending.is_test) and now >= not_before

    def _deliver(self, pending: Pending) -> None:
        key = pending.table, pending.channel
        sender: Sender = self._discord if pending.channel == DISCORD else self._push
        try:
            table = self.tables.load(pending.table)
            if self._waited.get(key, timedelta()) < GIVE_UP_AFTER:
                sender.send(table, pending)
            else:
                sender.give_up(table, pending)
                self.tables.store.outbox.sent(pending, pending.after, None)
        except TryLater as later:
            self._put_off(key, later.not_before)
        except Exception as error:
            # One table must not hold up the rest. Only the type: the message could hold an address.
            log.error("A reminder was not sent: %s", type(error).__name__)
            self._put_off(key, None)
        else:
            self._not_before.pop(key, None)
            self._waited.pop(key, None)

    def _put_off(self, key: tuple[str, str], until: datetime | None) -> None:
        """Unless the service has said for how long, each wait is twice the last."""
        now, waited = self.tables.clock(), self._waited.get(key, timedelta())
        wait = until - now if until else min(waited + FIRST_BACK_OFF, LONGEST_BACK_OFF)
        self._not_before[key], self._waited[key] = now + wait, waited + wait
