"""Where play stands, as data: named steps on a stack that is saved with the game."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar, get_args

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema
from typing_extensions import TypedDict

from kingdoms.engine.saved import Saved
from kingdoms.engine.text import slug


class Step(Saved):
    """A named moment of play. Each game derives one base step from this, and its steps from that.

    A step is saved under its class's name, so renaming one takes a migration.
    """

    slug: ClassVar[str]
    title: ClassVar[str]
    """How a sentence names it: "a scene", "the vote"."""

    number: int = 0

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.slug = slug(cls.__name__)

    @property
    def occasion(self) -> str:
        return f"{self.slug}-{self.number}"


StepT = TypeVar("StepT", bound=Step)
Wanted = TypeVar("Wanted", bound=Step)


def descendants(base: type) -> list[type]:
    """A class and all that derive from it."""
    members = [base]
    for member in members:
        members += member.__subclasses__()
    return members


@cache
def family(base: type) -> dict[str, Any]:
    """The descendants of a class, by the names under which they are saved."""
    return {slug(member.__name__): member for member in descendants(base)}


class _Stored(TypedDict):
    steps: list[dict[str, Any]]
    pushed: int


class Stack(Generic[StepT]):
    """The step being played, on top of those that it interrupted and those still to come.

    Each stack numbers its own steps. Keep secret steps on a stack of their own, or the gap in
    the numbers will give them away.
    """

    __slots__ = ("pushed", "steps")

    def __init__(self, steps: Iterable[StepT] = (), pushed: int = 0) -> None:
        self.steps, self.pushed = list(steps), pushed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Stack) and (self.steps, self.pushed) == (other.steps, other.pushed)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        [base] = get_args(source) or [Step]

        def load(given: object, check: Callable[[object], _Stored]) -> Stack[Any]:
            if isinstance(given, Stack):
                return given
            saved, kinds = check(given), family(base)
            steps = [kinds[step["step"]].loaded(step) for step in saved["steps"]]
            return Stack(steps, saved["pushed"])

        saving = core_schema.plain_serializer_function_ser_schema(cls._stored)
        return core_schema.no_info_wrap_validator_function(
            load, handler.generate_schema(_Stored), serialization=saving
        )

    def _stored(self) -> _Stored:
        steps = [{"step": step.slug, **step.dumped()} for step in self.steps]
        return {"steps": steps, "pushed": self.pushed}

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
            if isinstance(step, kind):
                return step
        return None

    def get(self, kind: type[Wanted]) -> Wanted:
        """Like `find`, for a step that must be there."""
        if (step := self.find(kind)) is None:
            raise LookupError(f"No {kind.__name__} is in play")
        return step
