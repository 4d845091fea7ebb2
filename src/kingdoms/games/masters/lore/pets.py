"""Pets: their sizes, where they live, and what catching one takes (M15.8 to M15.10)."""

from typing import Literal, NamedTuple

Size = Literal["small", "medium", "large"]
Terrain = Literal["meadow", "forest", "lakeside"]

FOOD = "pet_food"
CROSSINGS_TO_TRAPPER = 10
TRAPPER_FEE = {"ruby": 4}
MINUTES_BETWEEN_TRACKS = 60
DAYS_UNFED = 3


class Build(NamedTuple):
    catch: str
    """The only coins that catch it."""
    meals: int
    like: str


SIZES: dict[Size, Build] = {
    "small": Build("10", 2, "a house cat"),
    "medium": Build("101", 3, "a big dog"),
    "large": Build("1011", 3, "a bear, or more"),
}
SUGGESTED: dict[str, tuple[Size, Terrain]] = {
    "cat": ("small", "meadow"),
    "bird": ("small", "lakeside"),
    "monkey": ("small", "forest"),
    "dog": ("medium", "meadow"),
    "bear": ("large", "forest"),
    "dragon": ("large", "lakeside"),
}
"""These have pictures. Any other animal borrows the first of its size."""


def likeness(animal: str, size: Size) -> str:
    words = animal.lower().split()
    named = (kind for kind in SUGGESTED if kind in words)
    return next(named, None) or next(kind for kind, (its, _) in SUGGESTED.items() if its == size)
