"""Offers as JSON. Most schemas are the same from move to move, and are written once."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from operator import attrgetter

from pydantic_core import to_json

from kingdoms.engine import Between, Offered, OneOf, Prefilled, SomeOf

_MOST_KEPT = 4096
_details: dict[object, bytes] = {}


def whole_json(offers: list[Offered]) -> bytes:
    """Without the brackets, as is `brief_json`."""
    return b",".join([offer.json or _write(offer) for offer in offers])


def brief_json(offers: list[Offered]) -> bytes:
    return b",".join([_start(it.type, it.label, it.primary, it.occasion) + b"}" for it in offers])


@lru_cache(maxsize=_MOST_KEPT)
def _start(slug: str, label: str, primary: bool, occasion: str) -> bytes:
    named = {"type": slug, "label": label, "primary": primary, "occasion": occasion}
    return to_json(named, ensure_ascii=True)[:-1]


def _write(offer: Offered) -> bytes:
    if (details := _details.get(key := _outline(offer))) is None:
        if len(_details) >= _MOST_KEPT:
            _details.clear()
        rest = {"schema": offer.schema, "help": offer.help, "rule": offer.rule}
        details = _details[key] = b"," + to_json(rest, ensure_ascii=True)[1:]
    offer.json = _start(offer.type, offer.label, offer.primary, offer.occasion) + details
    return offer.json


def _outline(offer: Offered) -> tuple[object, ...]:
    """All that can differ between schemas, without the work of writing one."""
    outline: list[object] = [offer.model]
    for name, each in offer.fields.items():
        if type(each) is OneOf:
            outline += name, each.required, each.default, *each.choices.items()
        elif type(each) is Between:
            outline += name, each.required, each.default, each.least, each.most
        elif type(each) is SomeOf and each.default is None:
            outline += name, each.least, each.most, *each.choices.items()
        elif type(each) is Prefilled and type(each.default) is str:
            outline += name, each.required, each.default
        else:
            outline += name, to_json(_values_of(type(each))(each))
        outline.append(type(each))
    return tuple(outline)


@cache
def _values_of(narrowing: type) -> Callable[[object], object]:
    """As a tuple, which is written several times faster than a dataclass is."""
    if not is_dataclass(narrowing):
        return lambda each: each
    return attrgetter("required", *(field.name for field in fields(narrowing)))
