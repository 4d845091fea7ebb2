"""What the Storyguide and the players do, one subject to a module."""
