"""A challenge as everyone sees it: the odds before the roll, and the terms after it."""

from fractions import Fraction
from functools import cache

from pydantic import BaseModel

from kingdoms.games.duel_dice.odds import odds
from kingdoms.games.duel_dice.pieces.challenges import Advantage
from kingdoms.games.duel_dice.pieces.dice import Die, Outcome, Price, RecklessForces, Roll
from kingdoms.games.duel_dice.pieces.sheets import Character
from kingdoms.games.duel_dice.pieces.steps import Framed, Rolled
from kingdoms.games.duel_dice.pieces.traits import Situation
from kingdoms.games.duel_dice.state import Chronicle


class ChanceView(BaseModel, frozen=True):
    exactly: str
    """A fraction in its lowest terms: `3/4`."""
    percent: float


class OddsView(BaseModel, frozen=True):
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
    target_as_set: int | None
    """The Storyguide's own target, before what the player has bought."""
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
    forced: bool
    """The dice allow, or allowed, only one outcome."""


def view_of_challenge(game: Chronicle, character: Character) -> ChallengeView:
    """For a character who is in a challenge, or has just decided one."""
    result, rolled = character.result, character.steps.find(Rolled)
    challenge = result.challenge if result else character.steps.top.challenge
    framed, price = character.steps.find(Framed) is not None, game.price_for(character)
    terms = challenge.target, game.options.reckless_forces, price
    choices = game.outcomes_for(character) if rolled else []
    return ChallengeView(
        id=challenge.id,
        step="decided" if result else character.steps.top.slug,
        stakes=challenge.stakes,
        opponent=challenge.opponent,
        situation=challenge.situation,
        advantages=challenge.advantages,
        against=challenge.against,
        bought=challenge.bought,
        target=challenge.target,
        overruled=challenge.shift != 0,
        target_as_set=challenge.target_with(-len(challenge.bought)) if challenge.shift else None,
        target_with_one_more=challenge.target_with(1),
        suited=[t.id for t in character.traits if framed and t.suited_to(challenge.situation)],
        reckless=challenge.reckless,
        odds=_odds(*terms, reckless=False) if framed else None,
        reckless_odds=_odds(*terms, reckless=True) if framed and price else None,
        first_roll=challenge.first_roll,
        roll=landed.roll if (landed := result or rolled) else None,
        choices=list(map(_outcome, choices)),
        outcome=_outcome(result.outcome) if result else None,
        forced=result.forced if result else len(choices) == 1,
    )


def _outcome(outcome: Outcome) -> OutcomeView:
    return OutcomeView(success=outcome.relied_on is not None, **outcome._asdict())


def _chance(chance: Fraction) -> ChanceView:
    return ChanceView(exactly=str(chance), percent=float(round(100 * chance, 1)))


@cache
def _odds(target: int, forces: RecklessForces, price: Price | None, reckless: bool) -> OddsView:
    chances = odds(target, reckless, forces, price)
    return OddsView(
        success=_chance(chances.success),
        free_success=_chance(chances.free_success),
        paid_success=_chance(chances.paid_success),
        failure=_chance(chances.failure),
    )
