"""What the page's templates draw with."""

from kingdoms.games.duel_dice.options import DuelDiceOptions
from kingdoms.games.duel_dice.pieces.challenges import MOST_ADVANTAGES, needs, target_for
from kingdoms.games.duel_dice.pieces.dice import Die
from kingdoms.games.duel_dice.pieces.sheets import TOKENS, Morality
from kingdoms.games.duel_dice.pieces.traits import Kind, Rank, Situation

_CORNERS = [(28, 28), (72, 72), (72, 28), (28, 72)]
PIPS = {
    1: [(50, 50)],
    2: _CORNERS[:2],
    3: [*_CORNERS[:2], (50, 50)],
    4: _CORNERS,
    5: [*_CORNERS, (50, 50)],
    6: [*_CORNERS, (28, 50), (72, 50)],
}
NEXT_MARK = {Rank.READY: Rank.SPENT, Rank.SPENT: Rank.EXHAUSTED, Rank.EXHAUSTED: Rank.READY}


def ranks_in_words(ranks: list[Rank]) -> str:
    """`2 ready, 1 Spent`."""
    return ", ".join(f"{ranks.count(rank)} {rank.label}" for rank in Rank if rank in ranks)


def suggestions(options: DuelDiceOptions) -> dict[int, str]:
    """What the table would suggest, by net Advantage, so that no script need know the rule."""
    nets = range(-MOST_ADVANTAGES, MOST_ADVANTAGES + 1)
    return {net: needs(target_for(options.even_target, net)) for net in nets}


TEMPLATE_VALUES = {
    "Die": Die,
    "Kind": Kind,
    "Morality": Morality,
    "Rank": Rank,
    "Situation": Situation,
    "MOST_ADVANTAGES": MOST_ADVANTAGES,
    "NEXT_MARK": NEXT_MARK,
    "PIPS": PIPS,
    "TOKENS": TOKENS,
    "needs": needs,
    "ranks_in_words": ranks_in_words,
    "suggestions": suggestions,
}
