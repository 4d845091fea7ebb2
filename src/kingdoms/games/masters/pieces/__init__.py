"""What a saved game is made of."""
