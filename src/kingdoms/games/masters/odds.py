"""The exact chance of winning a plain battle: rounds alone, with no potion, skill or gem (M4.4)."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import comb

from kingdoms.games.masters.lore.foes import (
    BEASTS,
    CRITICAL_BONUS,
    WEAK_BLOW,
    Breed,
    Round,
    might_of,
)
from kingdoms.games.masters.lore.growth import STARTING_HEALTH
from kingdoms.odds import Chances, Parameter, Question


@lru_cache(maxsize=256)
def chance_of_winning(health: int, attack: int, foe_health: int, foe_attack: int) -> Fraction:
    """Counts the ways to lose: the last hit that the hero can take comes while the foe stands."""
    if foe_attack <= 0:
        return Fraction(1)
    blows = {Round.WEAK: WEAK_BLOW, Round.NORMAL: attack, Round.CRITICAL: attack + CRITICAL_BONUS}
    hits, struck, losing = -(-health // foe_attack), 0, 0
    # For each health that the foe may have left, how many runs of `struck` blows leave it that.
    standing = Counter({foe_health: 1})
    while standing:
        losing = losing * len(Round) + standing.total() * comb(hits - 1 + struck, struck)
        before, standing, struck = standing, Counter(), struck + 1
        for left, runs in before.items():
            for damage in blows.values():
                if left > damage:
                    standing[left - damage] += runs
    return 1 - Fraction(losing, len(Round) ** (hits + struck - 1))


def chances(health: int, attack: int, foe: str, level: int) -> Chances:
    might = might_of(Breed(foe), level)
    return {"win": chance_of_winning(health, attack, might.health, might.attack)}


ODDS = Question(
    about="Winning a plain battle, with no potions, skills or gems (M4.2 to M4.4).",
    parameters=[
        Parameter(
            "health",
            "The hero’s health.",
            [1, 5, *range(10, 100, 10), *range(100, 501, 50)],
            range(1, 10_000),
            landmarks=[20, STARTING_HEALTH, 200],
        ),
        Parameter(
            "attack",
            "The hero’s normal attack.",
            [*range(3, 20), *range(20, 101, 10)],
            range(1, 10_000),
            landmarks=[5, 10, 20, 50],
        ),
        Parameter(
            "level",
            "The hero’s level, with which foes grow.",
            range(0, 101, 4),
            range(501),
            landmarks=[0, 10, 25, 50, 100],
        ),
        Parameter("foe", "Which beast.", [breed.value for breed in BEASTS]),
    ],
    figures={"win": "The hero wins"},
    chances=chances,
    example="--health 30 --attack 6 --foe strong --level 4",
    options_type="kingdoms.games.masters.options:MastersOptions",
)
