"""Pennies: the smallest game that uses every part of the engine.

Everyone secretly calls heads or tails, the table flips a coin, and each right call wins a penny
from the pot. A penny may be given away, and every day that passes the pot gains one.
"""

from datetime import datetime, timedelta
from typing import ClassVar, Literal

from pydantic import BaseModel, Field

from kingdoms.engine import (
    Action,
    Event,
    Game,
    Offer,
    OneOf,
    Options,
    Refusal,
    Seat,
    Stack,
    State,
    Step,
)

FACES = ("heads", "tails")


class PenniesOptions(Options):
    pot: int = Field(default=30, ge=1)


class PenniesStep(Step): ...


class Calling(PenniesStep):
    title = "the calling"
    calls: dict[Seat, str] = Field(default_factory=dict)


class Over(PenniesStep):
    title = "the end"


class Table(State):
    steps: Stack[PenniesStep] = Field(default_factory=Stack[PenniesStep])
    pot: int
    minted: int
    purses: dict[Seat, int] = Field(default_factory=dict)
    payday: datetime

    def steps_of(self, seat):
        return self.steps

    @property
    def calls(self):
        calling = self.steps.find(Calling)
        return calling.calls if calling else {}

    def pay(self, seat, pennies):
        self.purses[seat] = self.purses.get(seat, 0) + pennies


class Call(Action[Table]):
    """Say in secret how the coin will fall (P1.1).

    Only the first paragraph is help.
    """

    during = (Calling,)
    secret = True
    face: Literal["heads", "tails"]

    @classmethod
    def offer(cls, game, seat):
        if seat in game.calls:
            raise Refusal("You have called.")
        return Offer("Call", primary=True)

    def apply(self, game, seat, table):
        game.calls[seat] = self.face


class Give(Action[Table]):
    """Give one of your pennies to another player (P1.2)."""

    to: Seat

    @classmethod
    def offer(cls, game, seat):
        others = {other: game.player_name(other) for other in game.seats if other != seat}
        if not (game.purses.get(seat) and others):
            raise Refusal("You need a penny, and someone to give it to.")
        return Offer("Give a penny", {"to": OneOf(others)})

    def apply(self, game, seat, table):
        game.pay(seat, -1)
        game.pay(self.to, 1)


class Flipped(Event):
    says = "The coin shows {face}."
    face: str


class PenniesView(BaseModel):
    pot: int
    purses: dict[Seat, int]
    my_call: str | None


class Pennies(Game[Table, PenniesOptions]):
    id = "pennies"
    title = "Pennies"
    min_seats = 2
    max_seats = 4
    state_type = Table
    options_type = PenniesOptions
    actions: ClassVar = (Call, Give)

    def setup(self, options, players, table):
        payday = table.now + timedelta(days=1)
        game = self.state_type(players=players, pot=options.pot, minted=options.pot, payday=payday)
        game.steps.push(Calling())
        return game

    def settle(self, game, table):
        if self.finished(game) or not game.calls or self.waiting_on(game, None):
            return
        face = FACES[table.die("coin", 2) - 1]
        table.reveal()
        table.tell(Flipped(face=face))
        for seat, call in game.steps.pop().calls.items():
            if call == face and game.pot:
                game.pot -= 1
                game.pay(seat, 1)
        game.steps.push(Calling() if game.pot else Over())

    def view(self, game, reader):
        return PenniesView(pot=game.pot, purses=game.purses, my_call=game.calls.get(reader))

    def prompt(self, game, reader):
        return "Call." if reader in self.waiting_on(game, reader) else "Wait."

    def waiting_on(self, game, reader):
        return [] if self.finished(game) else [s for s in game.present if s not in game.calls]

    def finished(self, game):
        return isinstance(game.steps.top, Over)

    def is_due(self, game, now):
        return not self.finished(game) and now >= game.payday

    def advance(self, game, table):
        while game.payday <= table.now:
            game.payday += timedelta(days=1)
            game.pot += 1
            game.minted += 1

    def faults(self, game):
        if game.pot + sum(game.purses.values()) != game.minted:
            yield "Pennies have appeared or vanished"
