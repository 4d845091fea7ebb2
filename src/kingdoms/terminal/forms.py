"""Filling in any offer from its schema: objects, lists and alternatives, down to their fields."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from kingdoms.drawing import Json, Part
from kingdoms.engine.schemas import branches_of, in_words, without_null
from kingdoms.terminal.choices import Choice, meant
from kingdoms.terminal.fields import BACK, UNSET, Field, answer_to, ask_for
from kingdoms.terminal.screen import Screen

_MOST_EXTRAS_ASKED = 2
_ADD, _REMOVE = "Add one", "Remove one"


@dataclass
class Form:
    """Each method raises `WentBack` if the player gives up."""

    screen: Screen
    advice: Callable[[Json, str], Part] = lambda answers, name: None
    """What to show before a field is asked for, given the answers so far and its name."""
    ideas: Callable[[Json, str], Mapping[str, str]] = lambda answers, name: {}

    def fill(self, schema: Json) -> Json:
        """Asks for all that is required. More than a few extras are listed instead."""
        return self._object(schema, UNSET)

    def revise(self, schema: Json, answers: Json) -> Json:
        """Lists the answers, any of which can be changed."""
        fields = _fields_of(schema, answers)
        self._review(fields, list(fields))
        return _answers(fields)

    def _value(self, field: Field) -> Any:
        schema = field.schema
        if field.choices:
            return self._chosen(field)
        if branches_of(schema):
            return self._alternative(field)
        if _properties(schema) is not None:
            self.screen.show(field.title, style="bold")
            return self._object(schema, field.value)
        if schema.get("type") == "array" and "items" in schema:
            return self._list(field)
        return None if schema.get("type") == "null" else ask_for(self.screen, field)

    def _chosen(self, field: Field) -> Any:
        [first, *others], is_list = field.choices, field.schema.get("type") == "array"
        if others or not field.required or (is_list and field.schema.get("minItems") != 1):
            return ask_for(self.screen, field)
        self.screen.show(f"{field.title.rstrip('?')}: {first.label}")
        return [first.value] if is_list else first.value

    def _alternative(self, field: Field) -> Any:
        branches = branches_of(field.schema)
        kinds = [{"const": str(n), "title": _kind(each)} for n, each in enumerate(branches)]
        picked = self._chosen(Field(field.title, {"oneOf": kinds}, field.required))
        if picked is UNSET:
            return field.value
        branch = branches[int(picked)]
        return self._value(Field(_kind(branch), branch, True, branch.get("default", UNSET)))

    def _object(self, schema: Json, value: Any) -> Json:
        fields = _fields_of(schema, value)
        extras = [name for name, field in fields.items() if not field.required]
        if isinstance(value, dict):
            extras = list(fields)
        elif len(extras) <= _MOST_EXTRAS_ASKED:
            extras = []
        for name in fields:
            if name not in extras:
                self._ask(fields, name)
        self._review(fields, extras)
        return _answers(fields)

    def _ask(self, fields: dict[str, Field], name: str) -> None:
        if advice := self.advice(_answers(fields), name):
            self.screen.show(advice)
        fields[name].ideas = self.ideas(_answers(fields), name)
        fields[name].value = self._value(fields[name])

    def _review(self, fields: dict[str, Field], names: list[str]) -> None:
        while names and (picked := self._pick([_line(fields[name]) for name in names])) is not None:
            self._ask(fields, names[picked])

    def _list(self, field: Field) -> list[Any]:
        schema, given = field.schema, field.value if isinstance(field.value, list) else []
        blank = Field(field.title, without_null(schema["items"]), required=True)
        values, least, most = list(given), schema.get("minItems", 0), schema.get("maxItems")
        while len(values) < least:
            fresh = {
                idea: label for idea, label in (field.ideas or {}).items() if idea not in values
            }
            title = f"{field.title}, {len(values) + 1} of {least}"
            values.append(self._value(replace(blank, title=title, ideas=fresh)))
        while given or least != most:
            self.screen.show(field.title, style="bold")
            lines = [replace(blank, value=value).shown for value in values]
            extras = [_ADD] * (len(values) != most) + [_REMOVE] * (len(values) > least)
            if (picked := self._pick(lines + extras)) is None:
                break
            if picked < len(values):
                values[picked] = self._value(replace(blank, value=values[picked]))
            elif extras[picked - len(values)] == _ADD:
                values.append(self._value(blank))
            elif (gone := self._pick(lines, "Remove which?")) is not None:
                del values[gone]
        return values

    def _pick(self, labels: list[str], prompt: str = "Go on, or change one") -> int | None:
        """Which of them, or None to go on."""
        lines = [Choice("1", "Go on", None)]
        lines += [Choice(str(n + 2), label, n) for n, label in enumerate(labels)]
        self.screen.list_choices((line.key, line.label) for line in lines)
        while not (picked := meant(answer_to(self.screen, f"{prompt} [1] > ") or "1", lines)):
            self.screen.warn(f"Choose from 1 to {len(lines)}. Or type {BACK}.")
        index: int | None = picked.value
        return index


def pictures_kept(schema: Json) -> Json:
    """A terminal cannot change a picture, so it sends each as it was offered."""
    pictures = {name: part for name, part in schema["properties"].items() if "x-picture" in part}
    return {name: part["default"] for name, part in pictures.items() if part.get("default")}


def words_typed(schema: Json, answers: Json) -> str:
    typed = (
        field.value
        for field in _fields_of(schema, answers).values()
        if "maxLength" in field.schema and field.value not in (UNSET, field.schema.get("default"))
    )
    return "\n\n".join(filter(None, typed))


def _line(field: Field) -> str:
    return f"{field.title.rstrip('?')}: {field.shown or '–'}"


def _kind(branch: Json) -> str:
    """What to call one of several alternatives."""
    named = branch.get("properties", {})
    tags = (in_words(part["const"]) for part in named.values() if "const" in part)
    plain = branch.get("const", " and ".join(named) or branch.get("type", "other"))
    return str(branch.get("title") or next(tags, in_words(plain)))


def _properties(schema: Json) -> Json | None:
    """An object's fields, if it names them."""
    if names := schema.get("propertyNames", {}).get("enum"):
        each = schema.get("additionalProperties")
        return dict.fromkeys(names, each if isinstance(each, dict) else {})
    return schema.get("properties")


def _fields_of(schema: Json, value: Any) -> dict[str, Field]:
    given, required = value if isinstance(value, dict) else {}, schema.get("required", [])
    return {
        name: Field(
            part.get("title") or in_words(name),
            without_null(part),
            name in required,
            given.get(name, part.get("default", UNSET)),
        )
        for name, part in (_properties(schema) or {}).items()
        if "x-picture" not in part
    }


def _answers(fields: dict[str, Field]) -> Json:
    """Without the extras that were blank and stayed so."""
    return {
        name: field.value
        for name, field in fields.items()
        if field.value is not UNSET
        and (field.required or field.value or field.value != field.schema.get("default", UNSET))
    }
