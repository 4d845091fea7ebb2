"""Imported once by the process that forks servers, so that none of them repeats this work."""

from importlib import import_module

from kingdoms.engine.registry import installed_games
from kingdoms.web.rendering import Renderer

for module in ("cli.worker", "storage.database", "storage.postgres", "storage.sql_store"):
    import_module(f"kingdoms.{module}")
Renderer(installed_games(), "")
