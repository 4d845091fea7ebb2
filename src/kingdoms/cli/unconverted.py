"""Typer loads pydantic to convert any value but a flag's, which doubles a quick command's time."""

from functools import partial
from typing import Any


def leave_unconverted(command: Any, ctx: Any) -> None:
    """Each option that has no default, `--help` among them, is handed over as it was typed."""
    for option in command.get_params(ctx):
        if option.default is None:
            option.process_value = partial(_as_typed, option)


def _as_typed(option: Any, ctx: Any, value: Any) -> Any:
    return option.callback(ctx, option, value) if option.callback else value
