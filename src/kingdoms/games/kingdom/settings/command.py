"""`kingdoms settings`. The reader is imported late, so that `--help` is quick."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from kingdoms.games.kingdom.settings.reading import Reading

app = typer.Typer(help="Work with settings for Kingdom.", add_completion=False)


@app.command()
def check(
    file: Annotated[
        typer.FileBinaryRead, typer.Argument(metavar="FILE", help="Plain text or Markdown.")
    ],
    as_json: Annotated[
        bool, typer.Option("--json", envvar="KINGDOMS_JSON", help="Print all that was read.")
    ] = False,
) -> None:
    """Read a setting as the table would, and point out what could not be placed."""
    from kingdoms.games.kingdom.settings.reading import MOST_BYTES, NotASetting, read

    try:
        reading = read(file.read(MOST_BYTES + 1))
    except NotASetting as refusal:
        raise typer.TyperException(f"{file.name}: {refusal}") from None
    if as_json:
        warnings = [doubt.model_dump() for doubt in reading.doubts]
        typer.echo(json.dumps(reading.setting.model_dump() | {"warnings": warnings}, indent=2))
    else:
        # A Windows console's code page may lack some of the file's letters.
        encoding = sys.stdout.encoding or "utf-8"
        typer.echo("\n".join(_report(reading)).encode(encoding, "replace").decode(encoding))


def _report(reading: Reading) -> Iterator[str]:
    from kingdoms.engine import clipped

    setting = reading.setting
    yield f"{setting.title} ({setting.genre})" if setting.genre else setting.title
    yield setting.tally
    for doubt in reading.doubts:
        yield ""
        yield f"Line {doubt.line}: {doubt.message}" if doubt.line else doubt.message
        if doubt.text:
            yield f"  {clipped(doubt.text, 96)}"
