"""Making a new table from a document. All is checked before anything is stored."""

import secrets
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from math import inf

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import to_json

from kingdoms.engine import Context, Event, Malformed, Name, Refusal, Seat, Tone
from kingdoms.engine.chance import Chance
from kingdoms.engine.match import MOST_SEATS_EVER
from kingdoms.engine.saving import save_quoting
from kingdoms.engine.text import TEXT_LIMIT
from kingdoms.tables.errors import TooLarge, Unavailable
from kingdoms.tables.keeping.admitting import admit
from kingdoms.tables.keeping.picture_rows import stored_pictures
from kingdoms.tables.keeping.quoting import take_out_texts
from kingdoms.tables.keeping.reading import ALTERED, Document, explained, read
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.notebooks import SHARED, ExportedNotes, Notebook, picture_texts_in
from kingdoms.tables.model.record import Record
from kingdoms.tables.model.table import Table
from kingdoms.tables.model.texts import Texts
from kingdoms.tables.size import measure
from kingdoms.tables.store import StoredTable
from kingdoms.tables.tables import Tables
from kingdoms.tables.views.snapshot import TableSnapshot
from kingdoms.tables.views.view import View

Show = Callable[[View], object]
_BATCH = 200
_NAMES = TypeAdapter(list[Name])


class Imported(Event):
    tone = Tone.BOOKKEEPING
    reseeded: bool

    def headline(self) -> str:
        seed = " The file showed the seed used so far, so play goes on with a new seed."
        return f"The table is imported from a file, with new links.{seed if self.reseeded else ''}"


class ImportedSeat(BaseModel):
    seat: Seat
    name: str
    token: str
    url: str


class ImportedTable(BaseModel):
    table: str
    invite: str
    watch: str
    seats: list[ImportedSeat]
    """In joining order, for all who had not left."""


def import_table(
    tables: Tables,
    raw: bytes,
    link_base: str,
    show: Show = lambda view: view.json,
    most_values: float = inf,
    trusted: bool = True,
) -> ImportedTable:
    """Each reader's view is tried on `show` first, and the file is refused if that fails.

    A file that is not `trusted` is held to this server's limits too.
    """
    document = read(raw, most_values)
    if not document.intact:
        raise Malformed(ALTERED, field="checksum")
    stored, notebooks = _checked(tables, document, show, trusted)

    def arrive(draft: Draft) -> dict[Seat, str]:
        table = draft.table
        table.notebooks = notebooks
        _reseed(table, draft.context)
        links, state = table.record.links, table.match.state
        return {seat: links.issue(seat, for_another=seat != state.host) for seat in state.seats}

    id, lists, archive = secrets.token_hex(6), document.lists, tables.store.archive
    try:
        archive.stage(id, lists.moves, lists.journal, lists.texts, tables.clock())
        archive.stage_pictures(id, stored_pictures(lists.pictures, lists.texts, tables.clock()))
        made, tokens = tables.write(id, "import", arrive, new=stored)
    except BaseException:
        with suppress(Unavailable):
            archive.delete(id)
        raise
    links, state = made.table.record.links, made.table.match.state
    seats = [
        ImportedSeat(
            seat=seat, name=state.player_name(seat), token=token, url=f"{link_base}/seat/{token}"
        )
        for seat, token in tokens.items()
    ]
    return ImportedTable(table=id, invite=links.invite, watch=links.watch, seats=seats)


def _reseed(table: Table, context: Context) -> None:
    context.tell(Imported(reseeded=table.match.seed_is_live))
    table.match.reseed(context)


def _checked(
    tables: Tables, document: Document, show: Show, trusted: bool
) -> tuple[StoredTable, dict[str, Notebook]]:
    try:
        take_out_texts(document)
        table = _table(tables, document)
        if fault := next(_faults(table, document), None):
            raise Malformed(f"This file does not hold a table that can be played. {fault}.")
        if not _authors_fit(table, document.lists.texts):
            raise Malformed("This file's texts do not match their authors.")
        lists = document.lists
        journal = (lists.journal[n : n + _BATCH] for n in range(0, len(lists.journal), _BATCH))
        pictures = (each.size for each in lists.pictures.values())
        table.record.size = measure(table, [lists.moves], journal, pictures)
        if not trusted:
            admit(table, lists, tables.clock())
        record, match = table.record.model_dump_json(), save_quoting(table.match).json
        _reseed(table, table.match.context(tables.clock()))
        trial = TableSnapshot(table)
        for reader in table.readers:
            show(trial.view(reader))
    except TooLarge:
        raise
    except Refusal as refusal:
        raise Malformed(refusal.message) from None
    except ValidationError as error:
        raise explained(error, "match") from None
    except Exception as error:
        # A game's code trusts its state, so a forged one can fail in any way at all.
        raise Malformed("This file does not hold a table that can be played.") from error
    return StoredTable(table.revision, record, match), table.notebooks


def _table(tables: Tables, document: Document) -> Table:
    head, journal = document.head, document.lists.journal
    chance = Chance(
        secret=tables.new_secret(),
        era=max(len(head.chance.seeds) - 1, 0),
        eras_published=head.chance.eras_published,
        thrown=head.chance.thrown,
        inherited=head.chance.seeds,
    )
    record = {name: part for name, part in head.record.items() if name in Record.EXPORTED} | {
        "entries": len(journal),
        "public_entries": sum(entry.audience is None for entry in journal),
        "secret_entries": Counter(seat for entry in journal for seat in entry.audience or ()),
    }
    match = head.match.model_dump() | {"chance": chance}
    stored = StoredTable(
        len(document.lists.moves), to_json(record).decode(), to_json(match).decode()
    )
    table = Table.parse(
        "trial",
        stored,
        tables.games,
        Texts(lambda ids: {id: document.lists.texts[id] for id in ids}),
    )
    table.notebooks = ExportedNotes.model_validate(head.record).by_owner
    # Version 1 has no `key_order`, and a tool that sorts names would put s10 before s2.
    state = table.match.state
    state.players = dict(sorted(state.players.items(), key=lambda pair: (len(pair[0]), pair[0])))
    return table


def _faults(table: Table, document: Document) -> Iterator[str]:
    match, lists = table.match, document.lists
    players = match.state.players
    _NAMES.validate_python([player.name for player in players.values()])
    record = table.record
    written = [each.text for book in table.notebooks.values() for each in book.notes]
    if any(len(text) > TEXT_LIMIT for text in written + [b.text for b in record.boundaries]):
        yield f"A note, a line or a veil is longer than {TEXT_LIMIT:,} characters"
    if [(seat, player.seat) for seat, player in players.items()] != [
        (f"s{n}", f"s{n}") for n in range(1, len(players) + 1)
    ]:
        yield "Its seats are not numbered in order"
    if len(players) > MOST_SEATS_EVER or len(match.state.seats) > match.game.max_seats:
        yield "It has too many seats"
    if [seat in match.state.seats for seat in players if players[seat].host] != [True]:
        yield "It needs exactly one host"
    if not {*lists.seats, *table.notebooks} <= {None, SHARED, *players}:
        yield "Its moves, its journal or its notes name a seat that it does not have"
    yield from _missing_parts(table, document)
    if match.started:
        yield from match.game.faults(match.state)


def _missing_parts(table: Table, document: Document) -> Iterator[str]:
    match, lists, chance = table.match, document.lists, document.head.chance
    if not lists.moves or any(entry.revision > table.revision for entry in lists.journal):
        yield "Moves are missing"
    if not 0 <= table.record.unveiled_to <= table.record.entries:
        yield "Entries are missing"
    if not {*table.record.book.texts.values()} <= lists.texts.keys():
        yield "The texts of its title page are missing"
    if not picture_texts_in(table.notebooks.values()) <= lists.texts.keys():
        yield "The pictures of its notes are missing"
    if bool(chance.seeds) != match.started or chance.eras_published > len(chance.seeds):
        yield "Seeds are missing"


def _authors_fit(table: Table, texts: Collection[str]) -> bool:
    """Or the next text that someone types would take an id that is in use."""
    record, seats = table.record, table.match.state.players
    return {*record.authors, *record.removed} <= seats.keys() and all(
        author.seat == seat and max(author.numbers_among(texts), default=0) <= author.count
        for seat, author in zip(seats, map(table.author, seats), strict=True)
    )
