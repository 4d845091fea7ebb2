"""Telling cheaply whether something has changed."""

from collections.abc import Iterable
from hashlib import blake2b

from pydantic_core import to_json

from kingdoms.engine import Offered


def fingerprint(value: object) -> str:
    return blake2b(to_json(value), digest_size=12).hexdigest()


def outline(offers: Iterable[Offered]) -> list[object]:
    """All that can differ between offers, without the work of writing their schemas."""
    return [(each.type, each.label, each.primary, each.occasion, each.fields) for each in offers]
