from random import Random

import pytest

from kingdoms.simulation.report import histogram
from kingdoms.simulation.tallies import Tally


def tally(games):
    return sum(map(Tally.of_one_game, games), Tally())


def test_a_mean_has_students_interval():
    """1 to 10: the standard error is 0.9574, and t for nine degrees of freedom is 2.262."""
    low, high = tally([n] for n in range(1, 11)).interval_of_mean()

    assert (low, high) == pytest.approx((3.334, 7.666), abs=0.002)


@pytest.mark.parametrize(
    ("yes", "of", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_a_share_has_wilsons_interval(yes, of, interval):
    assert tally([n < yes] for n in range(of)).interval_of_share() == pytest.approx(
        interval, abs=0.0001
    )


@pytest.mark.parametrize("games", [[[3, 5]], [[4], [4], [4]]])
def test_games_that_never_differ_claim_no_interval(games):
    assert tally(games).interval_of_mean() is None


@pytest.mark.parametrize("interval", [Tally.interval_of_mean, Tally.interval_of_share])
def test_intervals_hold_95_times_in_100_though_a_games_readings_hang_together(interval):
    rng = Random(1)

    def game():
        bent = rng.random()
        return [rng.random() < bent for _ in range(rng.randint(1, 20))]

    intervals = [interval(tally(game() for _ in range(30))) for _ in range(400)]

    assert 0.92 <= sum(low < 0.5 < high for low, high in intervals) / 400 <= 0.98


def test_a_tally_stays_small_however_many_values_it_meets():
    many = Tally.of_one_game(range(100_000))

    assert len(many.values) == 1000 + 900 + 900 + 1
    assert many.mean == 49_999.5


@pytest.mark.parametrize("values", [{7: 1}, {0: 3, 23: 1}, {-40: 1, 3: 2, 9000: 1}])
def test_a_histogram_holds_every_value_once(values):
    columns = histogram(values)

    assert len(columns) <= 24
    for column in columns:
        inside = sum(n for value, n in values.items() if column.first <= value <= column.last)
        assert column.share == inside / sum(values.values())
    assert sum(column.share for column in columns) == 1
