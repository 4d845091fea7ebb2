"""The page of charts: one file, with no script and nothing to fetch."""

from collections import Counter
from collections.abc import Mapping
from itertools import count
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from kingdoms.simulation.findings import Findings

MOST_COLUMNS = 24


class Column(NamedTuple):
    first: int
    last: int
    share: float


def histogram(values: Mapping[int, int]) -> list[Column]:
    """Columns of one round width, from the least value to the greatest."""
    least, most, total = min(values), max(values), sum(values.values())
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if most // width - least // width < MOST_COLUMNS)
    heights: Counter[int] = Counter()
    for value, times in values.items():
        heights[value // width] += times
    return [
        Column(place * width, (place + 1) * width - 1, heights[place] / total)
        for place in range(least // width, most // width + 1)
    ]


def page(findings: Findings) -> str:
    templates = Environment(
        loader=PackageLoader("kingdoms.simulation"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template("report.html").render(findings=findings, histogram=histogram)
