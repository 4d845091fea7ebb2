import json

import pytest

from kingdoms.engine.saving import Unreadable, load, save
from tests.conformance.toy import Pennies


def double_the_money(snapshot):
    snapshot["state"]["pot"] *= 2


def add_a_penny(snapshot):
    snapshot["state"]["pot"] += 1


class SecondFormat(Pennies):
    migrations = (double_the_money,)


class ThirdFormat(Pennies):
    migrations = (double_the_money, add_a_penny)


def opened_by(game, match):
    return load(save(match), {game.id: game})


def test_a_match_comes_back_as_it_was_in_the_lobby_or_in_mid_step(lobby, sitting):
    sitting.players[0].call(face="tails")

    for match in (lobby.match, sitting.match):
        assert opened_by(match.game, match) == match


def test_migrations_run_in_order_from_the_saved_format_and_only_once(sitting):
    second = opened_by(SecondFormat(), sitting.match)
    third = opened_by(ThirdFormat(), second)

    assert (second.state.pot, third.state.pot) == (6, 7)
    assert opened_by(ThirdFormat(), sitting.match).state.pot == 7
    assert opened_by(ThirdFormat(), third).state.pot == 7
    assert json.loads(save(third))["format"] == 3


def test_a_newer_format_is_refused_with_what_to_do(sitting):
    with pytest.raises(Unreadable, match="Upgrade"):
        opened_by(Pennies(), opened_by(SecondFormat(), sitting.match))


def test_a_game_that_is_not_installed_is_named(sitting):
    with pytest.raises(Unreadable, match="pennies"):
        load(save(sitting.match), {})
