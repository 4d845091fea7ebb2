"""Every installed game is held to the same checks, with no special case."""

import os
from random import Random

import pytest

from kingdoms.engine.registry import installed_games
from kingdoms.engine.schemas import schema_of
from tests.conformance.checks import RandomPlay
from tests.support.filling import choices_of

SEEDS = int(os.environ.get("CONFORMANCE_SEEDS", "4"))
MOVES = int(os.environ.get("CONFORMANCE_MOVES", "300"))


def table_sizes(game):
    small = range(game.min_seats, min(game.min_seats + 3, game.max_seats) + 1)
    return sorted({*small, min(game.max_seats, 9)})


def some_options(game, seed):
    """The defaults for seed 0, and otherwise a random pick wherever an option lists choices."""
    rng, options = Random(seed), {}
    for name, part in schema_of(game.options_type)["properties"].items():
        if seed and (choices := choices_of(part)):
            options[name] = choices[seed % len(choices)] if seed < 2 else rng.choice(choices)
    return options


def test_there_are_games_to_check():
    assert installed_games()


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize(
    ("game", "seats"),
    [
        pytest.param(game, seats, id=f"{game.id}-{seats}-seats")
        for game in installed_games().values()
        for seats in table_sizes(game)
    ],
)
def test_random_play_conforms(game, seats, seed):
    play = RandomPlay.begin(game, seats, seed * 100 + seats, some_options(game, seed)).run(MOVES)

    assert play.match.started
