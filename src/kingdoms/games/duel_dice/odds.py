"""Exact chances, found by putting every possible roll to the rules."""

from collections import Counter
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from kingdoms.games.duel_dice.pieces.dice import (
    EASIEST,
    FACES,
    FAILURE,
    FORCES,
    HARDEST,
    Outcome,
    Price,
    RecklessForces,
    Roll,
    outcomes,
)
from kingdoms.odds import Chances, Parameter, Question


class Odds(NamedTuple):
    """The three ways that a roll can fall. They add up to one."""

    free_success: Fraction
    paid_success: Fraction
    """Success can be had, but only from an Opposed die."""
    failure: Fraction

    @property
    def success(self) -> Fraction:
        return 1 - self.failure


def _best(choices: list[Outcome]) -> str:
    prices = {outcome.price for outcome in choices if outcome != FAILURE}
    return "free_success" if None in prices else "paid_success" if prices else "failure"


def odds(target: int, reckless: bool, forces: RecklessForces, price: Price | None) -> Odds:
    """The chances of one roll, before any re-roll."""
    falls = Counter(
        _best(outcomes(Roll(favored=favored, opposed=opposed), target, price, forces))
        for favored, *opposed in product(FACES, repeat=3 if reckless else 2)
    )
    return Odds(*(Fraction(falls[fall], falls.total()) for fall in Odds._fields))


def chances(target: int, reckless: bool, reckless_forces: RecklessForces = FORCES) -> Chances:
    falls = odds(target, reckless, reckless_forces, Price.TOKEN)
    return {"success": falls.success, "free_success": falls.free_success}


ODDS = Question(
    about="One roll, by a player who has a Complication token to give (D2.3, D3.2).",
    parameters=[Parameter("target", "What a die must show.", range(EASIEST, HARDEST + 1))],
    switches={"reckless": "Roll a second Opposed die."},
    figures={"success": "Success", "free_success": "With no Complication"},
    chances=chances,
    example="--target 5 --reckless",
    options_type="kingdoms.games.duel_dice.options:DuelDiceOptions",
    options=["reckless_forces"],
)
