"""Kingdom Come, a game of rivals at a royal court: docs/rules/court.md.

`pieces/` is what lies on the table, `rules/` is what can be done with it, and `views/` is who may
see what.
"""

from kingdoms.games.court.game import CourtGame

GAME = CourtGame()
