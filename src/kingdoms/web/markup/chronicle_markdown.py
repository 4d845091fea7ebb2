"""A chronicle in Markdown, in which what players typed stays text."""

import re
from collections.abc import Callable, Iterator

from kingdoms.engine import Portrait, listed
from kingdoms.engine.passages import IndexCard, Part, Passage
from kingdoms.engine.pictures import pictured
from kingdoms.tables.actions.talk import Narrated
from kingdoms.tables.keeping.chronicle import Chronicle
from kingdoms.web.markup.chronicle_page import Embedded, span_of, svg
from kingdoms.web.markup.posts import post_html, post_markdown

CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_MARKUP = re.compile(r"[\\`*_\[\]{}|~#$]|:(?=//)|(?<=www)\.|(?<=\w)@", re.IGNORECASE)
_LINE_MARKUP = re.compile(r"^(?:\d+(?=[.)](?:\s|$))|(?=[-+=:]))")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def markdown_of(chronicle: Chronicle, pictures: Embedded) -> str:
    return "\n\n".join(filter(None, _blocks(chronicle, pictures))) + "\n"


def _blocks(chronicle: Chronicle, pictures: Embedded) -> Iterator[str]:
    shown: dict[str, str] = {}

    def plate(value: str) -> str:
        """Its bytes go at the very end, so that the text can still be read as it is."""
        if not (picture := pictured(value)):
            return ""
        shown[picture.id] = shown.get(picture.id) or pictures(picture.id, small=True)
        return f"![{_line(picture.description)}][{picture.id}]" if shown[picture.id] else ""

    yield from _front(chronicle, plate)
    yield from _story(chronicle, plate)
    yield "---"
    yield chronicle.game.credit
    yield from (f"[{id}]: {source}" for id, source in shown.items() if source)


def _front(chronicle: Chronicle, plate: Callable[[str], str]) -> Iterator[str]:
    yield f"# {_line(chronicle.title)}"
    yield plate(chronicle.cover)
    played = f"A game of {chronicle.game.title}, played by {listed(chronicle.players)}"
    yield f"*{_line(' · '.join(filter(None, (played, span_of(chronicle)))))}*"
    if chronicle.private_to:
        yield f"> This is {_line(chronicle.private_to)}’s copy. It holds secrets."
    if chronicle.foreword:
        yield f"## Foreword\n\n{post_markdown(chronicle.foreword, _prose)}"
    if chronicle.cast:
        yield "## The cast"
    for portrait in chronicle.cast:
        yield from _portrait(portrait, plate(portrait.likeness))
    if timeline := chronicle.timeline:
        yield "## The history"
        yield "\n".join(map(_moment, timeline))


def _story(chronicle: Chronicle, plate: Callable[[str], str]) -> Iterator[str]:
    for chapter in chronicle.chapters:
        yield _passage(chapter.opening) if chapter.opening else "## The beginning"
        yield plate(chapter.opening.picture) if chapter.opening else ""
        heading = chapter.opening.headline if chapter.opening else ""
        for passage in chapter.passages:
            yield _card(passage.card, heading) if passage.card else _passage(passage)
            yield plate(passage.picture)
    if not chronicle.finished:
        yield "*The story goes on.*" if chronicle.chapters else "*The story has not begun.*"
    if chronicle.best_loved:
        yield "## The best-loved lines"
    for each in chronicle.best_loved:
        quoted = f"{post_markdown(each.quoted, _prose)}\n\n— {_mark(each)}{_line(each.source)}"
        yield "> " + quoted.replace("\n", "\n> ")


def _portrait(portrait: Portrait, likeness: str) -> Iterator[str]:
    yield f"### {_line(portrait.name)}"
    yield likeness or (portrait.picture and f"![]({svg(portrait.picture)})")
    played = portrait.player and f"played by {portrait.player}"
    if line := _line(" · ".join(filter(None, (portrait.calling, played)))):
        yield f"*{line}*"
    yield _prose(portrait.about)
    facts = ((_line(label), _line(fact)) for label, fact in portrait.facts.items())
    yield "\n".join(f"- **{_leading(label)}** {fact}" for label, fact in facts if fact)


def _leading(label: str) -> str:
    return label if label.endswith("…") else f"{label}:"


def _moment(passage: Passage) -> str:
    headline, words = _line(passage.headline), _line(post_html(passage.gist).striptags())
    lead = f"**{headline}**" if passage.part is Part.CHAPTER and headline else headline
    return "- " + " — ".join(filter(None, (lead, words)))


def _mark(passage: Passage) -> str:
    return "(Secret) " * passage.secret + "(Secret then) " * passage.unveiled


def _passage(passage: Passage) -> str:
    mark, words = _mark(passage), post_markdown(passage.words, _prose)
    if passage.kind == Narrated.slug:
        return words
    if passage.part in {Part.CHAPTER, Part.SCENE}:
        level = "##" if passage.part is Part.CHAPTER else "###"
        return f"{level} {mark}{_line(passage.headline)}\n\n{words}".rstrip()
    stress = "**" if words or passage.part is Part.MILESTONE else "*"
    lines = [f"{stress}{line}{stress}" for line in _lines(mark + passage.headline) if line]
    text = "  \n".join(filter(None, (*lines, words)))
    return "> " + text.replace("\n", "\n> ") if passage.part is Part.MILESTONE else text


def _card(card: IndexCard, under_heading: str) -> str:
    def struck(text: str, is_struck: bool) -> str:
        return f"~~{_line(text)}~~" if is_struck else _line(text)

    title = "" if card.title in under_heading else f": {card.title}"
    blocks = [f"**{_line(card.corner + title)}**"]
    for column in card.columns:
        blocks.append(f"**{struck(column.heading, column.struck)}**{' ✓' * column.circled}")
        notes = (f" — *{_line(line.note)}*" if line.note else "" for line in column.lines)
        lines = zip(column.lines, notes, strict=True)
        blocks.append("\n".join(f"- {struck(ln.text, ln.struck)}{note}" for ln, note in lines))
    return "> " + "\n\n".join(filter(None, blocks)).replace("\n", "\n> ")


def _lines(text: str) -> list[str]:
    """Each line of a text, with whatever Markdown would act on made harmless."""
    plain = _MARKUP.sub(r"\\\g<0>", CONTROLS.sub("", text)).translate(_ENTITIES)
    return [_LINE_MARKUP.sub(r"\g<0>\\", line.strip()) for line in plain.splitlines()]


def _line(text: str) -> str:
    return " ".join(filter(None, _lines(text)))


def _prose(text: str) -> str:
    paragraphs = re.split(r"\n{2,}", "\n".join(_lines(text)).strip())
    return "\n\n".join(paragraph.replace("\n", "  \n") for paragraph in paragraphs)
