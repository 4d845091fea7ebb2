"""How steps are played on a screen, live or by post (K0)."""
