"""Kingdom, by Ben Robbins: docs/rules/kingdom.md.

`pieces/` is what lies on the table, `procedure/` is how steps are played on a screen (K0), and
`rules/` follows the book's chapters. `settings/` reads settings, and holds our own.
"""

from functools import cache


@cache
def __getattr__(name: str) -> object:
    """`GAME` is made on first use, so that `kingdoms --help` can list our command without it."""
    if name != "GAME":
        raise AttributeError(name)
    from kingdoms.games.kingdom.game import KingdomGame

    return KingdomGame()
