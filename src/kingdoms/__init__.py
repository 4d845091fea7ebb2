"""A self-hosted table for tabletop games. Programs use it through its HTTP API."""

__all__: list[str] = []
