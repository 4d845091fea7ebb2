"""Tabletop games with the rules kept for you. docs/python.md shows how to play them from Python."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kingdoms.library import (
        Entry,
        GameInfo,
        Offer,
        Refusal,
        Table,
        View,
        list_games,
        load,
        start,
    )

__all__ = ["Entry", "GameInfo", "Offer", "Refusal", "Table", "View", "list_games", "load", "start"]

# Hidden from type checkers, which would take any misspelt name for a good one.
if not TYPE_CHECKING:

    def __getattr__(name):
        """Import on first use, since every command pays for what this file imports."""
        if name not in __all__:
            raise AttributeError(f"module 'kingdoms' has no attribute {name!r}")
        from kingdoms import library

        return getattr(library, name)

    def __dir__():
        return __all__
