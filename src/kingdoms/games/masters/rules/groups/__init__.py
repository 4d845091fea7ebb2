"""What heroes do together (M9)."""
