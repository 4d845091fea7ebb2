"""The setting that a table plays with.

A table keeps the name of one of ours, or the text that it brought. What players take from either
is copied to their sheets, so rewording or dropping a setting changes only the ideas on offer.
"""

from dataclasses import dataclass
from functools import cache, lru_cache

from pydantic import BaseModel, Field

from kingdoms.engine.text import TEXT_LIMIT
from kingdoms.games.kingdom.settings.ideas import Ideas, ideas_in
from kingdoms.games.kingdom.settings.reading import Doubt, NotASetting, read_text
from kingdoms.games.kingdom.settings.setting import Setting, told
from kingdoms.games.kingdom.settings.shelf import general, shelf

BROUGHT = "brought"
MOST_QUESTIONS = 20


@dataclass(frozen=True, slots=True)
class Opened:
    """Shared between tables: do not change it."""

    setting: Setting
    ideas: Ideas
    doubts: list[Doubt]


@cache
def general_ideas() -> Ideas:
    return ideas_in(general())


@lru_cache(maxsize=256)
def opened(key: str, brought: str = "") -> Opened | None:
    """None if this version has no such setting."""
    doubts: list[Doubt] = []
    if key == BROUGHT:
        try:
            reading = read_text(brought)
        except NotASetting:
            return None
        setting, doubts = reading.setting, reading.doubts
    elif key in shelf():
        setting = shelf()[key]
    else:
        return None
    ideas = {kind: own or general_ideas()[kind] for kind, own in ideas_in(setting).items()}
    return Opened(setting, ideas, doubts)


class SettingInUse(BaseModel):
    key: str = ""
    """One of the shelf's, `BROUGHT`, or empty for none."""
    brought: str = ""
    answers: dict[int, str] = Field(default_factory=dict)
    """By the question's place, until the Kingdom is made."""
    faced: list[str] = Field(default_factory=list)
    """The setting's Crossroads that have been played."""

    @property
    def open(self) -> Opened | None:
        if not self.key:
            return None
        return opened(self.key, self.brought if self.key == BROUGHT else "")

    def concept(self, setting: Setting) -> str:
        """What the Kingdom is, with the answers so far."""
        answers = [self.answers.get(n, "") for n in range(len(setting.questions))]
        parts = (setting.concept or setting.title, told(setting.questions, answers))
        return " ".join(filter(None, parts))[:TEXT_LIMIT]

    def founded(self) -> None:
        """Let go of what only making the Kingdom needed."""
        self.answers = {}
        if self.key != BROUGHT:
            self.brought = ""

    def face(self, question: str) -> None:
        crossroads = self.open.ideas["crossroads"] if self.open else []
        if question not in self.faced and any(idea.text == question for idea in crossroads):
            self.faced.append(question)
