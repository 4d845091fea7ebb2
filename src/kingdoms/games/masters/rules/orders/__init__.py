"""Orders, which play many turns by the ordinary rules (M0.7)."""
