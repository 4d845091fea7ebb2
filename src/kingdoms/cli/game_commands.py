"""Commands that games bring: Typer apps in the entry-point group `kingdoms.commands`."""

from functools import cached_property
from importlib.metadata import EntryPoints, entry_points
from typing import Any

from typer.core import TyperGroup
from typer.main import get_group

from kingdoms.cli.unconverted import leave_unconverted


class WithGameCommands(TyperGroup):
    """Imports one only to run it, or to describe it in `--help`."""

    @cached_property
    def _brought(self) -> EntryPoints:
        return entry_points(group="kingdoms.commands")

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        leave_unconverted(self, ctx)  # Every command passes through these options.
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: Any) -> list[str]:
        return list(dict.fromkeys([*super().list_commands(ctx), *sorted(self._brought.names)]))

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in self.commands and cmd_name in self._brought.names:
            group = get_group(self._brought[cmd_name].load())
            group.name = cmd_name
            self.add_command(group)
        return super().get_command(ctx, cmd_name)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands:
            # Typer suggests the nearest only among those that it holds.
            for name in self._brought.names:
                self.get_command(ctx, name)
        return super().resolve_command(ctx, args)
