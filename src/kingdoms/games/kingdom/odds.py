"""The chance of a bad surprise, found by putting every show of fingers to the rule (K8.12)."""

from collections import Counter
from fractions import Fraction
from itertools import product

from kingdoms.games.kingdom.pieces.fingers import MOST_FINGERS, harm_of
from kingdoms.odds import Chances, Parameter, Question

_BY_HARM = {"none": "No surprise", "minor": "Minor", "major": "Major"}


def chances(players: int) -> Chances:
    harms = Counter(map(harm_of, product(range(1, MOST_FINGERS + 1), repeat=players)))
    return {key: Fraction(harms[harm], harms.total()) for harm, key in enumerate(_BY_HARM)}


ODDS = Question(
    about="A bad surprise, when nobody has Perspective (K8.12).",
    parameters=[Parameter("players", "How many show fingers.", range(2, 6))],
    figures=_BY_HARM,
    chances=chances,
    example="--players 4",
    options_type="kingdoms.games.kingdom.options:KingdomOptions",
)
