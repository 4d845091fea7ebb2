"""The base of states and steps, which are saved with a game."""

from copy import copy
from typing import Any, ClassVar, Self, dataclass_transform

from pydantic import Field
from pydantic.dataclasses import dataclass
from pydantic_core import SchemaSerializer, SchemaValidator


@dataclass_transform(kw_only_default=True, field_specifiers=(Field,))
class Saved:
    """Each subclass is a pydantic dataclass. Its fields are declared and checked as a model's are,
    but a model's take several times as long to read, and rules do little else."""

    __pydantic_validator__: ClassVar[SchemaValidator]
    __pydantic_serializer__: ClassVar[SchemaSerializer]

    def __init_subclass__(cls) -> None:
        dataclass(cls, kw_only=True)

    @classmethod
    def loaded(cls, saved: dict[str, Any]) -> Self:
        checked: Self = cls.__pydantic_validator__.validate_python(saved)
        return checked

    def but(self, **fields: object) -> Self:
        """A shallow copy in which these fields differ. They are not checked."""
        other = copy(self)
        vars(other).update(fields)
        return other

    def dumped(self) -> dict[str, Any]:
        """As dicts and lists, which hold the very same strings."""
        fields: dict[str, Any] = self.__pydantic_serializer__.to_python(self)
        return fields
