"""The sequences that the page draws, so that players see where they are."""

from typing import NamedTuple


class Track(NamedTuple):
    title: str
    stops: tuple[str, ...]

    def at(self, stop: str) -> "Place":
        return Place(self, self.stops.index(stop))


class Place(NamedTuple):
    track: Track
    position: int


KINGDOM = Track("Make the Kingdom", ("Concept and threats", "A location", "Another location"))
CHARACTERS = Track("Make characters", ("Role", "Who", "Locations", "Wish or Fear", "Issue", "Bond"))
TURN = Track("A turn", ("Crossroad", "Scene", "Reactions", "Check a box"))
CROSSROAD = Track(
    "Resolve the Crossroad",
    (
        "End here?",
        "The stage",
        "Decision",
        "Orders",
        "Predictions",
        "Popular reaction",
        "Reflection",
        "Time Passes",
    ),
)
CRISIS = Track(
    "Resolve the Crisis",
    ("End here?", "The Crisis", "What you see", "What you do", "Vote", "Outcome", "Farewells"),
)
TIME_PASSES = Track(
    "Time Passes", ("End here?", "How long", "Retirements", "Good and bad", "Crisis fades")
)
