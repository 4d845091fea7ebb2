"""The Duel Dice of Kingdom Come: docs/rules/duel-dice.md.

`pieces/` is what lies on the table, and `rules/` is what players do with it.
"""

from kingdoms.games.duel_dice.game import DuelDiceGame

GAME = DuelDiceGame()
