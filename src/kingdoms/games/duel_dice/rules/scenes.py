"""Scenes, and the people in them (D5.3, D6.3, D6.4)."""

from typing import Any

from pydantic import Field

from kingdoms.engine import Context, Event, Narrowing, Offer, OneOf, Seat, SomeOf, Words, named
from kingdoms.engine.text import NAME_LIMIT
from kingdoms.evenings import handouts, pages, staging
from kingdoms.evenings.state import Staged
from kingdoms.games.duel_dice.pieces.binder import Scene
from kingdoms.games.duel_dice.pieces.steps import Evening
from kingdoms.games.duel_dice.pieces.traits import SITUATIONS, Situation
from kingdoms.games.duel_dice.rules.framing import enter
from kingdoms.games.duel_dice.state import Chronicle, Foe


class SceneSet(staging.SceneSet):
    situation: Situation

    def headline(self) -> str:
        if self.name or self.place or self.situation is Situation.OTHER:
            return super().headline()
        return f"The story turns to {self.situation.phrase}."


class Appeared(Event):
    who: str
    role: str

    def headline(self) -> str:
        return f"Enter {self.who}, {self.role}." if self.role else f"Enter {self.who}."


class Staging(staging.Staging):
    during = (Evening,)

    def meet(self, game: Staged, person: pages.Person, table: Context) -> str:
        assert isinstance(game, Chronicle)
        id, quote = f"person-{game.next_id()}", staging.quoting(game, person, table)
        name, role = named(id, quote(person.name, NAME_LIMIT)), quote(person.role, NAME_LIMIT)
        foe = game.foes[id] = Foe(
            name=name, role=role, about=quote(person.words), picture=person.picture
        )
        table.tell(Appeared(who=name, role=role, words=foe.about))
        return id

    def revise(self, game: Staged, id: str, person: pages.Person, **edited: Any) -> None:
        assert isinstance(game, Chronicle)
        for name, value in edited.items():
            field = "about" if name == "words" else name
            setattr(game.foes[id], field, named(id, value) if name == "name" else value)

    def scene_set(self, game: Staged, **facts: Any) -> SceneSet:
        assert isinstance(game, Chronicle)
        return SceneSet(situation=game.situation, **facts)


class OpenScene(Staging, staging.OpenScene):
    """Show everyone a prepared scene, and bring on the people who are in it (D6.3)."""

    def apply(self, game: Staged, seat: Seat, table: Context) -> None:
        assert isinstance(game, Chronicle)
        enter(game, game.binder[Scene, self.scene].situation)
        super().apply(game, seat, table)


class SetScene(Staging, staging.SetScene):
    """Say what kind of situation this is, which decides the Traits that can be refreshed. Anything
    more that you say lies on the table as a new scene (D5.3)."""

    situation: Situation = Field(title="What kind of situation?")
    words: Words = Field(default="", title="Where are we, and what is going on?")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        situation, who = OneOf(SITUATIONS, default=game.situation), SomeOf(game.people())
        fields: dict[str, Narrowing] = {"situation": situation, "who": who}
        return Offer("Set the scene", fields, primary=game.present == [seat])

    def apply(self, game: Staged, seat: Seat, table: Context) -> None:
        assert isinstance(game, Chronicle)
        enter(game, self.situation)
        if self.name or self.place or self.words or self.who or self.picture:
            super().apply(game, seat, table)
        else:
            table.tell(SceneSet(by=seat, situation=self.situation))


class BringIn(Staging, staging.BringIn):
    """Bring someone whom you prepared into the present scene. Their Advantages stay with you
    (D6.4)."""


ACTIONS = (
    SetScene,
    staging.Introduce,
    OpenScene,
    BringIn,
    staging.ChangeCompany,
    handouts.ShowHandout,
)
