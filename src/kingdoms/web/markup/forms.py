"""From an offer's schema to what a page draws: a form's controls, or a single tap."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape
from pydantic_core import to_json

from kingdoms.engine import Offered, SomeOf, listed
from kingdoms.engine.narrowing import Schema
from kingdoms.engine.schemas import enum_labels, in_words, without_null

_NOTHING = Markup()


@dataclass(slots=True)
class Control:
    """`shape` says how it is drawn, and how `forms.js` reads it back."""

    name: str
    key: str
    """The name with those of the controls around it, which is unique in its form."""
    shape: str
    schema: Schema
    required: bool
    value: Any
    choices: dict[Any, str] = field(default_factory=dict)
    parts: list["Control"] = field(default_factory=list)

    @property
    def title(self) -> str:
        return str(self.schema.get("title", in_words(self.name)))

    @property
    def is_changed(self) -> bool:
        return bool(self.value != self.schema.get("default"))

    @property
    def said(self) -> str:
        """Its value, for someone who may only read it."""
        if self.shape == "boolean":
            return "Yes" if self.value else "No"
        values = self.value if isinstance(self.value, list) else [self.value]
        given = [each for each in values if each is not None]
        return listed([self.choices[each] if self.choices else str(each) for each in given])


def controls(
    schema: Schema, given: Mapping[str, Any] | None = None, within: str = ""
) -> list[Control]:
    given, required = given or {}, schema.get("required", [])
    return [
        _control(within + name, part, name in required, given.get(name, part.get("default")))
        for name, part in schema["properties"].items()
    ]


def _control(key: str, schema: Schema, required: bool, value: Any) -> Control:
    schema = without_null(schema)
    control = Control(
        key.rpartition(".")[2], key, "json", schema, required, value, _choices(schema)
    )
    kind, items = schema.get("type"), schema.get("items", {})
    if control.choices:
        control.shape = "fixed" if len(control.choices) == 1 and required else "choice"
    elif kind == "array" and (choices := _choices(items)):
        control.shape, control.choices, control.value = "choices", choices, value or []
    elif kind == "array" and items and schema.get("minItems") == schema.get("maxItems", -1):
        values = [*(value or []), *[None] * schema["minItems"]][: schema["minItems"]]
        control.shape = "list"
        control.parts = [
            _control(f"{key}.{n}", items | {"title": str(n + 1)}, True, each)
            for n, each in enumerate(values)
        ]
    elif kind == "object" and "properties" in schema:
        control.shape, control.parts = "group", controls(schema, value, f"{key}.")
    elif "x-picture" in schema:
        control.shape = "picture"
    elif kind in {"string", "integer", "boolean"}:
        control.shape = kind
    return control


def _choices(schema: Schema) -> dict[Any, str]:
    if "enum" in schema:
        return enum_labels(schema)
    branches = schema.get("oneOf", [])
    return {each["const"]: each.get("title", "") for each in branches if "const" in each}


def choices(offer: Offered | None, name: str) -> Mapping[Any, str]:
    """The values that a field is narrowed to, with their labels. Empty if there is no offer."""
    narrowed: Mapping[Any, str] = getattr(offer.fields.get(name), "choices", {}) if offer else {}
    return narrowed


def does(offer: Offered, /, **fields: Any) -> Markup:
    """Attributes that make an element do a move, at once unless it needs more than `fields`."""
    for name, model_field in offer.model.model_fields.items():
        narrowing = offer.fields.get(name)
        if name in fields or not (model_field.is_required() or (narrowing and narrowing.required)):
            continue
        only = list(choices(offer, name))
        if len(only) != 1:
            return opens(offer.type, **fields)
        fields[name] = only if isinstance(narrowing, SomeOf) else only[0]
    return _attributes("does", offer.type, offer.occasion, to_json(fields))


def opens(action: str, /, **fields: Any) -> Markup:
    """Attributes that make an element open a move's form, or say why it is not offered."""
    return _attributes("opens", action, None, to_json(fields))


@lru_cache(maxsize=4096)
def _attributes(verb: str, action: str, occasion: str | None, fields: bytes) -> Markup:
    when = f' data-occasion="{escape(occasion)}"' if occasion else ""
    return Markup(f'data-{verb}="{escape(action)}"{when} data-fields="{escape(fields.decode())}"')


def button(
    offer: Offered | None, /, label: str | None = None, style: str | None = None, **fields: Any
) -> Markup:
    """One tap makes the move, or opens its form if `fields` leave something required unsaid."""
    return _button(offer, label, style, does(offer, **fields)) if offer else _NOTHING


def opener(
    offer: Offered | None, /, label: str | None = None, style: str | None = None, **fields: Any
) -> Markup:
    """Always opens the form: for optional fields that matter, or a chance to think again."""
    return _button(offer, label, style, opens(offer.type, **fields)) if offer else _NOTHING


def _button(offer: Offered, label: str | None, style: str | None, attributes: Markup) -> Markup:
    style = ("primary" if offer.primary else "") if style is None else style
    return _button_html(label or offer.label, style, attributes)


@lru_cache(maxsize=4096, typed=True)
def _button_html(label: str, style: str, attributes: Markup) -> Markup:
    start = f'<button type="button" class="button {escape(style)}" {attributes}>'
    return Markup(f"{start}{escape(label)}</button>\n")
