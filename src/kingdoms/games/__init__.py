"""One folder for each game. They are found through the entry-point group `kingdoms.games`."""
