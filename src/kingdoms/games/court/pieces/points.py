"""A field that spreads points over named things."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kingdoms.engine import Refusal
from kingdoms.engine.narrowing import Schema


@dataclass(slots=True)
class Points:
    """From 0 to `most` for each of `labels`. With a `total`, they must add up to it."""

    labels: Mapping[Any, str]
    most: int
    total: int | None = None
    default: Mapping[Any, int] | None = None
    rule: str | None = None

    @property
    def required(self) -> bool:
        return self.total is not None

    def narrow(self, schema: Schema) -> Schema:
        each = {"type": "integer", "minimum": 0, "maximum": self.most}
        narrowed = {
            "title": schema["title"],
            "type": "object",
            "properties": {key: each | {"title": label} for key, label in self.labels.items()},
            "additionalProperties": False,
        }
        if self.total is not None:
            narrowed["description"] = f"They add up to {self.total}."
        return narrowed if self.default is None else narrowed | {"default": dict(self.default)}

    def check(self, value: Mapping[Any, int], sent: bool) -> None:
        for key, points in value.items():
            if not 0 <= points <= self.most:
                raise Refusal(f"{self.labels[key]} can be from 0 to {self.most}.", self.rule)
        if self.total is not None and (spent := sum(value.values())) != self.total:
            raise Refusal(f"These add up to {spent}. Spread exactly {self.total}.", self.rule)
