"""The Celestial Realm (M15)."""
