"""The part of a state that every game with a Game Master has."""

from typing import Any

from pydantic import BaseModel, Field

from kingdoms.engine import Seat, State
from kingdoms.evenings.binder import Binder
from kingdoms.evenings.pages import Scene


class PresentScene(BaseModel):
    number: int = 0
    page: int | None = None
    """The page that it was prepared on."""
    name: str = ""
    place: str = ""
    words: str = ""
    picture: str = ""
    who: list[str] = Field(default_factory=list)
    """The Game Master's people, by the ids that the game gave them when they were met."""


class Shown(BaseModel):
    """A handout as it was when it was shown."""

    page: int
    name: str
    words: str
    picture: str
    holders: list[Seat] | None
    """None for everyone."""
    moment: int = 0


class Staged(State):
    binder: Binder
    title: str = ""
    evening: int = 1
    premise: str = ""
    recap: str = ""
    """Where the story stood when the last evening ended."""
    closing: str = ""
    scene: PresentScene = Field(default_factory=PresentScene)
    played: list[int] = Field(default_factory=list)
    """The pages of the opening, scenes and ready characters that have been used."""
    on_offer: list[int] = Field(default_factory=list)
    """The pages of ready characters. Players know each by its place here, which tells nothing."""
    met: dict[int, str] = Field(default_factory=dict)
    """The id at the table of each prepared person who has come on."""
    shown_at: dict[int, int] = Field(default_factory=dict)
    """The moment at which each person who has been edited was last shown."""
    handouts: list[Shown] = Field(default_factory=list)
    """A private copy stays under a later one for everyone, which may be taken back."""

    def require_runner(self, seat: Seat) -> None:
        """Refuse all but the Game Master, by whatever title, and everyone once the game is over."""
        raise NotImplementedError

    def name(self, seat: Seat) -> str:
        """What the story calls this seat."""
        raise NotImplementedError

    def people(self) -> dict[str, str]:
        """The names of the Game Master's people whom everyone knows, by their ids."""
        raise NotImplementedError

    def sweep(self) -> None:
        """Clear away what was left on the table only to be looked at."""
        raise NotImplementedError

    def likely_tests(self) -> list[Any]:
        """Those of the present scene whose words an offer may suggest."""
        page = self.binder.page(Scene, self.scene.page) if self.scene.page else None
        return page.tests if page and not self.binder.is_cut_from_file(page) else []

    def unshown_edits(self, person: int) -> list[str]:
        since = self.shown_at.get(person, 0)
        return [name for name, at in self.binder.edits.get(person, {}).items() if at > since]

    def held(self) -> list[Shown]:
        """The handouts, less the private copies that one for everyone has replaced."""
        public = {each.page: each.moment for each in self.handouts if each.holders is None}
        return [each for each in self.handouts if each.moment >= public.get(each.page, 0)]

    def keep_preparation(self, abandoned: "Staged") -> None:
        """Going back must not lose what was done unseen, which no undo knows of."""
        self.binder = abandoned.binder
        public = [each for each in self.handouts if each.holders is None]
        private = [each for each in abandoned.handouts if each.holders is not None]
        self.handouts = sorted(public + private, key=lambda each: each.moment)
