"""Posting through a table's Discord webhook, and telling its host when that fails for good."""

from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from importlib.metadata import version

import httpx
from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json

from kingdoms.engine import Event, Tone
from kingdoms.notify.discord_posts import Post, compose, first_post
from kingdoms.notify.notices import title_of, worth_sending
from kingdoms.notify.posting import Poster, TryLater
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.table import Table
from kingdoms.tables.store.outbox import Pending
from kingdoms.tables.tables import Tables

# Discord's error codes.
_UNKNOWN_CHANNEL = 10003
_TAG_REQUIRED = 40067
_THREAD_LOCKED = 160005
_FORUM_NEEDS_A_THREAD = 220001

_NEVER_AGAIN = {HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND}
_IN_A_THREAD = "Make a post there, and add ?thread_id= and its id to the webhook’s address."
_ADVICE = {
    _TAG_REQUIRED: f"That forum requires a tag. {_IN_A_THREAD}",
    _THREAD_LOCKED: "That thread is locked.",
    _UNKNOWN_CHANNEL: "That channel or thread is gone.",
}


class DiscordStopped(Event):
    tone = Tone.BOOKKEEPING
    says = "{fault} Posting has stopped, until the host sets a webhook again."
    fault: str


class DiscordFailed(Event):
    tone = Tone.BOOKKEEPING
    says = "{fault} Later posts will still be tried."
    fault: str


class _Answer(BaseModel):
    """All that we read of a message or an error. The proxy in front of Discord sends neither."""

    code: int | None = None
    channel_id: str | None = None
    retry_after: float | None = Field(default=None, ge=0)
    everywhere: bool = Field(default=False, alias="global")

    @classmethod
    def of(cls, response: httpx.Response) -> "_Answer":
        try:
            return cls.model_validate_json(response.content)
        except ValidationError:
            return cls()


@dataclass
class DiscordSender:
    tables: Tables
    poster: Poster
    public_url: Callable[[], str | None]

    def send(self, table: Table, pending: Pending) -> None:
        """One post. What does not fit in it stays in the outbox."""
        outbox, discord = self.tables.store.outbox, table.record.discord
        if discord.webhook is None:
            outbox.sent(pending, pending.after, None)
            return
        post = self._post_for(table, pending)
        response = self._post(table, post) if post.content else None
        if response is None or response.is_success:
            if response and discord.fault:
                self._note(table, None)
            outbox.sent(pending, post.told_to, post.left)
            return
        code = _Answer.of(response).code
        said = f"status {response.status_code}{f', code {code}' if code else ''}"
        if response.status_code in _NEVER_AGAIN or code in _ADVICE or pending.is_test:
            fault = f"Discord no longer accepts this table’s webhook ({said})."
            fault = f"Discord refused the test post ({said})." if pending.is_test else fault
            self._note(table, f"{fault} {_ADVICE.get(code or 0, '')}".strip(), stop=True)
        else:
            self._note(table, f"Discord refused a post ({said}).")
            # A filter may have caught a word of the story, and the notices can go without it.
            outbox.sent(pending, post.told_to, pending.notices if post.has_story else post.left)

    def give_up(self, table: Table, pending: Pending) -> None:
        self._note(table, "Discord has not answered for a day, so a post was dropped.")

    def _post_for(self, table: Table, pending: Pending) -> Post:
        link = f"<{url}/tables/{table.id}>" if (url := self.public_url()) else ""
        if pending.is_test:
            return first_post(table, pending.after, pending.notices, link)
        with_story = table.record.discord.story
        entries = self.tables.journal(table, None, pending.after) if with_story else []
        notices = worth_sending(table, pending.notices, None)
        return compose(table, entries, pending.after, notices, link)

    def _post(self, table: Table, post: Post) -> httpx.Response:
        """In a forum, the table opens a thread and keeps to it for as long as it can."""
        discord = table.record.discord
        url = httpx.URL(discord.webhook or "").copy_set_param("wait", "true")
        where = url.copy_set_param("thread_id", discord.thread) if discord.thread else url
        response = self._request(where, post.as_json())
        code = _Answer.of(response).code
        lost_thread = discord.thread and code in {_UNKNOWN_CHANNEL, _THREAD_LOCKED}
        if code == _FORUM_NEEDS_A_THREAD or lost_thread:
            response = self._request(url, post.as_json() | {"thread_name": title_of(table)})
            if response.is_success:
                self._keep_thread(table, _Answer.of(response).channel_id)
        return response

    def _request(self, url: httpx.URL, body: object) -> httpx.Response:
        agent = f"DiscordBot ({self.public_url() or 'self-hosted'}, {version('kingdoms')}) Kingdoms"
        headers = {"User-Agent": agent, "Content-Type": "application/json"}
        poster, webhook_id = self.poster, url.path.split("/")[-2]
        response = poster.post(url, webhook_id, to_json(body), headers)
        if response.headers.get("x-ratelimit-remaining") == "0":
            poster.hold(webhook_id, poster.seconds_in(response, "x-ratelimit-reset-after") or 0)
        if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
            answer = _Answer.of(response)
            seconds = answer.retry_after or poster.seconds_in(response, "retry-after")
            # Without Discord's own answer, it is the proxy that has shut this machine out.
            limited = url.host if answer.everywhere or answer.retry_after is None else webhook_id
            raise TryLater(poster.hold(limited, seconds) if seconds else None)
        if response.is_server_error:
            raise TryLater
        return response

    def _keep_thread(self, table: Table, thread: str | None) -> None:
        def keep(draft: Draft) -> None:
            if draft.table.record.discord.webhook == table.record.discord.webhook:
                draft.table.record.discord.thread = thread

        self.tables.write(table.id, "discord_thread", keep)

    def _note(self, table: Table, fault: str | None, stop: bool = False) -> None:
        """Unless the webhook has been changed meanwhile."""

        def note(draft: Draft) -> None:
            discord = draft.table.record.discord
            if discord.webhook != table.record.discord.webhook:
                return
            discord.fault = fault
            if stop:
                discord.webhook, discord.stopped = None, True
            if fault:
                told = DiscordStopped(fault=fault) if stop else DiscordFailed(fault=fault)
                draft.context.tell(told)

        self.tables.write(table.id, "discord_stopped" if stop else "discord_answered", note)
