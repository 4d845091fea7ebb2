"""What a reader sees of the scene and the handouts, and what the Game Master sees of the binder."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, SerializeAsAny

from kingdoms.engine import Seat
from kingdoms.evenings.binder import Binder
from kingdoms.evenings.pages import Opening, Page
from kingdoms.evenings.state import Staged


@dataclass(slots=True)
class FaceView:
    """One of the Game Master's people, as everyone sees them."""

    id: str
    name: str
    role: str
    about: str
    picture: str


@dataclass(slots=True)
class SceneView:
    number: int
    name: str
    place: str
    words: str
    picture: str
    who: list[FaceView]


@dataclass(slots=True)
class HandoutView:
    name: str
    words: str
    picture: str
    private: bool


@dataclass(slots=True)
class ReadyView:
    """A ready character, as a player who might take them sees them."""

    number: int
    name: str
    calling: str
    about: str
    picture: str
    strengths: str
    style: str
    """A class for the page: a house, or a morality."""


@dataclass(slots=True)
class BinderView:
    pages: list[SerializeAsAny[Page]]
    fault: str
    """Why a file that was reworded or withdrawn can no longer be read."""
    playing: int | None = None
    """The page of the present scene."""
    played: list[int] = field(default_factory=list)
    met: dict[int, str] = field(default_factory=dict)
    holders: dict[int, list[str]] = field(default_factory=dict)
    """The names of those who have been shown each handout."""

    def of(self, *kinds: str) -> list[Page]:
        return [page for page in self.pages if page.kind in kinds]

    def page(self, id: int | None) -> Page | None:
        return next((page for page in self.pages if page.id == id), None)


class StagedView(BaseModel):
    title: str
    evening: int
    premise: str
    recap: str
    closing: str
    scene: SceneView
    handouts: list[HandoutView]
    ready_characters: list[ReadyView]
    """Only for a player who needs one."""
    binder: BinderView | None


def binder_view(binder: Binder) -> BinderView:
    pages = binder.pages(Page)
    if len(openings := binder.pages(Opening)) > 1:
        pages = [page for page in pages if page is binder.opening or page not in openings]
    return BinderView(list(pages), binder.fault)


def runners_binder(game: Staged) -> BinderView:
    view = binder_view(game.binder)
    view.playing, view.played, view.met = game.scene.page, game.played, game.met
    for shown in game.held():
        names = ["Everyone"] if shown.holders is None else map(game.name, shown.holders)
        view.holders.setdefault(shown.page, []).extend(names)
    return view


def handouts_of(game: Staged, reader: Seat | None, *, all_open: bool = False) -> list[HandoutView]:
    if not game.handouts:
        return []
    own = {each.page: each for each in game.handouts if not each.holders or reader in each.holders}
    return [
        HandoutView(each.name, each.words, each.picture, private=each.holders is not None)
        for each in (game.held() if all_open else game.handouts)
        if all_open or own.get(each.page) is each
    ]


def scene_view(game: Staged, face: Callable[[str], FaceView]) -> SceneView:
    scene = game.scene
    return SceneView(
        scene.number, scene.name, scene.place, scene.words, scene.picture, [*map(face, scene.who)]
    )


def story_so_far(game: Staged) -> dict[str, Any]:
    """The fields of a `StagedView` that are plain, and the same for all."""
    return {
        "title": game.title,
        "evening": game.evening,
        "premise": game.premise,
        "recap": game.recap,
        "closing": game.closing,
    }
