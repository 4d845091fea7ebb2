"""The figures in a terminal."""

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text

from kingdoms.simulation.findings import Figure, Finding, Findings

_BAR = 12


def printout(findings: Findings, bars: bool) -> Group:
    table = Table(
        Column(ratio=1),
        Column("mean", justify="right", no_wrap=True),
        Column("95% interval", justify="right", style="dim", no_wrap=True),
        Column("from", justify="right", style="dim", no_wrap=True),
        *([Column(style="cyan", no_wrap=True)] if bars else []),
        box=None,
        pad_edge=False,
        header_style="dim",
    )
    for finding in sorted(findings.measures.values(), key=lambda finding: finding.grouped):
        if finding.grouped:
            table.add_row()
            table.add_row(Text(finding.title, "bold"))
        for figure in finding.figures:
            name = f"  {figure.group or 'All'}" if finding.grouped else finding.title
            cells = [
                name,
                finding.worded(figure.mean),
                finding.range_of(figure),
                f"{figure.count:,}",
            ]
            table.add_row(*map(Text, [*cells, _bar(finding, figure)] if bars else cells))
    rules = ", ".join(f"{name}={value}" for name, value in findings.house_rules.items())
    return Group(
        Text(f"{findings.title}, with {rules}" if rules else findings.title, "bold"),
        Text(findings.summary + "\n"),
        table,
        Text("\n" + findings.manner, "dim"),
    )


def _bar(finding: Finding, figure: Figure) -> str:
    """A lone mean has nothing to be compared with."""
    if finding.unit and not finding.grouped:
        return ""
    halves = round(2 * _BAR * max(figure.mean, 0) / finding.scale)
    return "━" * (halves // 2) + "╸" * (halves % 2)
