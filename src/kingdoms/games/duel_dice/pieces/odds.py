"""Exact chances, found by putting every possible roll to the rules."""

from collections import Counter
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from kingdoms.games.duel_dice.options import RecklessForces
from kingdoms.games.duel_dice.pieces.dice import FACES, FAILURE, Outcome, Price, Roll, outcomes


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


def odds(
    target: int,
    reckless: bool = False,
    forces: RecklessForces = RecklessForces.ALWAYS,
    price: Price | None = Price.TOKEN,
) -> Odds:
    """The chances of one roll, before any re-roll."""
    falls = Counter(
        _best(outcomes(Roll(favored=favored, opposed=opposed), target, price, forces))
        for favored, *opposed in product(FACES, repeat=3 if reckless else 2)
    )
    return Odds(*(Fraction(falls[fall], falls.total()) for fall in Odds._fields))
