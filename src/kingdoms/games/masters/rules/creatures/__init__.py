"""Dwarfs, Elves, Dark Riders and wizards (M8)."""
