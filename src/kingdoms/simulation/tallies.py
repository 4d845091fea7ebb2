"""Adding up readings in whole numbers, so that the order of the games cannot change a figure."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt

Z = 1.959964
"""Every interval is at 95%."""
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


@dataclass(frozen=True, slots=True)
class Tally:
    """One measure over many games. Its size does not grow with their number."""

    games: int = 0
    count: int = 0
    total: int = 0
    count_squares: int = 0
    total_squares: int = 0
    products: int = 0
    """Like the two before it, a sum with one term for each game."""
    values: Counter[int] = field(default_factory=Counter)
    """How often each value came, kept to three significant digits."""

    @classmethod
    def of_one_game(cls, values: Sequence[int]) -> "Tally":
        count, total = len(values), sum(values)
        rounded = Counter(round(value, min(0, 3 - len(str(abs(value))))) for value in values)
        return cls(1, count, total, count * count, total * total, count * total, rounded)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.count + other.count,
            self.total + other.total,
            self.count_squares + other.count_squares,
            self.total_squares + other.total_squares,
            self.products + other.products,
            self.values + other.values,
        )

    @property
    def mean(self) -> float:
        return self.total / self.count

    def interval_of_mean(self) -> tuple[float, float] | None:
        """Student's. There is none until two games have differed."""
        if self.games < 2 or not self._variance():
            return None
        reach = _student(self.games - 1) * sqrt(self._variance())
        low = self.mean - reach
        return (max(low, 0) if min(self.values) >= 0 else low), self.mean + reach

    def interval_of_share(self) -> tuple[float, float]:
        """Wilson's, which holds near none and all, on as many readings as are independent."""
        share, size = self.mean, float(self.games)
        if self.count > self.games > 1 and (variance := self._variance()):
            worth = share * (1 - share) / variance * (Z / _student(self.games - 1)) ** 2
            size = min(max(worth, self.games), self.count)
        centre = share + Z**2 / (2 * size)
        reach = Z * sqrt(share * (1 - share) / size + Z**2 / (4 * size**2))
        scale = 1 + Z**2 / size
        return max((centre - reach) / scale, 0), min((centre + reach) / scale, 1)

    def _variance(self) -> float:
        """Of the mean. Readings from one game hang together, so the game is the unit."""
        count, total = self.count, self.total
        scatter = (
            count**2 * self.total_squares
            - 2 * count * total * self.products
            + total**2 * self.count_squares
        )
        return scatter * self.games / ((self.games - 1) * count * count * count * count)


def _student(freedom: int) -> float:
    """The 97.5th percentile of t. From 5 degrees of freedom, the series is within 0.005."""
    return _STUDENT.get(freedom) or Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5559 / freedom**3
