"""The twelve virtues of the Wheel of Life (M15.14)."""

from typing import NamedTuple


class Virtue(NamedTuple):
    name: str
    path: str
    blessing: str
    """What the chronicle says of the world when the Wheel comes to it."""


_PATHS = {
    "Pure Point of View": {
        "Renunciation": "All over the Hall, people put down what they did not need to carry.",
        "Tolerance": "Old neighbours find that the fence can stay where it is.",
        "Compassion": "Nobody walks past the injured bird today.",
        "Harmony": "The bells of far villages ring in tune.",
    },
    "Pure Mindfulness": {
        "Morality": "A purse lies in the road until its owner comes back.",
        "Wisdom": "The young ask, and the old admit what they do not know.",
        "Honesty": "Every scale in every market weighs true.",
        "Equanimity": "Heads or tails, the coin is watched with the same smile.",
    },
    "Pure Focus": {
        "Generosity": "There is one more chair at each table.",
        "Diligence": "Roofs that have leaked for years are mended by noon.",
        "Resolution": "Those who meant to set out tomorrow set out today.",
        "Knowledge": "Lamps burn late, and the Dwarfs lend their maps.",
    },
}
PATHS = tuple(_PATHS)
VIRTUES = tuple(
    Virtue(name, path, blessing)
    for path, virtues in _PATHS.items()
    for name, blessing in virtues.items()
)


def virtue_at(clicks: int) -> Virtue:
    """The Wheel starts on the first."""
    return VIRTUES[clicks % len(VIRTUES)]
