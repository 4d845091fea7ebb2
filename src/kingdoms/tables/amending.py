"""Changing an entry that readers already have.

The entry itself is rewritten, for those who read it later. An entry with `amends` is added, with
the same audience, for those who have read it.
"""

from typing import Any

from pydantic_core import from_json, to_json

from kingdoms.engine import Seat, Tone
from kingdoms.engine.notices import PresenceChanged, SeatingChanged, SeedPublished, SeedSealed
from kingdoms.tables.draft import Draft
from kingdoms.tables.record import Checkpoint
from kingdoms.tables.store import FoundEntry

Body = dict[str, Any]

_STILL_TRUE = {
    notice.slug for notice in (PresenceChanged, SeatingChanged, SeedPublished, SeedSealed)
}


def amend(draft: Draft, found: FoundEntry, body: Body) -> None:
    draft.rewrites.entries[found.position] = to_json(body).decode()
    if "amends" in body:
        return  # An earlier amendment is only scrubbed. Readers follow the latest.
    numbers = draft.store.past.numbers_of(draft.table.id, found.position)
    audience = None if "" in numbers else frozenset(map(Seat, numbers))
    amendment = body | {"amends": numbers, "amended_tone": body["tone"], "tone": Tone.BOOKKEEPING}
    draft.amendments.append(draft.table.append_entry(amendment, audience))


def strike(draft: Draft, moves: list[Checkpoint]) -> None:
    """Mark what these moves told as undone."""
    revisions = {each for move in moves for each in (move.revision, *move.followed_by)}
    for found in draft.store.past.entries_after(draft.table.id, moves[0].entries_before):
        body = from_json(found.body)
        if found.revision in revisions and body["kind"] not in _STILL_TRUE:
            amend(draft, found, body | {"undone": True})
