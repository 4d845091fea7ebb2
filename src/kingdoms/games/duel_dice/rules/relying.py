"""The choice: which die decides the challenge (D2.3 to D2.7, D3.2, D4.1, D4.4)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, OneOf, Refusal, Seat, listed
from kingdoms.games.duel_dice.pieces.challenges import Result, needs
from kingdoms.games.duel_dice.pieces.dice import FAILURE, Die, Outcome, Price
from kingdoms.games.duel_dice.pieces.sheets import Character
from kingdoms.games.duel_dice.pieces.steps import Rolled
from kingdoms.games.duel_dice.rules import disasters
from kingdoms.games.duel_dice.rules.move import Move
from kingdoms.games.duel_dice.state import Chronicle

_FORCED = "You went Reckless, so you must rely on the Opposed die that succeeded."


class ChallengeDecided(Event):
    who: str
    relied_on: Die | None
    momentum: int
    price: Price | None
    resisted: bool
    """Whether an Opposed die was there to be taken, and was not."""

    def headline(self) -> str:
        deeds = ["turns down the Opposed die"] if self.resisted else []
        deeds.append(f"succeeds on the {self.relied_on.label}" if self.relied_on else "fails")
        if self.momentum:
            deeds.append(f"gains {self.momentum} Momentum")
        if self.price is Price.TOKEN:
            deeds.append("gives the Storyguide a Complication")
        return f"{self.who} {listed(deeds)}."


def _decide(game: Chronicle, seat: Seat, die: Die | None, table: Context) -> None:
    character = game.characters[seat]
    step, choices = character.steps.get(Rolled), game.outcomes_for(character)
    outcome = next(choice for choice in choices if choice.relied_on is die)
    character.momentum += outcome.momentum
    forced = len(choices) == 1
    character.result = Result(
        challenge=step.challenge, roll=step.roll, outcome=outcome, forced=forced
    )
    game.end_challenge(character)
    resisted = not forced and outcome.price is None
    table.tell(
        ChallengeDecided(by=seat, who=character.name, resisted=resisted, **outcome._asdict())
    )
    if outcome.price is Price.TOKEN:
        character.tokens -= 1
    elif outcome.price is Price.DISASTER:
        disasters.befall(game, seat, table)


def decide_if_no_choice(game: Chronicle, seat: Seat, table: Context) -> None:
    """Dice that leave nothing to choose decide by themselves, but never on a Disaster (D2.11)."""
    character = game.characters[seat]
    outcome, *others = game.outcomes_for(character)
    if not (others or character.may_reroll or outcome.price is Price.DISASTER):
        _decide(game, seat, outcome.relied_on, table)


def _why_not(game: Chronicle, character: Character, die: Die) -> Refusal:
    """Why a die is not simply there to be relied on."""
    step = character.steps.get(Rolled)
    if not step.roll.succeeds(die, step.challenge.target):
        return Refusal(f"The {die.label} failed: it needed {needs(step.challenge.target)}.", "D2.3")
    if die is Die.FAVORED:
        return Refusal(_FORCED, "D3.2")
    if game.price_for(character) is None:
        return Refusal(
            f"You cannot pay for the Opposed die. {disasters.why_barred(character)}", "D4.1"
        )
    return Refusal("You hold no Complication token to give. You could accept a Disaster.", "D4.4")


def _terms(outcome: Outcome) -> str:
    gain = f" and {outcome.momentum} Momentum" if outcome.momentum else ""
    return f"success{gain}, {'for a Complication' if outcome.price else 'at no cost'}"


class Rely(Move):
    """Let a die that succeeded decide the challenge. The Favored die is free; an Opposed die gives
    the Storyguide one of your Complication tokens (D2.3)."""

    during = (Rolled,)
    die: Die = Field(title="Rely on")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        character = game.characters[seat]
        step = character.steps.get(Rolled)
        dice = {
            outcome.relied_on: f"The {outcome.relied_on.label}: {_terms(outcome)}"
            for outcome in game.outcomes_for(character)
            if outcome.relied_on and outcome.price is not Price.DISASTER
        }
        if not dice and step.roll.succeeds(Die.OPPOSED, step.challenge.target):
            raise _why_not(game, character, Die.OPPOSED)
        if not dice:
            raise Refusal("No die succeeded, so there is none to rely on.", "D2.7")
        choices = OneOf(dice)
        for die in set(Die) - set(dice):
            refusal = _why_not(game, character, die)
            choices.why, choices.rule = refusal.message, refusal.rule
        return Offer("Rely on this die", {"die": choices}, primary=True)

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        _decide(game, seat, self.die, table)


class AcceptDisaster(Move):
    """With no token left, rely on the Opposed die all the same. The Storyguide will write you a
    severe, personal and lasting complication (D4.4)."""

    during = (Rolled,)

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        character = game.characters[seat]
        if character.tokens:
            raise Refusal("You still hold a token, and an Opposed die costs that first.", "D4.1")
        if game.price_for(character) is None:
            raise Refusal(disasters.why_barred(character), "D4.5")
        if all(outcome.price is None for outcome in game.outcomes_for(character)):
            raise _why_not(game, character, Die.OPPOSED)
        return Offer(f"Succeed, and accept {disasters.warning(game)}", primary=True)

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        _decide(game, seat, Die.OPPOSED, table)


class AcceptFailure(Move):
    """Fail the challenge, and pay nothing (D2.6)."""

    during = (Rolled,)

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        cheapest = game.outcomes_for(game.characters[seat])[0]
        if cheapest.relied_on is Die.OPPOSED:
            raise Refusal(_FORCED, "D3.2")
        if cheapest != FAILURE:
            raise Refusal("Your Favored die succeeded, so you do not fail. Rely on it.", "D2.4")
        return Offer("Accept failure", primary=True)

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        _decide(game, seat, None, table)


ACTIONS = (
    Rely,
    AcceptFailure,
    AcceptDisaster,
)
