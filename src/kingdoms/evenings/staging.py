"""Bringing what was prepared onto the table: the opening, ready characters, scenes and people."""

from collections.abc import Callable, Iterable
from typing import Any

from pydantic import Field

from kingdoms.engine import (
    Context,
    Event,
    MaybeName,
    Offer,
    OneOf,
    Picture,
    Refusal,
    Seat,
    Words,
    named,
)
from kingdoms.engine.text import NAME_LIMIT
from kingdoms.evenings.binder import MOST_PAGES
from kingdoms.evenings.move import RunnersMove, a_page
from kingdoms.evenings.pages import Page, Person, ReadyCharacter, Scene
from kingdoms.evenings.preparing import quoted_field
from kingdoms.evenings.state import PresentScene, Staged


def quoting(game: Staged, page: Page, table: Context) -> Callable[..., str]:
    """Gives a page's texts for the table to keep. A name's length is its second argument."""
    return lambda text, *most: game.binder.quote(page, text, table, *most)


class Introduced(Event):
    says = "{title}"
    title: str


def _not_yet_offered(game: Staged) -> list[int]:
    return [page.id for page in game.binder.pages(ReadyCharacter) if page.id not in game.on_offer]


def introduce(game: Staged, table: Context) -> None:
    if (opening := game.binder.opening) and opening.id not in game.played:
        quote = quoting(game, opening, table)
        title, game.premise = quote(opening.name, NAME_LIMIT), quote(opening.words)
        game.title = game.title or named("chronicle", title)
        game.scene = PresentScene(number=game.scene.number)
        game.played.append(opening.id)
        table.reveal()
        table.tell(Introduced(title=title, words=game.premise))
    if characters := _not_yet_offered(game):
        game.on_offer += characters
        table.reveal()


class Introduce(RunnersMove):
    """Tell everyone the opening, and lay out the ready characters for players to take."""

    @classmethod
    def offer(cls, game: Staged, seat: Seat) -> Offer:
        if (opening := game.binder.opening) and opening.id not in game.played:
            return Offer("Tell the opening")
        if _not_yet_offered(game):
            return Offer("Lay out the characters")
        raise Refusal("The players have the opening, and every ready character.")

    def apply(self, game: Staged, seat: Seat, table: Context) -> None:
        introduce(game, table)


def to_be_taken(game: Staged) -> dict[int, ReadyCharacter]:
    """By the numbers that players know them by."""
    pages = {page.id: page for page in game.binder.pages(ReadyCharacter)}
    offered = enumerate(game.on_offer, 1)
    return {n: pages[id] for n, id in offered if id in pages and id not in game.played}


def a_ready_character(game: Staged) -> OneOf:
    if not (ready := to_be_taken(game)):
        raise Refusal("No ready character is waiting. Make one of your own.")
    names = {number: page.name for number, page in ready.items()}
    return OneOf(names, why="That character has been taken.")


class SceneSet(Event):
    name: str = ""
    place: str = ""
    picture: str = ""

    def headline(self) -> str:
        return " · ".join(filter(None, (self.name, self.place))) or "A new scene begins."


class Staging(RunnersMove):
    """A move that sets a scene or brings people on. Each game derives its own, to mix in."""

    def meet(self, game: Staged, person: Person, table: Context) -> str:
        """Put them on the table for the first time, and give the id that they have there."""
        raise NotImplementedError

    def revise(self, game: Staged, id: str, person: Person, **edited: Any) -> None:
        """Write the fields of their page that were edited over what is on the table."""
        raise NotImplementedError

    def scene_set(self, game: Staged, **facts: Any) -> SceneSet:
        return SceneSet(**facts)

    def _lay(self, game: Staged, seat: Seat, scene: PresentScene, table: Context) -> None:
        game.sweep()
        scene.number, game.scene = game.scene.number + 1, scene
        facts = {name: getattr(scene, name) for name in ("name", "place", "words", "picture")}
        table.tell(self.scene_set(game, by=seat, **facts))

    def _bring(self, game: Staged, person: Person, table: Context) -> None:
        edits = game.unshown_edits(person.id)
        if person.id not in game.met:
            game.met[person.id] = self.meet(game, person, table)
            table.reveal()
        elif edits and game.met[person.id] in game.people():
            edited = {name: quoted_field(game.binder, person, name, table) for name in edits}
            self.revise(game, game.met[person.id], person, **edited)
            table.reveal()
        if edits:
            game.shown_at = {id: at for id, at in game.shown_at.items() if id in game.met}
            game.shown_at[person.id] = game.binder.moment
        if (id := game.met[person.id]) in game.people() and id not in game.scene.who:
            game.scene.who.append(id)


def _require_room(game: Staged, people: Iterable[int]) -> None:
    if len({*game.met, *people}) > MOST_PAGES:
        raise Refusal(f"The players have met {MOST_PAGES} prepared people, which is the most.")


class SetScene(Staging):
    name: MaybeName = Field(default="", title="Title")
    place: MaybeName = Field(default="", title="Place")
    words: Words = Field(default="", title="What is going on?")
    who: list[str] = Field(default_factory=list, title="Who is there")
    picture: Picture = Field(default="", title="Picture")

    def apply(self, game: Staged, seat: Seat, table: Context) -> None:
        scene = PresentScene(
            name=self.name, place=self.place, words=self.words, picture=self.picture, who=self.who
        )
        self._lay(game, seat, scene, table)


class OpenScene(Staging):
    scene: int = Field(title="Scene")

    @classmethod
    def offer(cls, game: Staged, seat: Seat) -> Offer:
        return Offer("Open a scene", {"scene": a_page(game, Scene, "No scene is prepared.")})

    def check(self, game: Staged, seat: Seat) -> None:
        _require_room(game, game.binder[Scene, self.scene].who)

    def apply(self, game: Staged, seat: Seat, table: Context) -> None:
        page = game.binder[Scene, self.scene]
        quote = quoting(game, page, table)
        scene = PresentScene(
            page=page.id,
            name=quote(page.name, NAME_LIMIT),
            place=quote(page.place, NAME_LIMIT),
            words=quote(page.words),
            picture=page.picture,
        )
        self._lay(game, seat, scene, table)
        table.reveal()
        if page.id not in game.played:
            game.played.append(page.id)
        for person in filter(None, (game.binder.page(Person, id) for id in page.who)):
            self._bring(game, person, table)


class BringIn(Staging):
    person: int = Field(title="Who")

    @classmethod
    def offer(cls, game: Staged, seat: Seat) -> Offer:
        known, there = game.people(), game.scene.who
        people = {
            id: name
            for id, name in game.binder.titles(Person).items()
            if id not in game.met
            or (game.met[id] in known and (game.met[id] not in there or game.unshown_edits(id)))
        }
        if not people:
            raise Refusal("Nobody whom you prepared is waiting to come in.")
        return Offer("Bring someone in", {"person": OneOf(people)})

    def check(self, game: Staged, seat: Seat) -> None:
        _require_room(game, [self.person])

    def apply(self, game: Staged, seat: Seat, table: Context) -> None:
        self._bring(game, game.binder[Person, self.person], table)


class ChangeCompany(RunnersMove):
    """Have one of your people leave the present scene, or come back into it."""

    who: str = Field(title="Who")
    there: bool = Field(default=False, title="They are there")

    @classmethod
    def offer(cls, game: Staged, seat: Seat) -> Offer:
        if not (people := game.people()):
            raise Refusal("The players have met nobody yet.")
        return Offer("Change who is there", {"who": OneOf(people)})

    def apply(self, game: Staged, seat: Seat, table: Context) -> None:
        game.scene.who = [id for id in game.scene.who if id != self.who] + [self.who] * self.there
