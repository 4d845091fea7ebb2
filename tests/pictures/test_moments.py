"""The README's pictures can be made again."""

from pathlib import Path

import pytest

from tests.pictures.moments import MOMENTS


@pytest.mark.parametrize("game", MOMENTS)
def test_each_picture_is_of_a_player_with_a_move_to_make(game):
    player = MOMENTS[game]()

    assert any(offer.primary for offer in player.offers.values())
    assert (Path(__file__).parents[2] / "docs" / "pictures" / f"{game}.png").exists()
