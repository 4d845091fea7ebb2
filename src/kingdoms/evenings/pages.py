"""The pages of a Game Master's binder, and the labelled lines that each has in a file.

A page and the action that prepares it share one class of fields.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, TypeVar

from pydantic import BaseModel, Field

from kingdoms.engine import MaybeLine, MaybeName, Name, Picture, Words, listed

T = TypeVar("T")
MOST_TESTS = 6
_TERMS = re.compile(r"(.*?) ?\(((?:[^()]|\([^()]*\))*)\)\.?")
_NUMBERED = re.compile(r"(.*) #+(\d{1,6})")
_SQUARED = str.maketrans("()’", "[]'")


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().translate(_SQUARED).split())


class Names:
    """A file refers to a page by its name, and a table by its number.

    The second of two namesakes is `Guard #2`.
    """

    def __init__(self, pages: Iterable[tuple[int, str, str]]) -> None:
        self.of = {id: (kind, name) for id, kind, name in pages}

    def called(self, kind: str, name: str) -> list[int]:
        wanted = folded(name)
        return [id for id, (k, n) in self.of.items() if k == kind and folded(n) == wanted]

    def find(self, kind: str, name: str) -> int | None:
        ids = self.called(kind, name)
        if not ids and (found := _NUMBERED.fullmatch(name)):
            return dict(enumerate(self.called(kind, found[1]), 1)).get(int(found[2]))
        return next(iter(ids), None)

    def id(self, kind: str, name: str) -> int:
        if (id := self.find(kind, name)) is None:
            raise ValueError(f"No {kind} in this file is called “{name}”")
        return id

    def name(self, id: int | None) -> str:
        """What `find` reads as this page, also between brackets."""
        if id not in self.of:
            return ""
        kind, name = self.of[id]
        if with_terms(f"({name})") != ("", name):
            name = name.translate(_SQUARED)
        if not (place := self.called(kind, name).index(id)):
            return name
        mark = "#"
        while self.called(kind, f"{name} {mark}{place + 1}"):
            mark += "#"
        return f"{name} {mark}{place + 1}"


def never(above: str, line: str) -> bool:
    return False


def mid_sentence(above: str, line: str) -> bool:
    in_brackets = above.count("(") > above.count(")")
    return in_brackets or not (line[0].isupper() or above.endswith((".", "!", "?", ")")))


@dataclass(frozen=True, slots=True)
class Label:
    """One kind of line, such as `Place: The chapel`. `read` raises a `ValueError` that says why."""

    field: str
    read: Callable[[str, Names], Any] = lambda text, names: text
    write: Callable[[Any, Names], str] = lambda value, names: str(value)
    many: bool = False
    """Whether the field is a list. Each line then reads as some of it, and each item is a line."""
    wraps: Callable[[str, str], bool] = lambda above, line: True
    """Whether a plain line carries it on. Free text that players see must not swallow a note."""


Labels = Mapping[str, Label]


def one_of(choices: Mapping[str, T], text: str, what: str) -> T:
    for name, value in choices.items():
        if folded(name) == folded(text.rstrip(".")):
            return value
    raise ValueError(f"“{text}” is not {what}. Write {listed(choices, 'or')}")


def parts(text: str) -> list[str]:
    return [part.strip() for part in re.split("[,;]", text.rstrip(".")) if part.strip()]


def with_terms(text: str) -> tuple[str, str]:
    """`Cross the yard (Stealth, Hard)` as what stands before the brackets, and what is in them."""
    found = _TERMS.fullmatch(text)
    return (found[1], found[2].strip()) if found else (text, "")


def add_terms(text: str, terms: str) -> str:
    """What `with_terms` takes apart. Empty brackets protect any that end the text itself."""
    return f"{text} ({terms})" if terms or with_terms(text)[0] != text else text


def _people(text: str, names: Names) -> list[int]:
    whole = names.find("person", text)
    return [names.id("person", name) for name in parts(text)] if whole is None else [whole]


class PageFields(BaseModel):
    name: Name = Field(title="Title")
    words: Words = Field(default="", title="Words to read aloud")
    notes: Words = Field(default="", title="Notes, for you alone")


class Page(PageFields):
    headings: ClassVar[tuple[str, ...]]
    """What its section may be called in a file."""
    labels: ClassVar[Labels] = {}

    id: int
    kind: str
    picture: str = ""

    @property
    def heading(self) -> str:
        return self.headings[0]

    @classmethod
    def named_kind(cls) -> str:
        return str(cls.model_fields["kind"].default)


class Opening(Page):
    """The evening's title, and the situation that the players are told."""

    headings = ("Evening",)
    kind: Literal["opening"] = "opening"


class SceneFields(PageFields):
    picture: Picture = Field(default="", title="Picture")
    place: MaybeName = Field(default="", title="Place")
    who: list[int] = Field(default_factory=list, title="Who is there")
    tests: list[Any] = Field(default_factory=list)
    """Each game says what a likely test is. All have `stakes`."""


class Scene(SceneFields, Page):
    headings = ("Scene",)
    labels: ClassVar[Labels] = {
        "Place": Label("place", wraps=never),
        "Who": Label("who", _people, lambda id, names: names.name(id), many=True),
    }
    kind: Literal["scene"] = "scene"


class PersonFields(PageFields):
    name: Name = Field(title="Name")
    words: Words = Field(default="", title="What everyone sees of them")
    picture: Picture = Field(default="", title="Portrait")
    role: MaybeName = Field(default="", title="What they are")
    wants: MaybeLine = Field(default="", title="What they want")
    hides: MaybeLine = Field(default="", title="Their secret")


class Person(PersonFields, Page):
    headings: ClassVar[tuple[str, ...]] = ("Person",)
    labels: ClassVar[Labels] = {
        "Role": Label("role", wraps=never),
        "Wants": Label("wants"),
        "Secret": Label("hides"),
    }
    copied: ClassVar[tuple[str, ...]] = ("name", "role", "words", "picture")
    """The fields that go onto the table with them."""
    kind: Literal["person"] = "person"


class HandoutFields(PageFields):
    words: Words = Field(default="", title="What it says")
    picture: Picture = Field(default="", title="Picture")


class Handout(HandoutFields, Page):
    headings = ("Handout",)
    kind: Literal["handout"] = "handout"


class CharacterFields(PageFields):
    name: Name = Field(title="Name")
    words: Words = Field(default="", title="What everyone knows of them")
    picture: Picture = Field(default="", title="Portrait")


class ReadyCharacter(CharacterFields, Page):
    headings = ("Character",)
    kind: Literal["character"] = "character"


class Idea(Page):
    """Something to reach for, which the table does nothing with by itself."""


class Ending(Idea):
    headings = ("Ending",)
    kind: Literal["ending"] = "ending"
