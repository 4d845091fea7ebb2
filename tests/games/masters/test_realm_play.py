"""Random play among flourishing kingdoms, which a new hero's never comes to."""
