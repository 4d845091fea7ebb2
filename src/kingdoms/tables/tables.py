"""All the tables of one database. Every change to one goes through `Tables.write`."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, TypeVar, cast

from pydantic_core import from_json, to_json

from kingdoms.engine import Game, Offered, Seat
from kingdoms.engine.match import Match
from kingdoms.engine.registry import Games
from kingdoms.engine.saving import save, save_quoting
from kingdoms.tables import recording, size
from kingdoms.tables.actions import devices, lessons, linking
from kingdoms.tables.actions.asking import settle_requests
from kingdoms.tables.actions.base import require_unpaused
from kingdoms.tables.actions.moves import TABLE_ACTIONS, make_move, pass_time, table_action
from kingdoms.tables.errors import BadToken, DiskFull, NotFound
from kingdoms.tables.loading import Loader
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.entries import Entry, fill_page, numbered
from kingdoms.tables.model.links import digest, new_token
from kingdoms.tables.model.silence import note_silence
from kingdoms.tables.model.table import LESSON_LIFE, Table
from kingdoms.tables.model.texts import Texts
from kingdoms.tables.reminding import reminders_for
from kingdoms.tables.store import Change, Store, StoredTable
from kingdoms.tables.views.snapshot import TableSnapshot
from kingdoms.tables.views.versions import concerned_by_game_move, concerned_by_other_move
from kingdoms.tables.views.view import View

T = TypeVar("T")

PAGE = 200
"""The most entries in one answer."""
PAGE_BYTES = 1_000_000
"""The most JSON in one answer, unless its only entry is larger."""


class _AlreadyMade(Exception):
    """The request has been sent before."""


@dataclass
class Tables:
    store: Store
    games: Games
    clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    new_secret: Callable[[], str] = secrets.token_hex
    listeners: list[Callable[[TableSnapshot], None]] = field(default_factory=list)
    """Told of each move once it is stored, in order, on the thread that made it."""

    @cached_property
    def _loader(self) -> Loader:
        return Loader(self.store, self.games)

    def write(
        self,
        table_id: str,
        kind: str,
        edit: Callable[[Draft], T],
        request_id: str | None = None,
        new: StoredTable | None = None,
        caught_up: bool = False,
    ) -> tuple[TableSnapshot, T]:
        """Lock, load, edit, commit, and only then tell anyone. If `edit` raises, nothing is stored.

        `kind` names the move in the table's history. A table that is `new` is not stored yet.
        """
        loader, store = self._loader, self.store
        with store.lock(table_id, request_id) as locked:
            if locked.answered:
                raise _AlreadyMade
            stored = new or loader.stored(table_id, locked.revision)
            table = loader.parse(table_id, stored)
            record, notebooks = table.record, table.notebooks.copy()
            links = set() if new else record.links.issued
            checkpoints, public_entries = record.checkpoints, record.public_entries
            draft = Draft(table, table.match.context(self.clock()), store, stored.match)
            context, size_before = draft.context, size.size_of(table, store)

            # What fell due is a move of its own, so that it stands even if this one is refused.
            is_late = not (new or caught_up) and table.is_due(context.now)
            result = (pass_time if is_late else edit)(draft)
            settle_requests(draft)

            devices.end_with_their_links(draft)
            table.revision += 1
            saved = save_quoting(table.match)
            entries = recording.record_entries(draft)
            texts = recording.record_texts(draft, saved.text_ids, entries)
            changed_notebooks = recording.record_notebooks(table, notebooks)
            filled, made = recording.filled_in(table, entries), "advance" if is_late else kind
            record.size = size.grow(
                draft, made, size_before, saved, filled, texts, bool(changed_notebooks)
            )
            awaited = [] if record.paused or record.is_full else table.match.waiting_on(None)
            note_silence(record, table.match, awaited, draft.seen_mover, context)
            reminders = reminders_for(draft, awaited, public_entries)

            after = TableSnapshot(table, filled, context.revealed)
            same_match = not new and saved.json == stored.match and not draft.rewrites.texts
            concerned = table.readers if new else self._concerned(draft, stored, after, same_match)
            for reader in concerned:
                record.versions[reader or ""] = table.version(reader) + 1

            after.stored = StoredTable(table.revision, record.model_dump_json(), saved.json)
            store.commit(
                Change(
                    table=table_id,
                    revision=table.revision,
                    record=after.stored.record,
                    match=None if same_match else saved.json,
                    at=context.now,
                    seat=draft.seat,
                    request_id=None if is_late else request_id,
                    # Its fields are not kept: they may be private, or an address.
                    move=to_json({"type": made}).decode(),
                    throws=to_json(context.throws).decode(),
                    entries=entries,
                    new_links=record.links.digests_besides(links),
                    texts=texts,
                    notebooks=changed_notebooks,
                    rewrites=draft.rewrites,
                    keeps_checkpoint=draft.keeps_checkpoint,
                    checkpoints_dropped=checkpoints - record.checkpoints,
                    reminders=reminders,
                    devices=draft.devices,
                    due_at=record.due_at,
                    expires_at=context.now + LESSON_LIFE if table.is_passing else None,
                )
            )
            self.announce(after)
        if is_late:
            return self.write(table_id, kind, edit, request_id, caught_up=True)
        return after, cast(T, result)

    def _concerned(
        self, draft: Draft, stored: StoredTable, after: TableSnapshot, same_match: bool
    ) -> list[Seat | None]:
        """Those whose views a move may have changed. `after` is given the views that still hold."""
        cached = self._loader.cached(draft.table.id, stored.revision)
        if cached and same_match:
            after.reuse_after_same_match(cached)
        if cached and draft.is_game_move:
            after.reuse_after_game_move(cached)

        def before() -> TableSnapshot:
            return cached or TableSnapshot(self._loader.parse(draft.table.id, stored))

        if draft.is_game_move:
            return concerned_by_game_move(before, after)
        return concerned_by_other_move(before(), after, same_match)

    def announce(self, snapshot: TableSnapshot) -> None:
        self._loader.cache(snapshot)
        for listener in self.listeners:
            listener(snapshot)

    def create(self, game: str, name: str, options: Mapping[str, Any]) -> tuple[Table, Seat, str]:
        """A new table, with its host's seat and token."""
        lobby = Match.open(self._game(game), options, self.new_secret())
        return self._open(lobby, lambda draft: linking.seat(draft, name))

    def create_lesson(self, game: str, name: str, lesson_id: str) -> tuple[Table, Seat, str]:
        """A new table at the first step of a lesson, with its learner's seat and token."""
        known = {each.id: each for each in self._game(game).lessons()}
        if lesson_id not in known:
            others = f"Its lessons are: {', '.join(known)}." if known else "It has none."
            raise NotFound(f"This game has no such lesson. {others}", field="lesson")
        lesson = known[lesson_id]
        lobby = Match.open(self.games[game], lesson.options, lesson.seed or self.new_secret())
        return self._open(lobby, lambda draft: lessons.begin(draft, lesson, name))

    def _game(self, id: str) -> Game[Any, Any]:
        if id not in self.games:
            known = ", ".join(self.games)
            raise NotFound(f"There is no such game here. The games are: {known}.", field="game")
        return self.games[id]

    def _open(
        self, lobby: Match, sit: Callable[[Draft], tuple[Seat, str]]
    ) -> tuple[Table, Seat, str]:
        new = StoredTable(0, "{}", save(lobby))
        made, (seat, token) = self.write(secrets.token_hex(6), "join", sit, new=new)
        return made.table, seat, token

    def join(
        self, table_id: str, invite: str, name: str, request_id: str | None = None
    ) -> tuple[Seat, str]:
        """The token follows from a `request_id`, so a repeat finds the seat that it took."""
        token = digest(f"{invite} {request_id}")[:32] if request_id else new_token()

        def join(draft: Draft) -> tuple[Seat, str]:
            links = draft.table.record.links
            if digest(token) in links.seats.values():
                raise _AlreadyMade
            links.check_invite(invite)
            if draft.store.table_of(digest(token)):
                raise BadToken("That id has taken a seat before, and its link has been retired.")
            return linking.seat(draft, name, token)

        try:
            return self.write(table_id, "join", join)[1]
        except _AlreadyMade:
            return self.seated(table_id, token)[1], token

    def act(
        self,
        table_id: str,
        token: str,
        move: Mapping[str, Any],
        request_id: str | None = None,
        occasion: str | None = None,
    ) -> tuple[TableSnapshot, Seat]:
        """Make a move of the game's or of the table's. Gives the table after it, and the mover."""

        def act(draft: Draft) -> Seat:
            make_move(draft, seat := draft.table.record.links.player(token), move, occasion)
            return seat

        # Ids are their sender's own, and without the token they point to nobody.
        own_id = None if request_id is None else digest(token + request_id)
        try:
            return self.write(table_id, str(move.get("type")), act, own_id)
        except _AlreadyMade:
            snapshot = self.look(table_id)
            return snapshot, snapshot.table.record.links.player(token)

    def reissue(self, table_id: str, token: str | None, link: str, name: str | None = None) -> str:
        return self.write(
            table_id, "reissue", lambda draft: linking.reissue(draft, token, link, name)
        )[1]

    def look(self, table_id: str) -> TableSnapshot:
        """The table as it stands. Whoever shows it to someone checks their token first."""
        snapshot = self._loader.cached(table_id, self.store.revision(table_id))
        snapshot = snapshot or self._loader.cache(TableSnapshot(self.load(table_id)))
        if snapshot.table.is_due(self.clock()):
            with suppress(DiskFull):  # It can still be read as it stood.
                return self.write(table_id, "advance", pass_time, caught_up=True)[0]
        return snapshot

    def load(self, table_id: str) -> Table:
        """A copy of one's own, as it is stored."""
        return self._loader.parse(table_id, self._loader.stored(table_id))

    def view(self, table_id: str, token: str) -> View:
        snapshot = self.look(table_id)
        return snapshot.view(snapshot.table.record.links.reader(token))

    def offer(self, table_id: str, token: str, action: str) -> tuple[View, Offered]:
        """One offer, or the `Refusal` that says why it is not made."""
        snapshot = self.look(table_id)
        table, seat = snapshot.table, snapshot.table.record.links.player(token)
        if action in TABLE_ACTIONS:
            kind = table_action(table, action)
            offer = kind.for_its_form(kind.offered(table, seat), table, self.store)
            return snapshot.view(seat), offer
        require_unpaused(table)
        return snapshot.view(seat), table.match.offer(seat, action)

    def journal(
        self, table: Table, reader: Seat | None, after: int, most: int = PAGE, latest: bool = False
    ) -> list[Entry]:
        """A reader's entries after number `after`, as far as this state of the table.

        Of more than fit in a page, it gives the first, or else the `latest`.
        """
        most = min(most, table.entry_count(reader) - after)
        found = self.store.journal(table.id, reader, after, most) if most > 0 else []
        bodies = [from_json(entry.body) for entry in found]
        page = fill_page(bodies[::-1] if latest else bodies, self.texts_of(table.id), PAGE_BYTES)
        if latest:
            page, after = page[::-1], after + len(bodies) - len(page)
        return numbered(page, reader, table.author(reader) if reader else None, after)

    def texts_of(self, table_id: str) -> Texts:
        return self._loader.texts_of(table_id)

    def seated(self, table_id: str, token: str) -> tuple[Table, Seat]:
        table = self.look(table_id).table
        return table, table.record.links.player(token)

    def behind(self, token: str) -> Table:
        """The table that a link was issued for. The link may have been retired since."""
        table_id = self.store.table_of(digest(token))
        if table_id is None:
            raise BadToken("This link does not open any table here. Check that it is whole.")
        return self.load(table_id)
