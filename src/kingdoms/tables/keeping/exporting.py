"""Taking a whole table out as a document."""

from dataclasses import dataclass
from datetime import datetime

from pydantic_core import from_json

from kingdoms.engine import Event, Seat, Tone
from kingdoms.engine.quotes import attach
from kingdoms.engine.saving import save_quoting
from kingdoms.tables.actions.asking import OPERATOR, is_hidden_from, use
from kingdoms.tables.errors import Forbidden
from kingdoms.tables.keeping.document import (
    KIND,
    VERSION,
    ChanceShape,
    Head,
    MatchShape,
    ordered_parts,
    write,
)
from kingdoms.tables.keeping.picture_rows import picture_rows
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.key_order import key_order
from kingdoms.tables.model.notebooks import ExportedNotes, picture_texts_in
from kingdoms.tables.model.record import Record
from kingdoms.tables.model.requests import Wanted
from kingdoms.tables.model.table import Table
from kingdoms.tables.model.texts import Texts
from kingdoms.tables.tables import Tables


class Exported(Event):
    tone = Tone.BOOKKEEPING
    who: str
    reseeded: bool

    def headline(self) -> str:
        seed = " The file shows the seed used so far, so play goes on with a new seed."
        return f"{self.who} exports the table.{seed if self.reseeded else ''}"


@dataclass(frozen=True, slots=True)
class Export:
    title: str
    document: bytes


def host_of(table: Table, token: str, deed: str) -> Seat:
    state = table.match.state
    if table.record.links.reader(token) != state.host:
        raise Forbidden(f"Only the host, {state.player_name(state.host)}, can {deed} the table.")
    return state.host


def export(tables: Tables, table_id: str, token: str | None) -> Export:
    """The table as it stood just before this export, which is itself a move.

    No token means the operator, who holds the database and so needs nobody's consent.
    """
    texts = tables.texts_of(table_id)

    def take(draft: Draft) -> tuple[Head, int, int]:
        table, match = draft.table, draft.table.match
        draft.seat = host = None if token is None else host_of(table, token, "export")
        head = _head(table, texts, draft.context.now)
        if host:
            agreed = use(draft, Wanted.EXPORT, host, None, is_hidden_from(draft, host)).agreed
            books = head.record["private_notes"]
            head.record["private_notes"] = {seat: books[seat] for seat in books if seat in agreed}
        texts.stored(picture_texts_in(ExportedNotes.model_validate(head.record).by_owner.values()))
        who = match.state.player_name(host) if host else OPERATOR
        draft.context.tell(Exported(by=host, who=who, reseeded=match.seed_is_live))
        match.reseed(draft.context)
        return head, table.revision, table.record.entries

    after, (head, revision, entries) = tables.write(table_id, "export", take)
    # Later moves only add rows or reword one, so play can go on while these are read.
    archive = tables.store.archive
    document = write(
        head,
        archive.moves(table_id, revision),
        archive.entries(table_id, entries),
        texts,
        picture_rows(tables.store.pictures, table_id, texts.known),
    )
    tables.load(table_id)  # Unless it was deleted meanwhile.
    return Export(after.table_view(None).name or after.table.match.game.title, document)


def _head(table: Table, texts: Texts, now: datetime) -> Head:
    saved, quoted, _ = save_quoting(table.match)
    match, chance = from_json(saved), table.match.chance
    attach(match["state"], match.get("quotes", ()), texts.words(quoted))
    del match["chance"]
    eras = chance.era + 1 if table.match.started else 0
    return Head(
        kind=KIND,
        version=VERSION,
        exported_at=now,
        match=MatchShape(**match, key_order=key_order(ordered_parts(match))),
        chance=ChanceShape(
            seeds=[chance.seed_of(era) for era in range(eras)],
            eras_published=chance.eras_published,
            thrown=chance.thrown,
        ),
        record=table.record.model_dump(mode="json", include=Record.EXPORTED)
        | ExportedNotes.of(table.notebooks).model_dump(mode="json"),
    )
