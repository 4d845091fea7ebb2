"""Offers as JSON. Most are the same from seat to seat and move to move, and are written once."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from operator import attrgetter

from pydantic_core import to_json

from kingdoms.engine import Offered

_BRIEFLY = "type", "label", "primary", "occasion"
_MOST_KEPT = 4096
_written: dict[object, bytes] = {}


def outline(offer: Offered) -> tuple[object, ...]:
    """All that can differ between offers, without the work of writing a schema."""
    kinds = tuple(map(type, offer.fields.values()))
    values = [(name, _values_of(type(each))(each)) for name, each in offer.fields.items()]
    return offer.model, offer.label, offer.primary, offer.occasion, kinds, to_json(values)


@cache
def _values_of(narrowing: type) -> Callable[[object], object]:
    """As a tuple, which is written several times faster than a dataclass is."""
    if not is_dataclass(narrowing):
        return lambda each: each
    return attrgetter("required", *(field.name for field in fields(narrowing)))


def whole_json(offers: list[Offered]) -> bytes:
    """Without the brackets, as is `brief_json`."""
    return b",".join([offer.json or _write(offer) for offer in offers])


def _write(offer: Offered) -> bytes:
    if (written := _written.get(key := outline(offer))) is None:
        if len(_written) >= _MOST_KEPT:
            _written.clear()
        written = _written[key] = to_json(offer.as_json(), ensure_ascii=True)
    offer.json = written
    return written


def brief_json(offers: list[Offered]) -> bytes:
    named = [{name: getattr(offer, name) for name in _BRIEFLY} for offer in offers]
    return to_json(named, ensure_ascii=True)[1:-1]
