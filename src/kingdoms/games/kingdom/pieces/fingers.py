"""A show of fingers, which decides when a Role is vacant (K8.12, K8.15)."""

from collections.abc import Sequence

MOST_FINGERS = 2


def harm_of(fingers: Sequence[int]) -> int:
    """0 if all are alike, else 1 for an even total and 2 for an odd."""
    return 0 if len(set(fingers)) == 1 else 1 + sum(fingers) % 2
