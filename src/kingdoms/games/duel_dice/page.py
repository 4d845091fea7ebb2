"""What the page's templates draw with."""

from kingdoms.games.duel_dice.options import DuelDiceOptions
from kingdoms.games.duel_dice.pieces.challenges import MOST_ADVANTAGES, needs, target_for
from kingdoms.games.duel_dice.pieces.dice import Die
from kingdoms.games.duel_dice.pieces.sheets import TOKENS, Morality
from kingdoms.games.duel_dice.pieces.traits import Kind, Rank, Situation
from kingdoms.games.duel_dice.rules.corrections import MOST_POINTS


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
    "MOST_POINTS": MOST_POINTS,
    "TOKENS": TOKENS,
    "needs": needs,
    "suggestions": suggestions,
}
