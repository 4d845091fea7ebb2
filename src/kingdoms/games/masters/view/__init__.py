"""What a player sees. Goods appear by their ids, and nothing in this game is secret.

The table builds every seat's view after every move, so the small parts are plain dataclasses.
"""
