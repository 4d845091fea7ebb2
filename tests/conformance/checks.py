from kingdoms.conformance.random_play import RandomPlay

__all__ = ["RandomPlay"]
