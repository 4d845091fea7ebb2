from kingdoms.engine.filling import choices_of, plain, varied

__all__ = ["choices_of", "plain", "varied"]
