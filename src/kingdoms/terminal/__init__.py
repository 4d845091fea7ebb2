"""Playing in a terminal, from the same JSON views and offers that the HTTP API gives."""
