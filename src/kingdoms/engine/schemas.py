"""Self-contained JSON Schemas for what players fill in, and reading them to draw a form."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import BaseModel

from kingdoms.engine.narrowing import Narrowing, Schema


def _inlined(part: Any, definitions: Schema) -> Any:
    if isinstance(part, list):
        return [_inlined(item, definitions) for item in part]
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        definition = definitions[part["$ref"].rpartition("/")[2]]
        # A class's name and docstring are for programmers; the field has its own wording.
        shape = {k: v for k, v in definition.items() if k not in {"title", "description"}}
        part = shape | {k: v for k, v in part.items() if k != "$ref"}
    return {key: _inlined(item, definitions) for key, item in part.items()}


@cache
def schema_of(model: type[BaseModel]) -> Schema:
    """The schema of a model's fields, with no references. Shared: do not change it."""
    schema = model.model_json_schema()
    properties = _inlined(schema["properties"], schema.get("$defs", {}))
    # Pydantic leaves out a field's title when it is also its type's.
    for name, field in model.model_fields.items():
        if field.title and name in properties:
            properties[name].setdefault("title", field.title)
    return _object(properties, schema.get("required", []))


def _object(properties: dict[str, Schema], required: list[str]) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def narrowed(model: type[BaseModel], fields: Mapping[str, Narrowing]) -> Schema:
    schema = schema_of(model)
    if not fields:
        return schema
    properties, always, required = {}, schema["required"], []
    for name, whole in schema["properties"].items():
        if name not in fields:
            properties[name] = whole
            if name in always:
                required.append(name)
        elif (part := fields[name].narrow(whole)) is not None:
            properties[name] = part
            if name in always or fields[name].required:
                required.append(name)
    return _object(properties, required)


def branches_of(schema: Schema) -> list[Schema]:
    return schema.get("oneOf") or schema.get("anyOf") or []


def without_null(schema: Schema) -> Schema:
    """An optional field is asked for as its own type, and simply left out when empty."""
    branches = [branch for branch in schema.get("anyOf", []) if branch.get("type") != "null"]
    if len(branches) != 1:
        return schema
    return {**branches[0], **{key: part for key, part in schema.items() if key != "anyOf"}}


def enum_labels(schema: Schema) -> dict[Any, str]:
    """What players read for each value of an `enum`. The keys of `x-labels` are always text."""
    labels = schema.get("x-labels", {})
    return {value: labels.get(str(value)) or in_words(value) for value in schema["enum"]}


def in_words(name: object) -> str:
    """For a field or a value that has no title."""
    return str(name).replace("_", " ").capitalize()
