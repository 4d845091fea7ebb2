"""The `kingdoms` command."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from kingdoms.cli import keeping
from kingdoms.cli.game_commands import WithGameCommands
from kingdoms.cli.serve import serve

app = typer.Typer(cls=WithGameCommands, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command("tables")(keeping.list_tables)
app.command("export")(keeping.export_table)
app.command("import")(keeping.import_file)
app.command("delete")(keeping.delete_table)
app.command("host-link")(keeping.host_link)
app.command("verify")(keeping.verify_file)


@app.callback(invoke_without_command=True)
def kingdoms(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A table for tabletop games, played in a browser. To begin: kingdoms serve"""
    if show_version:
        typer.echo(version("kingdoms"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def main() -> None:
    """Typer would draw a usage error as a box. Ours are one line on standard error."""
    try:
        sys.exit(app(standalone_mode=False))
    except typer.TyperException as error:
        typer.echo(f"kingdoms: {error.format_message()}", err=True)
        sys.exit(error.exit_code)
