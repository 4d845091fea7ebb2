"""Throwing the dice: plainly, Recklessly, or again (D2.3, D2.8, D3, D5.1)."""

from pydantic import Field

from kingdoms.engine import (
    Between,
    Context,
    Event,
    Narrowing,
    Offer,
    Omitted,
    OneOf,
    Refusal,
    Seat,
    Tone,
)
from kingdoms.games.duel_dice.options import Dice
from kingdoms.games.duel_dice.pieces import dice
from kingdoms.games.duel_dice.pieces.challenges import needs
from kingdoms.games.duel_dice.pieces.sheets import Morality
from kingdoms.games.duel_dice.pieces.steps import Framed, Rolled, Throwing
from kingdoms.games.duel_dice.rules.disasters import warning, why_barred
from kingdoms.games.duel_dice.rules.move import Move, StoryguidesMove, require_momentum
from kingdoms.games.duel_dice.rules.relying import decide_if_no_choice
from kingdoms.games.duel_dice.state import Chronicle

_FACE = Between(min(dice.FACES), max(dice.FACES), why="A die shows a number from 1 to 6.")


class DiceLanded(Event):
    tone = Tone.BOOKKEEPING
    who: str
    morality: Morality
    roll: dice.Roll
    target: int

    def headline(self) -> str:
        how = " (entered by hand)" if self.roll.by_hand else ""
        return f"{self.who} rolls {self.roll}{how}, needing {needs(self.target)}."


def _land(game: Chronicle, seat: Seat, roll: dice.Roll, table: Context) -> None:
    character = game.characters[seat]
    challenge = character.steps.top.challenge
    character.move_on(Rolled(challenge=challenge, roll=roll))
    table.tell(
        DiceLanded(
            by=seat,
            who=character.name,
            morality=character.morality,
            roll=roll,
            target=challenge.target,
        )
    )
    decide_if_no_choice(game, seat, table)


def _throw(game: Chronicle, seat: Seat, table: Context) -> None:
    """With real dice the player is bound to a Reckless roll or a re-roll before its faces."""
    character = game.characters[seat]
    challenge = character.steps.top.challenge
    if game.options.dice is Dice.REAL:
        character.move_on(Throwing(challenge=challenge))
        return
    favored, *opposed = (table.die(f"dice-{seat}") for _ in range(3 if challenge.reckless else 2))
    _land(game, seat, dice.Roll(favored=favored, opposed=opposed), table)


class Roll(Move):
    """Roll one Favored and one Opposed die, and then choose which to rely on (D2.3)."""

    during = (Framed,)

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        if game.options.dice is Dice.REAL:
            raise Refusal("This table uses real dice. Throw yours, and enter the faces.", "D2.8")
        return Offer("Roll", primary=True)

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        _throw(game, seat, table)


class WentReckless(Event):
    says = "{who} goes Reckless."
    who: str


class GoReckless(Move):
    """Roll with a second Opposed die. Success is likelier, but you cannot turn down an Opposed
    die that gives it (D3.1)."""

    during = (Framed,)

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        character = game.characters[seat]
        price = game.price_for(character)
        if price is None:
            raise Refusal(f"You could not pay for going Reckless. {why_barred(character)}", "D3.3")
        risk = f", and risk {warning(game)}" if price is dice.Price.DISASTER else ""
        return Offer(f"Go Reckless{risk}", primary=True)

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        game.characters[seat].steps.top.challenge.reckless = True
        table.tell(WentReckless(by=seat, who=game.name(seat)))
        _throw(game, seat, table)


class EnterFaces(Move):
    """Throw your own dice, and say what they show (D2.8)."""

    during = (Framed, Throwing)
    favored: int = Field(title="Favored die")
    opposed: int = Field(title="Opposed die")
    second_opposed: int | None = Field(default=None, title="Second Opposed die")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        if game.options.dice is not Dice.REAL:
            raise Refusal("This table throws the dice for you.")
        fields: dict[str, Narrowing] = dict.fromkeys(cls.model_fields, _FACE)
        if not game.characters[seat].steps.top.challenge.reckless:
            fields["second_opposed"] = Omitted("Only a Reckless roll has a third die.", "D3.1")
        return Offer("That is what I threw", fields, primary=True)

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        opposed = [face for face in (self.opposed, self.second_opposed) if face]
        _land(game, seat, dice.Roll(favored=self.favored, opposed=opposed, by_hand=True), table)


class Rerolled(Event):
    tone = Tone.BOOKKEEPING
    says = "{who} spends 1 Momentum to roll again."
    who: str


class Reroll(Move):
    """Spend 1 Momentum to roll all the dice again. The new roll stands (D5.1)."""

    during = (Rolled,)

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        character = game.characters[seat]
        if character.steps.top.challenge.first_roll:
            raise Refusal("A challenge is re-rolled only once, and the new roll stands.")
        require_momentum(character)
        return Offer("Re-roll")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character = game.characters[seat]
        step = character.steps.get(Rolled)
        character.momentum -= 1
        step.challenge.first_roll = step.roll
        table.tell(Rerolled(by=seat, who=character.name))
        _throw(game, seat, table)


_WHOSE = {Dice.TABLE: "the table’s dice", Dice.REAL: "real dice"}


class DiceSwitched(Event):
    tone = Tone.BOOKKEEPING
    dice: Dice

    def headline(self) -> str:
        return f"From here on, the players throw {_WHOSE[self.dice]}."


class SwitchDice(StoryguidesMove):
    """Change between the table’s dice and real ones. The table makes any throw that it was still
    waiting to be told of (D2.8)."""

    dice: Dice = Field(title="Whose dice?")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        other = Dice.TABLE if game.options.dice is Dice.REAL else Dice.REAL
        choice = OneOf({other: _WHOSE[other].capitalize()}, why="Those dice are in use already.")
        return Offer(f"Use {_WHOSE[other]}", {"dice": choice}, occasion="any")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        game.options = game.options.model_copy(update={"dice": self.dice})
        table.tell(DiceSwitched(by=seat, dice=self.dice))
        for player, character in game.characters.items():
            if character.steps.find(Throwing):
                _throw(game, player, table)


ACTIONS = (Roll, EnterFaces, GoReckless, Reroll)
