"""Kingdom Come, a game of rivals at a royal court: docs/rules/court.md.

`pieces/` is what lies on the table, `rules/` is what can be done with it, and `view/` is who may
see what.
"""

from functools import cache


@cache
def __getattr__(name: str) -> object:
    """`GAME` is made on first use, so that `kingdoms odds` can answer without it."""
    if name != "GAME":
        raise AttributeError(name)
    from kingdoms.games.court.game import CourtGame

    return CourtGame()
