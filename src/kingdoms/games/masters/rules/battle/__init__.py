"""Battles against foes (M4), and the rounds that duels share with them."""
