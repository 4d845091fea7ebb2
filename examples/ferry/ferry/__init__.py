"""Ferry, a small game for a Kingdoms table."""
