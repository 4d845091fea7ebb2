"""Actions, and the offers that they make."""

import builtins
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar, final

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import PydanticSerializationError, to_json

from kingdoms.engine.context import Context
from kingdoms.engine.finding import find
from kingdoms.engine.narrowing import Narrowing, Schema
from kingdoms.engine.quotes import restore
from kingdoms.engine.refusals import Malformed, Refusal
from kingdoms.engine.schemas import narrowed
from kingdoms.engine.seats import Seat
from kingdoms.engine.steps import Stack, Step
from kingdoms.engine.text import listed, slug

_CITATION = re.compile(r"\s*\(([A-Z]\d+\.\d+)[^)]*\)")


class Stepped(Protocol):
    def steps_of(self, seat: Seat) -> Stack[Any] | None: ...


S = TypeVar("S", bound=Stepped)


@dataclass(slots=True)
class Offer:
    """An action's answer to "may this seat do you now?"."""

    label: str
    fields: Mapping[str, Narrowing] = field(default_factory=dict)
    primary: bool = False
    """Whether it carries play forward."""
    occasion: str | None = None
    """The moment that it answers. By default the top step, if the action names its steps."""
    suggestions: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Words to pick for each text field. One that is sent as it is keeps its owner, or has none."""


@dataclass(slots=True)
class Offered:
    """An offer as pages, programs and bots receive it."""

    type: str
    label: str
    primary: bool
    occasion: str
    help: str
    rule: str | None
    model: "builtins.type[Action[Any]]"
    fields: Mapping[str, Narrowing]
    suggestions: Mapping[str, Sequence[str]]
    json: bytes = field(default=b"", init=False, compare=False, repr=False)
    """Kept here by whoever writes it, since many an offer lasts from move to move."""

    @property
    def schema(self) -> Schema:
        return narrowed(self.model, self.fields)

    def as_json(self) -> dict[str, Any]:
        return {
            "type": self.type,
            "label": self.label,
            "primary": self.primary,
            "occasion": self.occasion,
            "schema": self.schema,
            "help": self.help,
            "rule": self.rule,
        }


@dataclass(frozen=True, slots=True, eq=False)
class Summary:
    """What an action's offers all share, read once: a pydantic class's attributes are slow."""

    model: "type[Action[Any]]"
    slug: str
    help: str
    rule: str | None
    stepped: bool

    @staticmethod
    @cache
    def of(action: "type[Action[Any]]") -> "Summary":
        return Summary(action, action.slug, action.help, action.rule, bool(action.during))

    def offered(self, offer: Offer, step_occasion: str) -> Offered:
        label, fields, suggestions = offer.label, offer.fields, offer.suggestions
        occasion = offer.occasion or (step_occasion if self.stepped else "any")
        if not fields and not suggestions and type(label) is str:
            return _plain_offer(self, label, offer.primary, occasion)
        about = self.help, self.rule, self.model
        return Offered(self.slug, label, offer.primary, occasion, *about, fields, suggestions)


@lru_cache(maxsize=4096)
def _plain_offer(of: Summary, label: str, primary: bool, occasion: str) -> Offered:
    """The very same one each time, so that it is written once and compared at no cost."""
    return Offered(of.slug, label, primary, occasion, of.help, of.rule, of.model, {}, {})


class Action(BaseModel, Generic[S]):
    """One kind of move: its fields, when it is offered and what it does.

    It is sent under its class's name, `GiveOrder` as `give_order`. The first paragraph of its
    docstring is the help that players read, and the first rule cited there is its rule.
    """

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)

    slug: ClassVar[str]
    help: ClassVar[str] = ""
    rule: ClassVar[str | None] = None
    during: ClassVar[tuple[type[Step], ...]] = ()
    """The steps in which it can be offered, subclasses included. Empty for any."""
    secret: ClassVar[bool] = False
    """Whether its fields are hidden from all but its `confidants` until `Context.reveal`."""
    opens_secrets: ClassVar[bool] = False
    """Whether it shows others' secrets to whoever makes it. A table then asks them first.

    It is kept until they agree, so it should have no text fields.
    """

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "offered" in vars(cls):
            raise TypeError(f"{cls.__name__} overrides `offered`. Use `check_seat` or `offer`.")
        cls.slug = slug(cls.__name__)
        summary = " ".join((cls.__doc__ or "").split("\n\n")[0].split())
        citation = _CITATION.search(summary)
        cls.help = _CITATION.sub("", summary)
        cls.rule = citation[1] if citation else None

    @staticmethod
    def check_seat(game: S, seat: Seat, /) -> None:
        """Refuse a whole family of actions, such as a Game Master's. It is asked before `offer`,
        and only once for all that share it when offers are listed."""

    @classmethod
    def offer(cls, game: S, seat: Seat, /) -> Offer:
        """What this seat may do with this action now. Raises a `Refusal` if nothing."""
        raise NotImplementedError

    def check(self, game: S, seat: Seat, /) -> None:
        """Refuse what the offer's fields could not rule out. Changes nothing."""

    def apply(self, game: S, seat: Seat, table: Context, /) -> None:
        """Carry out a move that has passed every check."""
        raise NotImplementedError

    def confidants(self, game: S, seat: Seat, /) -> set[Seat]:
        """Who may know the fields of a `secret` action."""
        return {seat}

    @final
    @classmethod
    def offered(cls, game: S, seat: Seat) -> Offered:
        """What `check_seat`, `during` and `offer` allow. Nothing else decides what is listed."""
        try:
            cls.check_seat(game, seat)
            now = cls._step(game.steps_of(seat)).occasion if cls.during else "any"
            return Summary.of(cls).offered(cls.offer(game, seat), now)
        except Refusal as refusal:
            refusal.rule = refusal.rule or cls.rule
            raise

    @classmethod
    def is_offered(cls, game: S, seat: Seat) -> bool:
        stack = game.steps_of(seat)
        if cls.during and not (stack and isinstance(stack.top, cls.during)):
            return False
        try:
            cls.check_seat(game, seat)
            cls.offer(game, seat)
        except Refusal:
            return False
        return True

    @classmethod
    def from_move(cls, move: Mapping[str, Any]) -> Self:
        """Read the fields of `{type, ...fields}`. Raises `Malformed`."""
        fields = dict(move)
        fields.pop("type", None)
        try:
            # Strict validation accepts enums and tuples only from JSON.
            action = cls.model_validate_json(to_json(fields))
        except ValidationError as error:
            raise Malformed.explaining(error) from None
        except PydanticSerializationError:
            raise Malformed("The action holds something that is not valid text.") from None
        restore(action, find(fields))
        return action

    @classmethod
    def _step(cls, stack: Stack[Any] | None) -> Step:
        step: Step | None = stack.top if stack else None
        if step and isinstance(step, cls.during):
            return step
        moments = listed(dict.fromkeys(kind.title for kind in cls.during), "or")
        now = f"Not during {step.title}" if step else "Not now"
        raise Refusal(f"{now}. The time for that is {moments}.")

    def vet(self, game: S, seat: Seat) -> Offered:
        """The offer that this move takes up. Raises a `Refusal` unless it is legal now."""
        offered = self.offered(game, seat)
        for name, narrowing in offered.fields.items():
            try:
                narrowing.check(getattr(self, name), name in self.model_fields_set)
            except Refusal as refusal:
                raise Refusal(refusal.message, refusal.rule or self.rule, name) from None
        try:
            self.check(game, seat)
        except Refusal as refusal:
            refusal.rule = refusal.rule or self.rule
            raise
        return offered
