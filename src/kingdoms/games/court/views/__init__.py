"""What each reader may see, built field by field."""
