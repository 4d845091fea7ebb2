"""Openings to play on from. A test that takes one of these runs at both paces."""

from functools import partial

import pytest

from tests.games.kingdom import playing


@pytest.fixture(params=["voice", "text"])
def pace(request):
    return request.param


@pytest.fixture
def first_turn(pace):
    return partial(playing.first_turn, pace=pace)


@pytest.fixture
def second_scene(pace):
    return partial(playing.second_scene, pace=pace)


@pytest.fixture
def table(second_scene):
    """Bo's scene. Ann is Power, Bo is Perspective and Cy is Touchstone."""
    return second_scene()
