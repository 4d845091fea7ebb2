"""Kingdom, by Ben Robbins: docs/rules/kingdom.md.

`pieces/` is what lies on the table, `procedure/` is how steps are played on a screen (K0), and
`rules/` follows the book's chapters.
"""

from kingdoms.games.kingdom.game import KingdomGame

GAME = KingdomGame()
