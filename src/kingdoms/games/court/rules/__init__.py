"""The moves of the game, by subject."""
