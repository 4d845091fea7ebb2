"""Scenes, the people in them, and evenings (C8.3 to C8.6)."""

from typing import Any

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, Refusal, Seat, SomeOf, Words
from kingdoms.engine.text import NAME_LIMIT
from kingdoms.evenings import chapters, handouts, pages, staging
from kingdoms.evenings.state import Staged
from kingdoms.games.court.pieces.binder import Person
from kingdoms.games.court.pieces.stock import STOCK_TYPES
from kingdoms.games.court.rules.move import GmMove
from kingdoms.games.court.rules.npcs import bring_on, wait_unseen
from kingdoms.games.court.state import Court


class Staging(staging.Staging):
    """A move that changes the scene, which only an evening has."""

    @staticmethod
    def check_seat(game: Any, seat: Seat) -> None:
        game.require_runner(seat)
        if game.between_evenings:
            raise Refusal("Begin the next evening first.", "C8.6")

    def meet(self, game: Staged, person: pages.Person, table: Context) -> str:
        assert isinstance(game, Court)
        assert isinstance(person, Person)
        quote = staging.quoting(game, person, table)
        one = wait_unseen(
            game, STOCK_TYPES[person.stock], quote(person.name, NAME_LIMIT), typed=True
        )
        one.role, one.house = quote(person.role, NAME_LIMIT) or one.role, person.house
        one.traits, one.wants, one.hides = map(quote, (person.words, person.wants, person.hides))
        one.picture = person.picture
        bring_on(game, one, table)
        return one.id

    def revise(self, game: Staged, id: str, person: pages.Person, **edited: Any) -> None:
        assert isinstance(game, Court)
        assert isinstance(person, Person)
        one = game.characters[id]
        for name, value in edited.items():
            setattr(one, "traits" if name == "words" else name, value)
        one.role = one.role or STOCK_TYPES[person.stock].role
        if "name" in edited:
            one.call(one.name)


class OpenScene(Staging, staging.OpenScene):
    """Show everyone a prepared scene, and bring on the people who are in it (C8.3)."""


class SetScene(Staging, staging.SetScene):
    """Lay a new scene on the table, for everyone to see (C8.3)."""

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        return Offer("Set a scene", {"who": SomeOf(game.people())})


class BringIn(Staging, staging.BringIn):
    """Bring someone whom you prepared into the present scene (C8.4)."""


class EveningEnded(Event):
    says = "Evening {number} ends."
    number: int


class EndEvening(GmMove):
    """Stop for now. Everything stays as it is, and what you write here opens the next evening
    (C8.6)."""

    words: Words = Field(default="", title="Where does the story stand?")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        if game.between_evenings:
            raise Refusal("The evening has ended already.")
        if game.fight:
            raise Refusal("A fight is going on. End it first.")
        return Offer("End the evening")

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        game.between_evenings = True
        chapters.end_evening(game, self.words)
        table.tell(EveningEnded(by=seat, number=game.evening, words=self.words))


class BeginEvening(GmMove):
    """Take up the story where you left it (C8.6)."""

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        if not game.between_evenings:
            raise Refusal("End this evening first.")
        return Offer(f"Begin evening {game.evening + 1}", primary=True)

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        game.between_evenings = False
        chapters.begin_evening(game, table)


ACTIONS = (
    BeginEvening,
    staging.Introduce,
    OpenScene,
    SetScene,
    BringIn,
    staging.ChangeCompany,
    handouts.ShowHandout,
    chapters.NameChronicle,
    EndEvening,
)
