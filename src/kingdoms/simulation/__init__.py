"""Bots play whole games, and what happens is counted: docs/simulate.md."""
