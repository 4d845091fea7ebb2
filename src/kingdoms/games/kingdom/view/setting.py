"""The part of the view that comes from a setting: only what this moment has a use for."""

from collections.abc import Iterator
from itertools import islice

from pydantic import BaseModel

from kingdoms.engine import Seat
from kingdoms.games.kingdom.rules.characters import Bonding
from kingdoms.games.kingdom.rules.crossroads import MakingCrossroad
from kingdoms.games.kingdom.rules.founding import Founding
from kingdoms.games.kingdom.rules.resolution.reflection import Reflection
from kingdoms.games.kingdom.settings.ideas import Ideas
from kingdoms.games.kingdom.settings.in_use import BROUGHT, MOST_QUESTIONS
from kingdoms.games.kingdom.settings.reading import Doubt
from kingdoms.games.kingdom.settings.setting import Genre, Setting
from kingdoms.games.kingdom.settings.shelf import shelf
from kingdoms.games.kingdom.state import Kingdom

_FOR_SUPPORTING = {"names": 5, "characters": 2}
_MOST_DOUBTS = 50


class CoverView(BaseModel):
    key: str
    title: str
    genre: Genre | None
    hook: str


class PreviewView(BaseModel):
    setting: Setting
    brought: bool
    warnings: list[Doubt]
    answers: list[str]
    """To each question that the table asks. Empty where there is none yet."""
    answered: str
    """The answers as the prose that follows the concept."""


def covers(game: Kingdom) -> list[CoverView]:
    """Our settings, while the group has none open and may still choose."""
    if game.turn or not game.steps.find(Founding) or game.setting.open:
        return []
    return [
        CoverView(key=key, title=each.title, genre=each.genre, hook=each.paragraphs[0])
        for key, each in shelf().items()
    ]


def preview(game: Kingdom) -> PreviewView | None:
    """The whole setting, until the Kingdom is made."""
    if game.turn or not game.steps.find(Founding) or not (opened := game.setting.open):
        return None
    asked = range(min(len(opened.setting.questions), MOST_QUESTIONS))
    return PreviewView(
        setting=opened.setting,
        brought=game.setting.key == BROUGHT,
        warnings=opened.doubts[:_MOST_DOUBTS],
        answers=[game.setting.answers.get(n, "") for n in asked],
        answered=game.setting.answered(opened.setting),
    )


def introduction(game: Kingdom) -> list[str]:
    """For those who are still reading it when the Kingdom is made. In play it is in the story."""
    opened = game.setting.open if game.sheet.name and not game.turn else None
    return opened.setting.paragraphs if opened else []


def ideas(game: Kingdom, reader: Seat | None) -> Ideas:
    """Those not yet used. Each seat's lists begin elsewhere, so that picks seldom clash."""
    if reader is None or not (opened := game.setting.open):
        return {}
    wanted: dict[str, int | None] = dict(_FOR_SUPPORTING)
    # Making a character always ends with its Bond.
    if not game.turn or game.steps.find(Bonding):
        wanted = dict.fromkeys(opened.ideas.keys() - {"crossroads"})
    step = game.steps.top
    if isinstance(step, Reflection):
        wanted |= {"wishes": None, "fears": None}
    if type(step) is MakingCrossroad and step.maker == reader:
        wanted["crossroads"] = None
    used, seats = set(_used(game)), list(game.players)
    offered = {}
    for kind in sorted(wanted):
        every = opened.ideas[kind]
        start = 0 if kind == "crossroads" else len(every) * seats.index(reader) // len(seats)
        unused = (idea for idea in every[start:] + every[:start] if idea.text not in used)
        offered[kind] = list(islice(unused, wanted[kind]))
    return offered


def _used(game: Kingdom) -> Iterator[str]:
    yield from (*game.sheet.threats, *game.sheet.locations, *game.setting.faced)
    for extra in game.sheet.supporting:
        yield from (extra.name, extra.about)
    for sheet in game.characters.values():
        yield from (sheet.name, sheet.about, sheet.issue)
        yield from (part.text for part in (sheet.wish_or_fear, sheet.bond) if part)
