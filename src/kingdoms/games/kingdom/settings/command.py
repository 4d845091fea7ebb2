"""`kingdoms settings`. The reader is imported late, so that `--help` is quick."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from kingdoms.printable import one_line

if TYPE_CHECKING:
    from kingdoms.games.kingdom.settings.reading import Reading

_EXAMPLE = "\b\nExample:\n  kingdoms settings check my-setting.txt"

app = typer.Typer(
    help="Work with settings for Kingdom.",
    epilog=_EXAMPLE,
    add_completion=False,
    rich_markup_mode=None,
)


@app.command(epilog=_EXAMPLE)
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
        typer.echo("\n".join(map(one_line, _report(reading))))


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
