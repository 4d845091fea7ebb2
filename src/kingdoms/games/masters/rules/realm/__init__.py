"""A kingdom: its land, people, army, learning and industry (M10 to M13)."""
