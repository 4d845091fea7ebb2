"""What games draw with in a terminal. Nothing here reads its text as Rich markup."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

Json = dict[str, Any]
"""A view, or a part of one, as the HTTP API gives it."""
Part = RenderableType | None
"""Something to draw, or nothing."""


def card(title: str, *lines: Part, colour: str = "none") -> Panel:
    """A titled box. Lines that are None or empty are left out."""
    return Panel(
        stack(*lines),
        title=Text(title, "bold"),
        title_align="left",
        border_style=colour,
        box=box.ROUNDED,
    )


def stack(*lines: Part) -> Group:
    return Group(*(Text(line) if isinstance(line, str) else line for line in lines if line))


def beside(*parts: RenderableType) -> Table:
    """Side by side, sharing the width evenly."""
    grid = Table.grid(expand=True, padding=(0, 1))
    for _ in parts:
        grid.add_column(ratio=1, overflow="fold")
    grid.add_row(*parts)
    return grid


def rows(cells: Iterable[Iterable[RenderableType]]) -> Table | None:
    """Aligned columns with no heading, or None if there are no rows."""
    grid = Table.grid(padding=(0, 2))
    for row in cells:
        grid.add_row(*(Text(cell) if isinstance(cell, str) else cell for cell in row))
    for column in grid.columns:
        column.overflow = "fold"
    return grid if grid.row_count else None


def facts(named: Mapping[str, str | None]) -> Table | None:
    """Each fact beside its name. Blank ones are left out."""
    return rows((Text(name, "dim"), fact) for name, fact in named.items() if fact)


def dotted(*parts: object) -> str:
    """`Level 3 · 40 gold`, without the parts that are blank."""
    return " · ".join(str(part) for part in parts if part)


def bar(share: float | Fraction, width: int, colour: str = "cyan") -> Text:
    """It is empty only at none and full only at all, and reads the same without colour."""
    filled = min(max(round(share * width), 1 if share > 0 else 0), width - (share < 1))
    return Text.assemble(("█" * filled, colour), ("░" * (width - filled), "dim"))
