"""The curious never receive a secret that none of their seats may see."""

import pytest
from pydantic import BaseModel

from kingdoms.engine import Action, Game, Line, Offer, Options, Refusal, Seat, State
from kingdoms.engine.registry import installed_games
from tests.conformance.curious import Curious, Peeked
from tests.support.api import client_in

GAMES = installed_games()
STEPS = 50


@pytest.mark.parametrize(
    ("is_host", "seats"),
    [(True, 1), (True, 2), (False, 2)],
    ids=["the host", "the host, twice seated", "a player, twice seated"],
)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_curious_learn_nothing(client, game, is_host, seats):
    tried = Curious(client, game, is_host, seats, seed=seats).run(STEPS).tried

    assert {"links", "export"} <= tried.keys()


class Confessional(State):
    priest: Seat
    sins: list[str]


class Confess(Action[Confessional]):
    secret = True
    sin: Line

    @classmethod
    def offer(cls, game, seat):
        return Offer("Confess", primary=game.priest in game.seats)

    def apply(self, game, seat, table):
        game.sins.append(self.sin)


class Ordain(Action[Confessional]):
    @classmethod
    def offer(cls, game, seat):
        if game.priest in game.seats:
            raise Refusal("There is a priest.")
        return Offer("Become the priest", primary=True)

    def apply(self, game, seat, table):
        game.priest = seat


class Heard(BaseModel):
    sins: list[str]


class Confession(Game[Confessional, Options]):
    id = title = blurb = credit = "confession"
    min_seats, max_seats = 2, 6
    state_type, options_type, actions = Confessional, Options, (Confess, Ordain)

    def setup(self, options, players, table):
        return Confessional(players=players, priest="s1", sins=[])

    def view(self, game, reader):
        return Heard(sins=game.sins if reader == game.priest else [])

    def hides_from(self, game, seat):
        return seat != game.priest

    def prompt(self, game, reader):
        return ""

    def waiting_on(self, game, reader):
        return []

    def finished(self, game):
        return False


def test_a_toy_whose_priest_anyone_can_replace_is_caught(tmp_path, monkeypatch):
    def pry():
        with client_in(tmp_path, {"confession": (toy := Confession())}) as client:
            for seed in range(3):
                Curious(client, toy, is_host=True, seats=1, seed=seed).run(STEPS)

    with pytest.raises(Peeked):
        pry()

    monkeypatch.setattr(Ordain, "opens_secrets", True)
    pry()
