"""A line of a ruler's calendar."""

from typing import NamedTuple


class Due(NamedTuple):
    days: int
    """From today."""
    text: str
    grave: bool = False
    """Whether it will do harm unless the ruler acts."""
