"""Reading an evening from its file. docs/preparing.md gives the form.

What players see is marked: by `>`, a heading or a label. A line that could be either that or a note
is a `Fault`.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from kingdoms.engine import clipped, listed
from kingdoms.engine.invalid import reason_for
from kingdoms.evenings.pages import Names, Opening, Page

Kinds = tuple[type[Page], ...]
NOTES = "Notes"
BULLETS = ("- ", "* ", "• ")
LABELLED = re.compile(r"(?:#+ ?|[-*•] )?\**([^\W\d]+)\** ?:\** ?(.*)")
_LINE_END = re.compile(r"\r*\n|[\r\x85\u2028\u2029]")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\ufeff\u200b]")
_RULED = re.compile(r"[-=*_]{3,}")


class Fault(Exception):
    def __init__(self, line: int, why: str) -> None:
        super().__init__(f"Line {line}: {why}.")


@dataclass
class _Line:
    number: int
    label: str
    text: str


@dataclass
class _Section:
    number: int
    kind: type[Page]
    name: str
    words: str = ""
    lines: list[_Line] = field(default_factory=list)
    above: str = ""
    """What the line above was: `>`, a label, or nothing."""

    def add(self, number: int, line: str) -> None:
        labels = {label.casefold(): label for label in (*self.kind.labels, NOTES)}
        found = LABELLED.fullmatch(line)
        label = found and labels.get(found[1].casefold().removesuffix("s"))
        label = found and (label or labels.get(found[1].casefold().removesuffix("s") + "s"))
        if not line:
            self.above = ""
        elif line.startswith(">"):
            self.words += ("\n" if self.above == ">" else "\n\n") + line[1:].strip()
            self.above = ">"
        elif found and label:
            self._begin(number, label, found[2])
        elif found and self.above != NOTES and (found[1][0].isupper() or not self.above):
            known = listed((f"{label}:" for label in labels.values()), "or")
            raise Fault(number, f"“{found[1]}:” means nothing here. Begin the line with {known}")
        else:
            self._carry_on(number, line)

    def _begin(self, number: int, label: str, text: str) -> None:
        self.lines.append(_Line(number, label, text))
        self.above = label

    def _carry_on(self, number: int, line: str) -> None:
        if self.above == ">":
            why = (
                "Begin this line with > if the players hear it, or else leave a blank line above it"
            )
            raise Fault(number, why)
        if not self.above or (self.above == NOTES and line.startswith(BULLETS)):
            self._begin(number, NOTES, line)
        elif line.startswith(BULLETS):
            self._begin(number, self.above, line[2:])
        elif self.above == NOTES or self.kind.labels[self.above].wraps(self.lines[-1].text, line):
            self.lines[-1].text = f"{self.lines[-1].text} {line}".strip()
        else:
            why = f"Players see “{self.above}:”. Join this line to it, or else leave a blank line"
            raise Fault(number, f"{why} above it")

    def page(self, id: int, names: Names) -> Page:
        notes = "\n\n".join(line.text for line in self.lines if line.label == NOTES and line.text)
        fields: dict[str, Any] = {"name": self.name, "words": self.words.strip(), "notes": notes}
        places: dict[str, _Line] = {}
        for line in (line for line in self.lines if line.label != NOTES and line.text):
            label = self.kind.labels[line.label]
            if label.field in fields and not label.many:
                raise Fault(line.number, f"{clipped(self.name)} has a “{line.label}:” already")
            try:
                value = label.read(line.text, names)
            except ValidationError as error:
                raise Fault(line.number, reason_for(error.errors()[0])) from None
            except ValueError as error:
                raise Fault(line.number, str(error)) from None
            fields[label.field] = fields.get(label.field, []) + value if label.many else value
            places[label.field] = line
        try:
            return self.kind(id=id, **fields)
        except ValidationError as error:
            raise self._explained(error, places) from None

    def _explained(self, error: ValidationError, places: dict[str, _Line]) -> Fault:
        first = error.errors()[0]
        name, why = str(first["loc"][0]), reason_for(first)
        if first["type"] == "missing":
            [label] = (label for label, each in self.kind.labels.items() if each.field == name)
            why = f"{clipped(self.name)} needs a line that begins “{label}:”"
        return Fault(places[name].number if name in places else self.number, why)


def tidied(line: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _UNSEEN.sub("", line)).split())


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(_LINE_END.split(text), 1):
        tidy = tidied(line)
        yield number, "" if _RULED.fullmatch(tidy) else tidy


def _sections(text: str, kinds: Kinds) -> list[_Section]:
    headings = {heading.casefold(): kind for kind in kinds for heading in kind.headings}
    sections: list[_Section] = []
    marked = titled = False
    for number, line in _lines(text):
        found = LABELLED.fullmatch(line)
        if found and (kind := headings.get(found[1].casefold())):
            if not found[2]:
                raise Fault(number, f"Give it a name, as in “{kind.headings[0]}: Its name”")
            if marked and not line.startswith("#"):
                raise Fault(
                    number, f"Begin this line with ## for a new page, or else with {NOTES}:"
                )
            marked |= line.startswith("#") and kind is not Opening
            sections.append(_Section(number, kind, found[2]))
        elif line.startswith("#") and line.strip("# ") and not (sections or found):
            titled = True
            sections.append(_Section(number, Opening, line.lstrip("# ")))
        elif line.startswith("#"):
            known = listed((f"{kind.headings[0]}:" for kind in kinds), "or")
            raise Fault(number, f"A heading begins with {known}")
        elif sections:
            sections[-1].add(number, line)
        elif line:
            raise Fault(number, "An evening begins with a heading, such as “# Evening: The Hunt”")
    if not sections or (titled and len(sections) == 1 and not sections[0].words):
        raise Fault(1, "This is not an evening: it has no heading such as “## Scene: The feast”")
    return sections


def read(text: str, kinds: Kinds, number: Callable[[int, str, str], int]) -> Sequence[Page]:
    """Every page, or a `Fault`. `number` gives a page's id, from its place, kind and name."""
    sections = _sections(text, kinds)
    if again := [section for section in sections if section.kind is Opening][1:]:
        raise Fault(again[0].number, "A file holds one evening")
    listing = [(each.kind.named_kind(), each.name) for each in sections]
    ids = [number(place, *each) for place, each in enumerate(listing)]
    names = Names((id, *each) for id, each in zip(ids, listing, strict=True))
    return [section.page(id, names) for id, section in zip(ids, sections, strict=True)]
