"""Where play stands, as data: named steps on a stack that is saved with the game."""

from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import BaseModel, Field, field_serializer, field_validator

from kingdoms.engine.text import slug

_LINEAGES: dict[type, frozenset[type]] = {}
"""Each kind of step with all that it derives from. Pydantic makes `isinstance` slow."""


class Step(BaseModel):
    """A named moment of play. Each game derives one base step from this, and its steps from that.

    A step is saved under its class's name, so renaming one takes a migration.
    """

    slug: ClassVar[str]
    title: ClassVar[str]
    """How a sentence names it: "a scene", "the vote"."""

    number: int = 0

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        cls.slug = slug(cls.__name__)
        _LINEAGES[cls] = frozenset(cls.__mro__)

    def is_a(self, kind: "type[Step]") -> bool:
        """`isinstance`, but quicker."""
        return kind in _LINEAGES[type(self)]

    @property
    def occasion(self) -> str:
        return f"{self.slug}-{self.number}"


StepT = TypeVar("StepT", bound=Step)
Wanted = TypeVar("Wanted", bound=Step)


@cache
def family(base: type) -> dict[str, Any]:
    """A class and all that derive from it, by the names under which they are saved."""
    members = [base]
    for member in members:
        members += member.__subclasses__()
    return {slug(member.__name__): member for member in members}


class Stack(BaseModel, Generic[StepT]):
    """The step being played, on top of those that it interrupted and those still to come.

    Each stack numbers its own steps. Keep secret steps on a stack of their own, or the gap in
    the numbers will give them away.
    """

    steps: list[StepT] = Field(default_factory=list)
    pushed: int = 0

    @field_validator("steps", mode="before")
    @classmethod
    def _load(cls, saved: list[dict[str, Any]]) -> list[Step]:
        kinds = family(cls.__pydantic_generic_metadata__["args"][0])
        return [kinds[step["step"]].model_validate(step) for step in saved]

    @field_serializer("steps")
    def _save(self, steps: list[StepT]) -> list[dict[str, Any]]:
        return [{"step": step.slug, **step.model_dump(mode="json")} for step in steps]

    def __bool__(self) -> bool:
        return bool(self.steps)

    @property
    def top(self) -> StepT:
        return self.steps[-1]

    def push(self, *steps: StepT) -> None:
        """Play these next, in the order given, and then return to what is on top now."""
        for step in reversed(steps):
            self.pushed += 1
            step.number = self.pushed
            self.steps.append(step)

    def pop(self) -> StepT:
        return self.steps.pop()

    def clear(self) -> None:
        self.steps.clear()

    def find(self, kind: type[Wanted]) -> Wanted | None:
        """The step of this kind that is nearest the top, if there is one."""
        for step in reversed(self.steps):
            if kind in _LINEAGES[type(step)]:
                return step  # type: ignore[return-value]
        return None

    def get(self, kind: type[Wanted]) -> Wanted:
        """Like `find`, for a step that must be there."""
        for step in reversed(self.steps):
            if kind in _LINEAGES[type(step)]:
                return step  # type: ignore[return-value]
        raise LookupError(f"No {kind.__name__} is in play")
