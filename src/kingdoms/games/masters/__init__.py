"""Kingdom of Masters': docs/rules/masters.md.

`lore/` holds the book's numbers as typed tables, `pieces/` is what is saved, `rules/` follows the
book's subjects, and `view/` is what a player sees.
"""

from kingdoms.games.masters.game import MastersGame

GAME = MastersGame()
