from collections import Counter
from datetime import UTC, datetime
from hashlib import sha256

import pytest

from kingdoms.engine import Context
from kingdoms.engine.chance import Chance, face_of
from tests.conformance.toy import FACES, Calling, Pennies
from tests.support.sitting import Sitting

# What chi-squared exceeds once in a thousand times, by the number of outcomes.
CHI_SQUARED_LIMIT = {2: 10.83, 6: 20.52, 20: 43.82, 24: 49.73}


def table(secret="secret"):
    return Context(Chance(secret=secret), datetime(2026, 1, 1, tzinfo=UTC))


def chi_squared(counts):
    expected = counts.total() / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts.values())


@pytest.mark.parametrize("sides", [2, 6, 20])
def test_a_die_shows_every_face_equally_often(sides):
    lent = table()
    counts = Counter(lent.die("die", sides) for _ in range(12_000))

    assert set(counts) == set(range(1, sides + 1))
    assert chi_squared(counts) < CHI_SQUARED_LIMIT[sides]


def test_a_shuffle_gives_every_order_equally_often():
    lent = table()
    counts = Counter(tuple(lent.shuffled("deck", "abcd")) for _ in range(6_000))

    assert len(counts) == 24
    assert chi_squared(counts) < CHI_SQUARED_LIMIT[24]


def test_a_die_that_does_not_divide_the_range_favours_no_faces():
    """Taking the remainder alone would give the lowest third half of the throws."""
    sides = 3 * 2**62
    low = sum(face_of("seed", "die", n, sides) <= sides // 3 for n in range(3_000))

    assert low == pytest.approx(1_000, abs=100)


def test_a_throw_is_the_published_function_of_its_seed_stream_and_position():
    digest = sha256(b"seed:die:3:0").digest()

    assert face_of("seed", "die", 3, 6) == int.from_bytes(digest[:8], "big") % 6 + 1


def test_a_stream_follows_from_the_secret_whatever_other_streams_do():
    alone, disturbed, other = table(), table(), table("another")
    faces = [alone.die("mine", 1000) for _ in range(5)]

    assert [disturbed.die("theirs") and disturbed.die("mine", 1000) for _ in range(5)] == faces
    assert [other.die("mine", 1000) for _ in range(5)] != faces
    assert [(throw.position, throw.face) for throw in alone.throws] == list(enumerate(faces))


def played_out(game):
    sitting = Sitting(game, "Ann", "Bo", pot=4)
    while not sitting.match.finished:
        assert not sitting.spectator.facts("seed_published")
        for player, face in zip(sitting.players, FACES, strict=True):
            player.call(face=face)
    return sitting


def test_the_seed_published_at_the_end_fits_the_seal_and_every_throw():
    watcher = played_out(Pennies()).spectator
    [sealed], [published] = watcher.facts("seed_sealed"), watcher.facts("seed_published")

    assert sha256(published["seed"].encode()).hexdigest() == sealed["seal"]
    throws = [FACES[face_of(published["seed"], "coin", n, 2) - 1] for n in range(4)]
    assert [flip["face"] for flip in watcher.facts("flipped")] == throws


def test_the_seed_is_withheld_while_it_would_give_a_secret_away():
    class Secretive(Pennies):
        def keeps_secrets(self, game):
            return True

    assert played_out(Secretive()).spectator.facts("seed_published") == []


def test_play_after_a_published_seed_is_sealed_with_a_new_one():
    class Reopening(Pennies):
        def seat_changed(self, game, change, table):
            game.steps.push(Calling())

    sitting = played_out(Reopening())
    sitting.join("Cy")
    first, second = sitting.spectator.facts("seed_sealed")

    assert (first["era"], second["era"]) == (0, 1)
    assert first["seal"] != second["seal"]
