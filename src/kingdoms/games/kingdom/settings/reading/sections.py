"""Finding the headings, and so which lines belong to which section."""

import re
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from kingdoms.games.kingdom.settings.reading.doubts import Doubt
from kingdoms.games.kingdom.settings.reading.lines import SOFT_HYPHEN, Line
from kingdoms.games.kingdom.settings.setting import Section

HEADINGS = {
    Section.INTRODUCTION: ["INTRODUCTION"],
    Section.QUESTIONS: ["CUSTOMIZE", "CUSTOMISE", "QUESTIONS"],
    Section.THREATS: ["THREATS"],
    Section.LOCATIONS: ["LOCATIONS"],
    Section.CHARACTERS: ["CHARACTER SEEDS", "CHARACTER CONCEPTS", "CHARACTERS"],
    Section.NAMES: ["NAMES"],
    Section.WISHES: ["WISHES"],
    Section.FEARS: ["FEARS"],
    Section.ISSUES: ["ISSUES"],
    Section.BONDS: ["BONDS"],
    Section.CROSSROADS: ["CROSSROADS"],
    Section.NOTES: ["NOTES"],
}
_SPELLINGS = {
    name.replace(" ", "").lower(): section for section, names in HEADINGS.items() for name in names
}
_MISREAD = str.maketrans("0158", "oisb")
_HEADING = re.compile(r"(?P<name>[^(:]{4,40})(?P<remark>\([^()]*\)?)? ?(?::(?P<rest>.*))?")
_INSTRUCTION = re.compile(r"[-–—: ]{0,3}\(?(?:pick|choose) one(?: answer)? for each\)?[.:]?", re.I)
_PAGE_NUMBER = re.compile(r"(?:page )?\d{1,3}(?: of \d{1,3})?(?: [-–—])?", re.IGNORECASE)


@dataclass(slots=True)
class Part:
    section: Section
    lines: list[Line] = field(default_factory=list)
    unknown_heading: Line | None = None
    """Set if these lines follow `section` under a heading that is none of ours."""


@dataclass(frozen=True, slots=True)
class _Heading:
    section: Section
    look: tuple[bool, bool, bool, bool]
    """Greater for a line that looks more like a heading."""
    rest: str
    doubt: str


def parts_of(lines: list[Line], doubts: list[Doubt]) -> list[Part]:
    """The first part is all that precedes the first heading."""
    parts, headings = [Part(Section.INTRODUCTION)], _headings(lines)
    for line in lines:
        part = parts[-1]
        if _INSTRUCTION.fullmatch(line.text):
            continue
        if heading := headings.get(line.number):
            first = replace(line, text=heading.rest, marked_as_heading=False)
            parts.append(Part(heading.section, [first] if heading.rest else []))
            if heading.doubt:
                doubts.append(Doubt(line=line.number, message=heading.doubt, text=line.text))
        elif _is_page_furniture(line, parts):
            message = "This looks like a page’s number or header, so it is not used."
            doubts.append(Doubt(line=line.number, message=message, text=line.text))
        elif _is_unknown_heading(line, part):
            parts.append(Part(part.section, unknown_heading=line))
        else:
            part.lines.append(line)
    return parts


def _headings(lines: list[Line]) -> dict[int, _Heading]:
    """A location may be called "Crossroads", so only a section's likeliest headings count."""
    found = {line.number: heading for line in lines if (heading := _heading(line))}
    by_look = sorted(found.values(), key=lambda heading: heading.look)
    best = {heading.section: heading.look for heading in by_look}
    return {n: heading for n, heading in found.items() if heading.look == best[heading.section]}


def _is_page_furniture(line: Line, parts: list[Part]) -> bool:
    title = parts[0].lines[0].text if parts[0].lines else None
    running_title = len(parts) > 1 and line.text == title and not line.bulleted
    if running_title and not line.text.isupper():
        running_title = any(other.bulleted for other in parts[-1].lines[:3])
    return running_title or bool(_PAGE_NUMBER.fullmatch(line.text))


def _heading(line: Line) -> _Heading | None:
    found = _HEADING.fullmatch(_INSTRUCTION.sub("", line.text) if line.width < 80 else line.text)
    if not found:
        return None
    name, rest = found["name"].strip(), (found["rest"] or "").strip(f"{SOFT_HYPHEN} ")
    letters = "".join(filter(str.isalpha, name.lower().translate(_MISREAD)))
    styled = line.marked_as_heading or sum(map(str.isupper, name)) > len(letters) * 0.6
    # In small letters, "names." is the end of a wrapped sentence.
    if not styled and (line.bulleted or not name[-1:].isalnum() or (rest and not line.after_gap)):
        return None
    exact = letters in _SPELLINGS
    if not exact:
        # In capitals, "YEARS." is the end of a wrapped sentence, and no slip for FEARS.
        apart = line.after_gap or (styled and name[-1:] not in ".?!")
        alone = not rest and not line.bulleted and apart and len(letters) < 20
        close = alone and get_close_matches(letters, _SPELLINGS, 1, 0.8 if styled else 0.85)
        if not close:
            return None
        letters = close[0]
    section = _SPELLINGS[letters]
    doubt = f"This is read as the heading {HEADINGS[section][0]}."
    look = (not line.bulleted, styled, exact, line.after_gap)
    return _Heading(section, look, rest, "" if exact and not found["remark"] else doubt)


def _is_unknown_heading(line: Line, part: Part) -> bool:
    if part.section in {Section.INTRODUCTION, Section.NAMES, Section.NOTES} or line.bulleted:
        return False
    if line.text[-1] in ".?!]" or len(line.text.split()) > 4:
        return False
    among_bullets = any(other.bulleted for other in part.lines[:3])
    capitals = line.text.isupper() and not any(other.text.isupper() for other in part.lines[:3])
    return line.marked_as_heading or (capitals and line.after_gap and among_bullets)
