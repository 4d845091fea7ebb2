"""From a finished draft to what is stored, and what everyone is then shown."""

from collections.abc import Mapping
from typing import Any

from pydantic_core import to_json

from kingdoms.engine import Seat
from kingdoms.engine.saving import save
from kingdoms.tables.authorship import Typing
from kingdoms.tables.draft import Draft
from kingdoms.tables.reminders import reminder_for
from kingdoms.tables.silence import note_silence, overdue
from kingdoms.tables.store import Change, Snapshot, StoredEntry
from kingdoms.tables.views import Moment


def conclude(
    draft: Draft, seat: Seat | None, move: Mapping[str, Any], request_id: str | None
) -> tuple[Moment, Change]:
    table, context, record = draft.table, draft.context, draft.table.record
    table.revision += 1
    public_before = table.entry_count(None) - sum(e.readers is None for e in draft.amendments)
    moment = Moment(table, _entries(draft, seat, move), context.revealed)
    awaited = moment.view(None).sight.waiting_on if draft.changes_views else record.awaited
    note_silence(record, awaited, context)
    checkpoints_kept = None
    if draft.changes_views:
        record.overdue = overdue(record, context.now)
        if draft.follows:
            moment.carry_over(draft.follows)
        # The mover is named too, for the last view of a player who has just left.
        moment.count_versions([*table.readers, seat])
        past = [checkpoint.revision for checkpoint in record.past] or [0]
        checkpoints_kept = past[0], past[-1]
    elif draft.shares:
        moment.views = draft.shares.views
    reminder = reminder_for(draft, awaited, public_before)
    match = None if draft.shares else save(table.match)
    return moment, Change(
        table=table.id,
        snapshot=Snapshot(table.revision, record.model_dump_json(), match),
        at=context.now,
        seat=seat,
        request_id=request_id,
        move=to_json(move).decode(),
        throws=to_json(context.throws).decode(),
        entries=moment.entries,
        new_links=set() if draft.shares else record.links.digests - draft.links_before,
        rewrites=draft.rewrites,
        checkpoint=draft.checkpoint,
        checkpoints_kept=checkpoints_kept,
        reminder=reminder,
    )


def _entries(draft: Draft, seat: Seat | None, move: Mapping[str, Any]) -> list[StoredEntry]:
    table, context = draft.table, draft.context
    typing = Typing.noted(table.match.game, table.record, seat, move)
    entries = draft.amendments + [table.write_entry(e, context.now, typing) for e in context.told]
    if context.unveiled:
        earlier = draft.store.secrets(table.id, table.record.unveiled_to)
        entries += table.unveil(earlier + [e.body for e in entries if e.readers is not None])
    return entries
