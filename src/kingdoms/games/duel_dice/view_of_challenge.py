"""A challenge as everyone sees it: the odds before the roll, and the terms after it."""

from fractions import Fraction
from functools import cache

from pydantic import BaseModel

from kingdoms.games.duel_dice.pieces.challenges import Advantage, Challenge
from kingdoms.games.duel_dice.pieces.dice import Die, Outcome, Price, Roll
from kingdoms.games.duel_dice.pieces.odds import Odds, odds
from kingdoms.games.duel_dice.pieces.sheets import Character
from kingdoms.games.duel_dice.pieces.traits import Situation
from kingdoms.games.duel_dice.state import Chronicle
from kingdoms.games.duel_dice.steps import Framed, Rolled


class ChanceView(BaseModel):
    exactly: str
    """A fraction in its lowest terms: `3/4`."""
    percent: float


class OddsView(BaseModel):
    success: ChanceView
    free_success: ChanceView
    paid_success: ChanceView
    failure: ChanceView


class OutcomeView(BaseModel):
    success: bool
    relied_on: Die | None
    momentum: int
    price: Price | None


class ChallengeView(BaseModel):
    id: int
    step: str
    """`framed`, `throwing`, `rolled` or `decided`."""
    stakes: str
    opponent: str
    situation: Situation
    advantages: int
    against: int
    bought: list[Advantage]
    target: int
    overruled: bool
    target_with_one_more: int
    """What one more Advantage would make it."""
    suited: list[int]
    """The player's Traits that suit the situation, until the roll."""
    reckless: bool
    odds: OddsView | None
    reckless_odds: OddsView | None
    """None for a player who cannot go Reckless."""
    first_roll: Roll | None
    roll: Roll | None
    choices: list[OutcomeView]
    outcome: OutcomeView | None


def view_of_challenge(game: Chronicle, character: Character) -> ChallengeView | None:
    if result := character.result:
        seen = _challenge(result.challenge, "decided")
        seen.roll, seen.outcome = result.roll, _outcome(result.outcome)
        return seen
    if not character.steps:
        return None
    challenge, price = character.steps.top.challenge, game.price_for(character)
    seen, forces = _challenge(challenge, character.steps.top.slug), game.options.reckless_forces
    seen.odds = _odds(odds(challenge.target, False, forces, price))
    if price:
        seen.reckless_odds = _odds(odds(challenge.target, True, forces, price))
    if character.steps.find(Framed):
        seen.suited = [t.id for t in character.traits if t.suited_to(challenge.situation)]
    if rolled := character.steps.find(Rolled):
        seen.roll, seen.choices = rolled.roll, list(map(_outcome, game.outcomes_for(character)))
    return seen


def _challenge(challenge: Challenge, step: str) -> ChallengeView:
    return ChallengeView(
        id=challenge.id,
        step=step,
        stakes=challenge.stakes,
        opponent=challenge.opponent,
        situation=challenge.situation,
        advantages=challenge.advantages,
        against=challenge.against,
        bought=challenge.bought,
        target=challenge.target,
        overruled=challenge.shift != 0,
        target_with_one_more=challenge.target_with(1),
        suited=[],
        reckless=challenge.reckless,
        odds=None,
        reckless_odds=None,
        first_roll=challenge.first_roll,
        roll=None,
        choices=[],
        outcome=None,
    )


def _outcome(outcome: Outcome) -> OutcomeView:
    return OutcomeView(success=outcome.relied_on is not None, **outcome._asdict())


def _chance(chance: Fraction) -> ChanceView:
    return ChanceView(exactly=str(chance), percent=float(round(100 * chance, 1)))


@cache
def _odds(chances: Odds) -> OddsView:
    return OddsView(
        success=_chance(chances.success),
        free_success=_chance(chances.free_success),
        paid_success=_chance(chances.paid_success),
        failure=_chance(chances.failure),
    )
