"""Chances as tables with bars."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from kingdoms.drawing import dotted
from kingdoms.odds import Case, Parameter, Question, percent

_LONGEST_FRACTION = 15


def print_odds(question: Question, given: Mapping[str, Any], cases: Sequence[Case]) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(question.about, style="bold")
    terms = (name if value is True else f"{name} {value}" for name, value in given.items())
    if said := dotted(*(term for term in terms if not term.endswith(" False"))):
        console.print(said)
    varied = [each for each in question.parameters if each.name in cases[0].varied]
    if len(varied) > 1:
        tables = list(_grids(question, varied, cases, console.width))
    else:
        tables = [_bars(question, varied, cases, console.width)]
    for table in tables:
        console.line()
        console.print(table)


def _table(title: str | None = None) -> Table:
    return Table(
        title=title,
        title_justify="left",
        title_style="bold",
        box=box.SIMPLE_HEAD,
        padding=(0, 0, 0, 1),
        pad_edge=False,
        show_edge=False,
    )


def _bars(question: Question, varied: list[Parameter], cases: Sequence[Case], room: int) -> Table:
    """A row for each figure of each case."""
    table, headings = _table(), question.figures.values()
    for each in varied:
        table.add_column(each.name.capitalize())
    table.add_column()
    table.add_column("Chance", justify="right")
    table.add_column()
    table.add_column(
        "Exactly" if any(_exactly(c) for e in cases for c in e.chances.values()) else ""
    )
    width = min(max(room - max(map(len, headings)) - 28 - 16 * len(varied), 5), 40)
    for case in cases:
        labels = [each.label(case.varied[each.name]) for each in varied]
        for key, heading in question.figures.items():
            chance = case.chances[key]
            table.add_row(*labels, heading, percent(chance), _bar(chance, width), _exactly(chance))
            labels = [""] * len(labels)
        if len(headings) > 1:
            table.add_section()
    return table


def _exactly(chance: Fraction) -> str:
    short = chance.denominator < 10**_LONGEST_FRACTION and len(str(chance)) <= _LONGEST_FRACTION
    return str(chance) if short else ""


def _grids(
    question: Question, varied: list[Parameter], cases: Sequence[Case], room: int
) -> Iterator[Table]:
    """A table for each figure, with the last parameter across the top."""
    *down, across = varied
    columns = list(dict.fromkeys(case.varied[across.name] for case in cases))
    width = min((room - sum(len(each.name) + 2 for each in down)) // len(columns) - 7, 12)
    for key, heading in question.figures.items():
        table = _table(f"{heading}, by {across.name}")
        for each in down:
            table.add_column(each.name.capitalize(), justify="right")
        for value in columns:
            table.add_column(f"{value:>3}".capitalize(), justify="left")
        for start in range(0, len(cases), len(columns)):
            row = cases[start : start + len(columns)]
            labels = (each.label(row[0].varied[each.name]) for each in down)
            table.add_row(*labels, *(_cell(case.chances[key], width) for case in row))
        yield table


def _cell(chance: Fraction, width: int) -> Text:
    return Text(f"{percent(chance, places=0):>4} ") + _bar(chance, width)


def _bar(chance: Fraction, width: int) -> Text:
    whole, eighths = divmod(round(8 * max(width, 0) * chance), 8)
    return Text(("█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()).ljust(width), "cyan")
