"""Giving what a player types in a move an id and an author."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import BaseModel

from kingdoms.engine.finding import Path, find
from kingdoms.engine.narrowing import Narrowing, Schema
from kingdoms.engine.quotes import restore
from kingdoms.engine.schemas import branches_of, schema_of
from kingdoms.engine.sources import Sourced, sourced


class TypedText(NamedTuple):
    text: str
    most: int
    """The length that its field allows, which a rewording must keep to."""
    picture: str | None = None
    """The id of the upload, if the text stands for a picture."""


def author_of(text_id: str) -> str:
    return text_id.partition(":")[0]


@dataclass(slots=True)
class Typing:
    """The texts of one move. Each author numbers their own, so an id betrays nobody's secret."""

    author: str = ""
    count: int = 0
    accepted: dict[str, TypedText] = field(default_factory=dict)
    put_forward: list[str] = field(default_factory=list)
    """Typed for this move, whether now or ahead of it, as against those that it only mentions."""

    def accept(self, text: str, most: int, picture: str | None = None) -> str:
        self.count += 1
        id = f"{self.author}:{self.count}"
        self.accepted[id] = TypedText(str(text), most, picture)
        self.put_forward.append(id)
        return sourced(text, {"text": id})

    def claim(
        self,
        action: BaseModel,
        narrowings: Mapping[str, Narrowing],
        suggestions: Mapping[str, Any],
    ) -> None:
        """Make each text in an action its sender's, unless it was offered to them as it is."""
        properties, claimed = schema_of(type(action))["properties"], []
        for name, value in action.model_dump(exclude_unset=True).items():
            schema, narrowing = properties.get(name, {}), narrowings.get(name)
            if not (typed := list(_texts_in(value, schema, (name,)))):
                continue
            on_offer = [
                getattr(narrowing, "default", None),
                list(getattr(narrowing, "choices", ())),
                list(suggestions.get(name, ())),
                schema.get("default"),
            ]
            for path, text, part in typed:
                picture = text.partition(" ")[0] if part.get("x-picture") else None
                offered = next((each for each in _strings_in(on_offer) if each == text), None)
                claimed.append(
                    (
                        path,
                        self.accept(text, part["maxLength"], picture)
                        if offered is None
                        else _lent(offered),
                    )
                )
        restore(action, claimed)

    def recall(self, action: BaseModel) -> None:
        sources = (text.source for _, text in find(action.model_dump()))
        self.put_forward += [s["text"] for s in sources if isinstance(s, dict) and "text" in s]


def _lent(offered: str) -> str:
    """In a list of one, which tells it from a text that was typed for this field."""
    if isinstance(offered, Sourced) and isinstance(offered.source, dict):
        return sourced(offered, [offered.source])
    return offered


def _texts_in(value: Any, schema: Schema, path: Path) -> Iterator[tuple[Path, str, Schema]]:
    """A field takes text if it bounds its length and prescribes no form."""
    for branch in branches_of(schema):
        if found := list(_texts_in(value, branch, path)):
            yield from found
            return
    if isinstance(value, str):
        if "maxLength" in schema and "pattern" not in schema and value.strip():
            yield path, value, schema
    elif isinstance(value, list | tuple):
        fixed = schema.get("prefixItems", ())
        for n, item in enumerate(value):
            part = fixed[n] if n < len(fixed) else schema.get("items", {})
            yield from _texts_in(item, part, (*path, n))
    elif isinstance(value, dict):
        for name, item in value.items():
            part = schema.get("properties", {}).get(name, schema.get("additionalProperties"))
            yield from _texts_in(item, part if isinstance(part, dict) else {}, (*path, name))


def _strings_in(value: Any) -> Iterator[str]:
    if isinstance(value, BaseModel):
        value = value.model_dump()
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings_in(item)
