"""Narrowing an action's fields to what is legal now.

One object both writes a field's part of the offer's schema and checks the value sent back, so
the two cannot disagree.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from pydantic_core import to_jsonable_python

from kingdoms.engine.refusals import Refusal
from kingdoms.engine.text import listed

Schema = dict[str, Any]

_WORDING = ("title", "description", "x-hint")
_MOST_NAMED = 8


class Narrowing(Protocol):
    @property
    def required(self) -> bool:
        """Whether the field must be sent even though the action's class gives it a default."""

    def narrow(self, schema: Schema) -> Schema | None:
        """The field's schema as offered, or None to leave the field out."""

    def check(self, value: Any, sent: bool) -> None:
        """Raise a `Refusal` for a value outside what was offered."""


def _worded(narrowed: Schema, whole: Schema, default: Any) -> Schema:
    for key in _WORDING:
        if key in whole:
            narrowed[key] = whole[key]
    if default is not None:
        narrowed["default"] = default
    return narrowed


def _branches(choices: Mapping[Any, str]) -> list[Schema]:
    return [{"const": value, "title": label} for value, label in choices.items()]


def _not_a_choice(choices: Mapping[Any, str]) -> str:
    if not choices or len(choices) > _MOST_NAMED:
        return "That is not among the choices now."
    return f"That is not a choice now. You can pick {listed(choices.values(), 'or')}."


@dataclass(slots=True)
class OneOf:
    """One of `choices`, which maps each plain JSON value to its label. `why` explains a miss."""

    choices: Mapping[Any, str]
    default: Any = None
    why: str | None = None
    rule: str | None = None
    required: bool = True

    def narrow(self, schema: Schema) -> Schema:
        return _worded({"oneOf": _branches(self.choices)}, schema, self.default)

    def check(self, value: Any, sent: bool) -> None:
        if (sent or self.required) and value not in self.choices:
            raise Refusal(self.why or _not_a_choice(self.choices), self.rule)


@dataclass(slots=True)
class SomeOf:
    """Between `least` and `most` different `choices`."""

    choices: Mapping[Any, str]
    least: int = 0
    most: int | None = None
    default: Sequence[Any] | None = None
    why: str | None = None
    rule: str | None = None

    @property
    def required(self) -> bool:
        return self.least > 0

    def narrow(self, schema: Schema) -> Schema | None:
        if not self.choices:
            return None
        narrowed = {
            "type": "array",
            "items": {"oneOf": _branches(self.choices)},
            "uniqueItems": True,
            "minItems": self.least,
            "maxItems": len(self.choices) if self.most is None else self.most,
        }
        return _worded(narrowed, schema, None if self.default is None else list(self.default))

    def check(self, value: Sequence[Any] | None, sent: bool) -> None:
        picked = value or ()
        if any(choice not in self.choices for choice in picked):
            raise Refusal(self.why or _not_a_choice(self.choices), self.rule)
        if len(set(picked)) < len(picked):
            raise Refusal("Pick each only once.", self.rule)
        if len(picked) < self.least:
            raise Refusal(f"Pick at least {self.least}.", self.rule)
        if self.most is not None and len(picked) > self.most:
            raise Refusal(f"Pick at most {self.most}.", self.rule)


@dataclass(slots=True)
class Between:
    """A whole number from `least` to `most`."""

    least: int
    most: int
    default: int | None = None
    why: str | None = None
    rule: str | None = None
    required: bool = True

    def narrow(self, schema: Schema) -> Schema:
        narrowed = {"type": "integer", "minimum": self.least, "maximum": self.most}
        return _worded(narrowed, schema, self.default)

    def check(self, value: int | None, sent: bool) -> None:
        if not sent and not self.required:
            return
        if value is None or not self.least <= value <= self.most:
            raise Refusal(self.why or f"Pick a number from {self.least} to {self.most}.", self.rule)


@dataclass(slots=True)
class Filled:
    """Text that may be empty at other times, but not now."""

    why: str
    rule: str | None = None
    required = True

    def narrow(self, schema: Schema) -> Schema:
        return {key: part for key, part in schema.items() if key != "default"} | {"minLength": 1}

    def check(self, value: str, sent: bool) -> None:
        if not value.strip():
            raise Refusal(self.why, self.rule)


@dataclass(slots=True)
class Prefilled:
    """Any value, starting from one that works. For constraints that a schema cannot state."""

    default: Any
    required: bool = False

    def narrow(self, schema: Schema) -> Schema:
        is_plain = type(self.default) is str
        return {**schema, "default": self.default if is_plain else to_jsonable_python(self.default)}

    def check(self, value: Any, sent: bool) -> None:
        if self.required and not sent:
            raise Refusal("This is needed.")


@dataclass(slots=True)
class Omitted:
    """An optional field that has no place in this offer."""

    why: str = "This does not apply now."
    rule: str | None = None
    required = False

    def narrow(self, schema: Schema) -> None:
        return None

    def check(self, value: Any, sent: bool) -> None:
        if sent and value:
            raise Refusal(self.why, self.rule)
