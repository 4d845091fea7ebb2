"""Typed events, from which the story is told."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar

from pydantic import BaseModel

from kingdoms.engine.finding import find
from kingdoms.engine.headlines import quoting
from kingdoms.engine.quotes import Quote, detach
from kingdoms.engine.seats import Seat
from kingdoms.engine.sources import Sourced
from kingdoms.engine.text import slug


class Tone(StrEnum):
    CHAPTER = "chapter"
    """Opens a new part of the story."""
    MILESTONE = "milestone"
    """Belongs in a short history of the game."""
    STORY = "story"
    BOOKKEEPING = "bookkeeping"
    CHAT = "chat"


OUTSIDE_THE_STORY = frozenset({Tone.BOOKKEEPING, Tone.CHAT})


class Event(BaseModel):
    """Something that happened. Its whole audience may know every field."""

    slug: ClassVar[str]
    tone: ClassVar[Tone] = Tone.STORY
    says: ClassVar[str]
    """The table's sentence, as a format string over the fields. Or override `headline`."""

    by: Seat | None = None
    """Whose deed or words these are, where the audience may know."""
    words: str = ""
    """A player's own narration, shown under the headline."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        cls.slug = slug(cls.__name__)

    def headline(self) -> str:
        return self.says.format_map(self.__dict__)

    def as_json(self) -> dict[str, Any]:
        entry = self._entry(self.headline())
        return entry | {"text": text_of(entry)}

    def detached(self) -> tuple[dict[str, Any], list[Quote]]:
        """The entry without its `text`, and with quotes in place of what players typed."""
        found = find(self.model_dump())
        headline = quoting(type(self).headline, self, found)
        entry = self._entry(headline)
        found = [(path if path == ("words",) else ("facts", *path), text) for path, text in found]
        if isinstance(headline, Sourced):
            found.insert(0, (("headline",), headline))
        return entry, detach(entry, found)

    def _entry(self, headline: str) -> dict[str, Any]:
        return {
            "kind": self.slug,
            "tone": self.tone.value,
            "headline": headline,
            "words": self.words if self.words.strip() else "",
            "by": self.by,
            "facts": self.model_dump(mode="json", exclude={"by", "words"}),
        }


def text_of(entry: dict[str, Any]) -> str:
    return "\n".join(filter(None, (entry["headline"], entry["words"])))


Audience = frozenset[Seat] | None
"""None for everyone, spectators and later arrivals included."""


def reaches(audience: Collection[Seat] | None, reader: Seat | None) -> bool:
    return audience is None or reader in audience


@dataclass(frozen=True, slots=True)
class Told:
    event: Event
    audience: Audience

    def reaches(self, reader: Seat | None) -> bool:
        return reaches(self.audience, reader)
