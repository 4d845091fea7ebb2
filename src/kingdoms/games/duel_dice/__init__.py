"""The Duel Dice of Kingdom Come: docs/rules/duel-dice.md.

`pieces/` is what lies on the table, and `rules/` is what players do with it.
"""

from functools import cache


@cache
def __getattr__(name: str) -> object:
    """`GAME` is made on first use, so that `kingdoms odds` can answer without it."""
    if name != "GAME":
        raise AttributeError(name)
    from kingdoms.games.duel_dice.game import DuelDiceGame

    return DuelDiceGame()
