"""A bot with a plan."""
