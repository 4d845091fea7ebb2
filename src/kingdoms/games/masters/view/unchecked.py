"""A field of a view that is taken as it is, so that readers' views can share it."""

from typing import Annotated, Any, TypeVar

from pydantic import GetCoreSchemaHandler, GetPydanticSchema
from pydantic_core import CoreSchema, core_schema

T = TypeVar("T")


def _written_only(source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
    """`SkipValidation` does the same, but writes JSON by way of Python objects, which is slow."""
    written: Any = handler(source)
    return core_schema.any_schema(serialization=written)


Unchecked = Annotated[T, GetPydanticSchema(_written_only)]
