"""The sequences that the page draws, so that players see where they are."""

from typing import NamedTuple

_END_HERE = "End here?"


class Track(NamedTuple):
    key: str
    title: str
    stops: tuple[str, ...]

    def at(self, stop: str) -> "Place":
        return Place(self, self.stops.index(stop))


class Place(NamedTuple):
    track: Track
    position: int

    @property
    def suggests_ending(self) -> bool:
        """The reminder waits for nobody, so it stays up for the next two stops (K8.2)."""
        return self.track.stops[0] == _END_HERE and self.position <= 2


KINGDOM = Track(
    "kingdom", "Make the Kingdom", ("Concept and threats", "A location", "Another location")
)
CHARACTERS = Track(
    "characters", "Make characters", ("Role", "Who", "Locations", "Wish or Fear", "Issue", "Bond")
)
TURN = Track("turn", "A turn", ("Crossroad", "Scene", "Reactions", "Check a box"))
CROSSROAD = Track(
    "crossroad",
    "Resolve the Crossroad",
    (
        _END_HERE,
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
    "crisis",
    "Resolve the Crisis",
    (_END_HERE, "The Crisis", "What you see", "What you do", "Vote", "Outcome", "Farewells"),
)
TIME_PASSES = Track(
    "time_passes",
    "Time Passes",
    (_END_HERE, "How long", "Retirements", "Good and bad", "Crisis fades"),
)
