"""The Python API: docs/python.md. Import these names from `kingdoms`."""

from kingdoms.engine import Refusal
from kingdoms.library.answers import Entry, GameInfo, Offer, View
from kingdoms.library.table import Table, list_games, load, start

__all__ = ["Entry", "GameInfo", "Offer", "Refusal", "Table", "View", "list_games", "load", "start"]
