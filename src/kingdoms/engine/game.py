"""What a game must provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from kingdoms.engine.actions import Action
from kingdoms.engine.context import Context
from kingdoms.engine.journal import Event
from kingdoms.engine.lessons import Lesson
from kingdoms.engine.limits import Limit
from kingdoms.engine.lobby import Lobby, Start
from kingdoms.engine.narrowing import Schema
from kingdoms.engine.passages import Passage
from kingdoms.engine.playtests import Playtest
from kingdoms.engine.portraits import Portrait
from kingdoms.engine.quotes import keep_sources
from kingdoms.engine.repertoire import Repertoire
from kingdoms.engine.schemas import schema_of
from kingdoms.engine.seats import Player, Seat, SeatChange, State
from kingdoms.engine.steps import Step, descendants


class Options(BaseModel):
    """What a group chooses in the lobby. Every field has a default."""

    model_config = ConfigDict(extra="forbid")

    asked: ClassVar[tuple[str, ...] | None] = None
    """The fields that the lobby shows at once, or None for all. It folds the rest away."""


StateT = TypeVar("StateT", bound=State)
OptionsT = TypeVar("OptionsT", bound=Options)
Migration = Callable[[dict[str, Any]], None]


class Game(ABC, Generic[StateT, OptionsT]):
    """A few functions over a state. They touch no clock, disk, network or `random`.

    Those that take a `Context` change the state in place; the others only read it. A reader of
    None is a spectator.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    """A sentence or two for the front page."""
    credit: ClassVar[str]
    """Whose game it is, in Markdown."""
    caveat: ClassVar[str] = ""
    """What a group should know before it starts, shown in the lobby."""
    min_seats: ClassVar[int]
    max_seats: ClassVar[int]
    hidden_moves: ClassVar[bool] = False
    """Whether players move without the others knowing. Undo would betray that, so there is none."""
    waits_in_secret: ClassVar[bool] = False
    """Whether `waiting_on` tells a seat more than it tells a spectator."""
    migrations: ClassVar[Sequence[Migration]] = ()
    """Each brings a snapshot (see `saving`) up one format, in place. Only ever add to the end."""
    scenes: ClassVar[Sequence[type[Event]]] = ()
    """The events that the chronicle sets as subheadings within a chapter."""
    retold: ClassVar[Sequence[type[Event]]] = ()
    """The events whose `facts` are read by `retell`."""
    common_parts: ClassVar[Sequence[str]] = ()
    """The fields of the view that are the same for every reader. Without them, no `bystanders`."""
    longest: ClassVar[Mapping[str, int]] = {}
    """The most characters in any `field` or `parent.field` of the state, if not a text's."""

    state_type: type[StateT]
    options_type: type[OptionsT]
    actions: Sequence[type[Action[StateT]]]
    """In the order in which they are offered."""
    lobby_type: ClassVar[type[Lobby]] = Lobby
    lobby_actions: ClassVar[Sequence[type[Action[Any]]]] = ()
    """Those of `actions` that are offered before the start too, with the lobby as their state."""

    @cached_property
    def repertoire(self) -> Repertoire[StateT]:
        return Repertoire(self.actions)

    @cached_property
    def lobby_repertoire(self) -> Repertoire[Any]:
        return Repertoire([Start, *self.lobby_actions])

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = cls.lobby_type, getattr(cls, "state_type", None), *getattr(cls, "actions", ())
        for kind in (*own, *descendants(Step), *descendants(Event)):
            keep_sources(kind)

    @property
    def options_schema(self) -> Schema:
        model: type[BaseModel] = self.options_type
        return schema_of(model)

    @abstractmethod
    def setup(self, options: OptionsT, players: dict[Seat, Player], table: Context) -> StateT:
        """The first state."""

    @abstractmethod
    def view(self, game: StateT, reader: Seat | None) -> BaseModel:
        """What this reader may see, built field by field."""

    @abstractmethod
    def prompt(self, game: StateT, reader: Seat | None) -> str:
        """One line: what to do now, or whom we are waiting for."""

    @abstractmethod
    def waiting_on(self, game: StateT, reader: Seat | None) -> list[Seat]:
        """Whose move it is, as far as this reader may know."""

    @abstractmethod
    def finished(self, game: StateT) -> bool: ...

    def own_view(self, game: StateT, seat: Seat, public: Any) -> BaseModel:
        """`view`, given the spectator's. Adding to that is quicker than building it again."""
        return self.view(game, seat)

    def bystanders(self, before: StateT, now: StateT) -> Collection[Seat]:
        """Seats for whom a move has surely changed nothing but the `common_parts` and `waiting_on`,
        which they see as a spectator does. A large table then works out the rest only once."""
        return ()

    def name(self, game: StateT) -> str | None:
        """What everyone calls this table's story, once it has a name."""
        return None

    def narrator(self, game: StateT) -> Seat | None:
        """Who leads, in a game that is a conversation. Everyone is then told when its story moves
        on, since anyone may answer, and a deadline never marks this player away."""
        return None

    def settle(self, game: StateT, table: Context) -> None:
        """Carry play on until it needs someone. Called after set-up and after every change."""

    def check_seat_change(self, game: StateT, change: SeatChange) -> None:
        """Raise a `Refusal` if the rules forbid this joining or leaving now."""

    def seat_changed(self, game: StateT, change: SeatChange, table: Context) -> None:
        """React to a change that `game.players` already shows."""

    def may_rewind(self, game: StateT) -> bool:
        """Whether the group may go back further than one move."""
        return True

    def gone_back(self, earlier: StateT, abandoned: StateT) -> None:
        """Carry over what an undo or a rewind must not lose, such as answers given ahead."""

    def is_due(self, game: StateT, now: datetime) -> bool:
        """Whether a game on the wall clock has something for `advance` to settle."""
        return False

    def advance(self, game: StateT, table: Context) -> None:
        """Settle all that fell due before `table.now`."""

    def play_default(self, game: StateT, seat: Seat, table: Context) -> str | None:
        """Pass for an awaited player whose time is up, and say how: "passes", as in "The table
        passes for them". Decide by what a spectator sees. Never vote, defend or answer for them:
        change nothing and return None, and they are marked away."""
        return None

    def keeps_secrets(self, game: StateT) -> bool:
        """Whether the seed, or a list of the throws so far, would give something away."""
        return False

    def hides_from(self, game: StateT, seat: Seat) -> bool:
        """Whether the state holds anything that this seat may not see."""
        return self.keeps_secrets(game)

    def knows_secret(self, game: StateT, seat: Seat) -> bool:
        """Whether this seat's view holds a secret. It must rest only on what that seat knows."""
        return self.repertoire.has_secrets and self.view(game, seat) != self.view(game, None)

    def reseeded(self, game: StateT, table: Context) -> None:
        """An export has shown the state. Throw again for what lies face down, such as a deck."""

    def cast(self, game: StateT, reader: Seat | None) -> list[Portrait]:
        """Who is in the story, as far as this reader may know. If nobody, the players are named."""
        return []

    def retell(self, game: StateT, story: list[Passage]) -> Iterable[Passage]:
        """Turn one reader's journal into a story: leave out, move, fold or draw its passages.
        Take from the state only what everyone may know."""
        return story

    def cover(self, game: StateT) -> str:
        """The SVG file in `static/` for the chronicle's title page, until the group chooses one."""
        return "cover.svg"

    def playtest(self) -> Playtest:
        """Its bots and measures. Import them here, so that a table never pays for them."""
        return Playtest()

    def list_sizes(self, game: StateT) -> Iterator[tuple[Limit, int]]:
        """How much each list with a `Limit` holds, so that an import can be held to it."""
        return iter(())

    def lessons(self) -> Sequence[Lesson]:
        """Ways to learn it alone: docs/new-game.md. Import them here, like the `playtest`."""
        return ()

    def faults(self, game: StateT) -> Iterator[str]:
        """Invariants that this state breaks. The conformance suite asks after every move."""
        return iter(())
