"""Numbered choices, and what a typed answer means among them."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from kingdoms.drawing import Json
from kingdoms.engine import listed
from kingdoms.engine.schemas import branches_of, enum_labels, in_words


class Choice(NamedTuple):
    key: str
    """What to type for it."""
    label: str
    value: Any


def choices_in(schema: Json) -> list[Choice]:
    """The values that a schema lists. Empty if it allows any others."""
    pairs = _labelled(schema)
    if pairs and all(type(v) is int and re.match(rf"{v}\b", label) for v, label in pairs):
        # Numbering these from 1 would have a player type 2 to mean 3.
        return [Choice(str(value), label, value) for value, label in pairs]
    return [Choice(str(n), label, value) for n, (value, label) in enumerate(pairs, 1)]


def _labelled(schema: Json) -> list[tuple[Any, str]]:
    if "const" in schema:
        return [(schema["const"], schema.get("title") or in_words(schema["const"]))]
    if "enum" in schema:
        return list(enum_labels(schema).items())
    if schema.get("type") == "boolean":
        return [(True, "Yes"), (False, "No")]
    each = [_labelled(branch) for branch in branches_of(schema)]
    return [pair for pairs in each for pair in pairs] if all(each) else []


def meant(answer: str, choices: Sequence[Choice]) -> Choice | None:
    """By its number, its name, or words that only its label has."""
    typed = answer.strip().casefold()
    if not typed or typed.isdecimal():
        return next((choice for choice in choices if choice.key == typed), None)
    for found in (
        [choice for choice in choices if typed == str(choice.value).casefold()],
        [choice for choice in choices if typed == choice.label.casefold()],
        [choice for choice in choices if choice.label.casefold().startswith(typed)],
        [choice for choice in choices if len(typed) > 1 and typed in choice.label.casefold()],
    ):
        if len(found) == 1:
            return found[0]
    return None


def doubt(answer: str, choices: Sequence[Choice]) -> str | None:
    """A question, if the answer could be several of the choices."""
    typed = answer.strip().casefold()
    alike = [f"{c.key} ({c.label})" for c in choices if typed in c.label.casefold()][:8]
    if len(alike) < 2 or len(typed) < 2 or typed.isdecimal():
        return None
    return f"Do you mean {listed(alike, 'or')}?"
