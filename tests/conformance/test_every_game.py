"""Every installed game is held to the same checks, with no special case."""

import os

import pytest

from kingdoms.conformance.random_play import RandomPlay, some_options, table_sizes
from kingdoms.engine.registry import installed_games

SEEDS = int(os.environ.get("CONFORMANCE_SEEDS", "4"))
MOVES = int(os.environ.get("CONFORMANCE_MOVES", "300"))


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


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(game, id=game.id)
        for game in installed_games().values()
        if any(action.secret for action in game.actions)
    ],
)
def test_secrets_are_really_compared(game):
    """The check for leaks would pass for ever if play never came to two different secrets."""
    seats = min(game.min_seats + 2, game.max_seats)
    plays = (RandomPlay.begin(game, seats, seed).run(MOVES) for seed in range(10))

    assert any(play.secrets_compared for play in plays)
