"""Paragraphs as ideas, questions and Crossroads. Each reader returns what it could not place."""

import re

from kingdoms.games.kingdom.settings.reading.doubts import Doubt
from kingdoms.games.kingdom.settings.reading.sentences import first_sentence, is_advice
from kingdoms.games.kingdom.settings.reading.wrapping import Paragraph
from kingdoms.games.kingdom.settings.setting import BLANK, CONTINUED, CrossroadIdea, Question

_QUESTION_END = re.compile(r"\?[?!\"'”’]{0,3}(?= |$)")
_ANSWERS = re.compile(r"\[([^\[\]]*)\]")
# A scanner takes a bracket for its neighbours, or loses it, and takes a bar for a letter.
_SLIPPED_ANSWERS = re.compile(r"[\[({]([^\[\](){}|]*\|[^\[\](){}]*)(?:[\])}]|$)")
_SLIPPED_BAR = re.compile(r" [Il1/!] ")


def _doubt(paragraph: Paragraph, message: str) -> Doubt:
    return Doubt(line=paragraph.first.number, message=message, text=paragraph.text)


def read_ideas(
    paragraphs: list[Paragraph], bullets: bool, ideas: list[str], doubts: list[Doubt]
) -> list[Paragraph]:
    strays = []
    for paragraph in paragraphs:
        if not paragraph.first.bulleted and _is_prose(paragraph.text, bullets):
            strays.append(paragraph)
            continue
        ideas.append(paragraph.text)
        if bullets and not paragraph.first.bulleted:
            doubts.append(_doubt(paragraph, "This has no bullet, but is read as an entry."))
    return strays


def _is_prose(text: str, among_bullets: bool) -> bool:
    """An entry names its subject in a few words. A stray paragraph talks to the players."""
    longest = 6 if among_bullets else 22
    return is_advice(text) or text[-1] == ":" or len(first_sentence(text).split()) > longest


def read_questions(
    paragraphs: list[Paragraph], questions: list[Question], doubts: list[Doubt]
) -> list[Paragraph]:
    strays = []
    for paragraph in paragraphs:
        found = _questions(paragraph.text)
        if not found:
            mended = _SLIPPED_ANSWERS.sub(r"[\1]", paragraph.text)
            mended = _ANSWERS.sub(lambda set_: _SLIPPED_BAR.sub(" | ", set_[0]), mended)
            if found := _questions(mended):
                doubts.append(_doubt(paragraph, "These answers are not quite in [this | form]."))
            else:
                strays.append(paragraph)
        questions += found
    return strays


def _questions(text: str) -> list[Question]:
    """One for each set of answers. The later ones carry on the first one's sentence."""
    questions: list[Question] = []
    start = 0
    for found in _ANSWERS.finditer(text):
        answers = [answer.strip() for answer in re.split(r"[|¦│]", found[1]) if answer.strip()]
        if len(answers) > 1:
            before = text[start : found.start()]
            lead = CONTINUED + before.lstrip() if questions else before
            questions.append(Question(text=lead + BLANK, answers=answers))
            start = found.end()
    if questions:
        questions[-1].text += text[start:]
    return questions


def read_crossroads(
    paragraphs: list[Paragraph], crossroads: list[CrossroadIdea], doubts: list[Doubt]
) -> list[Paragraph]:
    strays, set_below = [], []
    margin = min((p.first.indent for p in paragraphs if p.first.bulleted), default=0)
    for paragraph in paragraphs:
        text, opening = paragraph.text, first_sentence(paragraph.text)
        nested = paragraph.first.indent > margin + 1 and bool(crossroads)
        bulleted = paragraph.first.bulleted and not nested
        asks = _QUESTION_END.search(text if bulleted else opening)
        if bulleted or (asks and not nested):
            question = text[: asks.end()] if asks else opening
            rest = text[len(question) :].strip()
            crossroads.append(CrossroadIdea(question=question, description=rest))
            if not asks:
                doubts.append(_doubt(paragraph, "A Crossroad is a question, but this has no “?”."))
        elif not crossroads or is_advice(text):
            strays.append(paragraph)
        elif not (last := crossroads[-1]).description:
            last.description = text
            set_below.append(paragraph)
        elif not paragraph.first.after_gap:
            last.description += f" {text}"
        else:
            last.description += f"\n\n{text}"
            doubts.append(_doubt(paragraph, "This is read as more about the Crossroad above."))
    # Where every other description shares its question's line, a paragraph below may be anything.
    if len(set_below) == 1 and sum(bool(each.description) for each in crossroads) > 2:
        doubts.append(_doubt(set_below[0], "This is read as about the Crossroad above."))
    return strays
