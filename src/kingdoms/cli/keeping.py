"""The operator's commands, and `verify`. They are safe to run beside a running server."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from kingdoms.cli.options import (
    AsJson,
    Database,
    PublicUrl,
    link_base,
    opened_tables,
)
from kingdoms.files import sync
from kingdoms.printable import one_line

if TYPE_CHECKING:
    from kingdoms.tables.keeping.listing import TableSummary

TableId = Annotated[str, Argument(metavar="TABLE", help="Its id, from `kingdoms tables`.")]
File = Annotated[Path, Argument(metavar="FILE")]
MostMegabytes = Annotated[
    int, Option(envvar="KINGDOMS_MOST_MEGABYTES", min=1, help="The largest file to read.")
]
_FAULTS_SHOWN = 10


def list_tables(database: Database = None, as_json: AsJson = False) -> None:
    """List the tables in the database, the latest played first."""
    from kingdoms.tables.keeping.listing import summary_of

    with opened_tables(database, may_make=False) as tables:
        listed = [summary_of(tables, each) for each in tables.store.archive.tables()]
    if as_json:
        typer.echo(json.dumps(list(map(_as_json, listed)), indent=2))
        return
    for each in listed:
        about = each.problem or f"{each.name or '-'} ({', '.join(each.players)})"
        when = f"{each.changed_at:%Y-%m-%d %H:%M}"
        _say(f"{each.table}  {when}  {each.game or '?':<9}  {each.status:<8}  {about}")
    if not listed:
        _say("There are no tables.")


def _as_json(summary: "TableSummary") -> dict[str, Any]:
    told = ("problem",) if summary.problem else ("name", "players", "moves", "bytes")
    return {
        "table": summary.table,
        "changed_at": summary.changed_at.isoformat(timespec="seconds"),
        **{name: getattr(summary, name) for name in ("game", "status", *told)},
    }


def export_table(table: TableId, file: File, database: Database = None) -> None:
    """Save a whole table, secrets and all, as a file. Its players are told."""
    from kingdoms.tables.keeping.exporting import export

    with opened_tables(database, may_make=False) as tables, _replacing(file) as draft:
        draft.write_bytes(export(tables, table, token=None).document)
    _say(f"Exported to {file}. The file holds every secret of the table.")


def import_file(
    file: File,
    database: Database = None,
    public_url: PublicUrl = None,
    most_megabytes: MostMegabytes = 100,
    as_json: AsJson = False,
) -> None:
    """Make a new table from an export, and print its new links."""
    from kingdoms.tables.keeping.importing import import_table

    base = link_base(public_url)
    raw = _read(file, most_megabytes)
    with opened_tables(database) as tables:
        made = import_table(tables, raw, base)
    if as_json:
        typer.echo(made.model_dump_json(indent=2))
        return
    _say(f"Imported as table {made.table}. Send each player their own link:")
    for seat in made.seats:
        _say(f"  {seat.name}: {seat.url}")
    _say(f"To invite others: {base}/join/{made.invite}")
    _say(f"To watch: {base}/watch/{made.watch}")


def delete_table(
    table: TableId,
    database: Database = None,
    yes: Annotated[bool, Option("--yes", envvar="KINGDOMS_YES", help="Do not ask.")] = False,
) -> None:
    """Remove a table and its story for good. At a terminal, it asks first."""
    from kingdoms.tables.errors import NotFound
    from kingdoms.tables.keeping.deleting import delete

    with opened_tables(database, may_make=False) as tables:
        # It need not be a table that this installation can open.
        if tables.store.load(table) is None:
            raise NotFound("There is no such table here.")
        if not yes and sys.stdin.isatty() and not _confirmed(table):
            raise typer.TyperException("Nothing was deleted.")
        delete(tables, table, token=None)
    _say(f"Deleted table {table}.")


def _confirmed(table: str) -> bool:
    try:
        return typer.confirm(f"Delete table {table} for good?")
    except typer.Abort:
        return False


def host_link(table: TableId, database: Database = None, public_url: PublicUrl = None) -> None:
    """Print a new link to the host's seat, and retire the old one. The players are told."""
    base = link_base(public_url)
    with opened_tables(database, may_make=False) as tables:
        token = tables.reissue(table, None, tables.load(table).match.state.host)
    _say(f"{base}/seat/{token}")


def verify_file(file: File, most_megabytes: MostMegabytes = 100, as_json: AsJson = False) -> None:
    """Check an export's throws against its published hashes."""
    from kingdoms.engine import counted
    from kingdoms.tables.keeping.reading import read
    from kingdoms.tables.keeping.throws import verify

    verdict = verify(read(_read(file, most_megabytes)))
    faults = verdict.faults
    if as_json:
        found = {"throws": verdict.throws, "seals": verdict.seals, "faults": faults}
        typer.echo(json.dumps({"ok": not faults, **found}, indent=2))
    if faults:
        more = f" And {len(faults) - _FAULTS_SHOWN} more." if len(faults) > _FAULTS_SHOWN else ""
        raise typer.TyperException(" ".join(faults[:_FAULTS_SHOWN]) + more)
    if not as_json:
        _say(f"Checked {counted(verdict.throws, 'throw')}, and found nothing wrong.")
        for seal in verdict.seals:
            _say(f"Published hash: {seal}")


def _read(file: Path, most_megabytes: int) -> bytes:
    from kingdoms.tables.keeping.reading import too_large

    most = most_megabytes * 1_000_000
    try:
        with file.open("rb") as source:
            raw = source.read(most + 1)
    except OSError as error:
        raise typer.TyperException(f"Cannot read {file}: {error.strerror}.") from None
    if len(raw) > most:
        raise too_large(most)
    return raw


@contextmanager
def _replacing(file: Path) -> Iterator[Path]:
    """A private draft beside the file, which takes its place only when it is whole."""
    try:
        if file.exists() and not (file.is_file() and _may_replace(file)):
            raise typer.TyperException(f"{file} exists, and is not an export. Choose another name.")
        with NamedTemporaryFile(dir=file.parent, prefix=".kingdoms-", delete=False) as made:
            draft = Path(made.name)
        try:
            yield draft
            sync(draft)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise typer.TyperException(f"Cannot write to {file}: {error.strerror}.") from None


def _may_replace(file: Path) -> bool:
    from kingdoms.tables.keeping.document import KIND

    with file.open("rb") as existing:
        start = existing.read(100)
    return not start or KIND.encode() in start


def _say(line: str) -> None:
    typer.echo(one_line(line))
