"""Kingdom of Masters': docs/rules/masters.md.

`lore/` holds the book's numbers as typed tables, `pieces/` is what is saved, `rules/` follows the
book's subjects, `view/` is what a player sees, and `playtest/` plays it from the view.
"""

from functools import cache


@cache
def __getattr__(name: str) -> object:
    """`GAME` is made on first use, so that the odds can read the tables without it."""
    if name != "GAME":
        raise AttributeError(name)
    from kingdoms.games.masters.game import MastersGame

    return MastersGame()
