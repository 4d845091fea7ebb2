"""War, treaties and rival kingdoms (M11.7 to M11.13, M13.6)."""
