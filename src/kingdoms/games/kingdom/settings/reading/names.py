"""Names: in a list, in labelled groups, or in prose."""

import re
from dataclasses import replace

from kingdoms.games.kingdom.settings.reading.lines import Line
from kingdoms.games.kingdom.settings.reading.wrapping import Paragraph
from kingdoms.games.kingdom.settings.setting import NameGroup

_LABEL = re.compile(r"[^\s,.:;]+(?: [^\s,.:;]+){0,2} ?:")
_NEXT_LABEL = re.compile(r"(?<=[.;]) (?=[^\s,.:;]+(?: [^\s,.:;]+){0,2}:)|(?<=\w{3}\.) ")
_LEAD_IN = re.compile(r".*(?::|\b(?:such as|like|try|includes?|e\.g\.,?) )|[^,]* [-–—] ", re.I)
_BETWEEN = re.compile(r"[,;|•·]| (?:and|or|&|/) ", re.IGNORECASE)
_PROSE = re.compile(r"\b(?:names?|are|is|can|use|your?|any|have|should)\b", re.IGNORECASE)
_MOST_WORDS = 4


def with_labels_parted(lines: list[Line]) -> list[Line]:
    """A label begins a group, however full the line above it was."""
    return [
        replace(line, bulleted=True) if line.text[0].isupper() and _LABEL.match(line.text) else line
        for line in lines
    ]


def read_names(paragraphs: list[Paragraph], groups: list[NameGroup]) -> list[Paragraph]:
    """Returns the sentences that hold no names."""
    strays = []
    label = ""
    for paragraph in paragraphs:
        if paragraph.first.marked_as_heading:
            groups.append(NameGroup(label=(label := paragraph.text.rstrip(":")), names=[]))
            continue
        prose = []
        for sentence in _NEXT_LABEL.split(paragraph.text):
            lead_in = _LEAD_IN.match(sentence)
            names = _names(sentence[lead_in.end() :] if lead_in else sentence)
            if names is None:
                prose.append(sentence)
                continue
            if lead_in:
                label = lead_in[0].rstrip(":-–— ")
            if lead_in or not groups:
                groups.append(NameGroup(label=label, names=[]))
            groups[-1].names += names
        if prose:
            strays.append(Paragraph(paragraph.first, " ".join(prose)))
    return strays


def _names(listing: str) -> list[str] | None:
    pieces = (piece.strip(" .…") for piece in _BETWEEN.split(listing))
    names = [piece for piece in pieces if piece and piece.lower() != "etc"]
    # One odd piece among many is a name such as "Can", not a sentence.
    odd = sum(len(name.split()) > _MOST_WORDS or bool(_PROSE.search(name)) for name in names)
    return None if odd * 4 > len(names) else names
