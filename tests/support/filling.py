"""Filling in an offer from its schema alone, as any client could."""

from itertools import count

_fresh = count(1)


def choices_of(schema):
    if "const" in schema:
        return [schema["const"]]
    return schema.get("enum")


def plain(schema):
    """The filling that the interface promises is always accepted."""
    if "default" in schema:
        return schema["default"]
    if choices := choices_of(schema):
        return choices[0]
    if branches := _branches(schema):
        return plain(branches[0])
    match schema.get("type"):
        case "object":
            return {name: plain(schema["properties"][name]) for name in schema.get("required", [])}
        case "array":
            items, least = schema.get("items", {}), schema.get("minItems", 0)
            if listed := _listed(items):
                return listed[:least]
            return [plain(items) for _ in range(least)]
        case kind:
            return _least(kind, schema)


def _least(kind, schema):
    if kind == "string":
        return f"text {next(_fresh)}"
    return {"integer": schema.get("minimum", 0), "boolean": False}.get(kind)


def _branches(schema):
    return schema.get("oneOf") or schema.get("anyOf") or []


def _listed(schema):
    return choices_of(schema) or [c for b in _branches(schema) for c in choices_of(b) or []]


def varied(schema, rng):
    """A random filling that fits the schema. The action's own check may still refuse it."""
    if choices := choices_of(schema):
        return rng.choice(choices)
    if branches := _branches(schema):
        return varied(rng.choice(branches), rng)
    match schema.get("type"):
        case "object" if "properties" in schema:
            return {
                name: varied(part, rng)
                for name, part in schema["properties"].items()
                if name in schema.get("required", []) or rng.random() < 0.4
            }
        case "array" if "items" in schema:
            return _varied_array(schema, rng)
        case "integer":
            least = schema.get("minimum", 0)
            return rng.randint(least, schema.get("maximum", least + 10))
        case "boolean":
            return rng.random() < 0.5
        case "string":
            return _least("string", schema)
    return plain(schema)


def _varied_array(schema, rng):
    least = schema.get("minItems", 0)
    size = rng.randint(least, min(schema.get("maxItems", least + 2), least + 2))
    if listed := _listed(schema["items"]):
        return rng.sample(listed, min(size, len(listed)))
    return [varied(schema["items"], rng) for _ in range(size)]
