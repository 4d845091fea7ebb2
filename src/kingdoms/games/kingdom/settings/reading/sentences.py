"""What a sentence's form tells of its place in a list."""

import re
from itertools import pairwise
from typing import NamedTuple

WORD = re.compile(r"[^\W\d_]+")
_SENTENCE_END = re.compile(
    r"(?:[?!]+|(?<![ .][A-Z])(?<!^[A-Z])"
    r"(?<!\b(?:St|Dr|Mr|Ms|Mt|No|Lt|vs))(?<!\b(?:Mrs|Sgt|Gen|Col))\.)"
    r"[\"'”’]?(?= |$)",
    re.IGNORECASE,
)
_ASIDE = re.compile(
    r"(?:you (?:can|could|may|might) (?:also|use|add|pick)|feel free|this (?:list|section)"
    r"|(?:many|most|some|all|any|none|each) of (?:these|the above)"
    r"|(?:pick|choose) (?:one|two|three|any))\b",
    re.IGNORECASE,
)
_ADVICE = re.compile(r"\(|(?:if you|remember|note|tip|these|players)\b", re.IGNORECASE)
_FIRST_WORDS = {
    word: kind
    for kind, words in {
        "leaning": "he she they it his her their its this that those and but or so yet also then"
        " otherwise both each neither either which not just even still only now oh plus maybe"
        " perhaps until unless because though except therefore however instead",
        "you": "you your",
        "we": "i my we our",
        "article": "the a an",
        "asking": "is are was were do does did can could should will would has have had",
        "wondering": "who what why how where when if",
        "someone": "someone somebody something some everyone everybody everything anyone anybody"
        " nobody nothing no none there people",
        "place": "in on at by under behind inside outside above below among beneath near",
        "joining": "of to for with from as than them",
    }.items()
    for word in words.split()
}
_CLAUSE_END = re.compile(r"([,:;—–(]| (?:who|that|where|which|-) )")
_FORMS = {",": "phrase", ":": "headed", "—": "headed", "–": "headed", " - ": "headed"}
_REFERS_BACK = re.compile(r"\b(?:its?|they|them|their|s?he|him|his|her|your?|here|too)\b")
_VERB = re.compile(r"\b(?:is|are|was|were|has|have|had|can|will|do|does)\b|n['’]t\b")
_MOST_WORDS_IN_A_LABEL = 4


class Traits(NamedTuple):
    first_word: str
    form: str
    """A "question", a "statement", a "label" (Mule doctor.), a "phrase" (The pass, at dawn.) or
    "headed" (The pass: cold.)."""
    reference: str


def kind_of(word: str) -> str:
    return _FIRST_WORDS.get(word.lower(), "other word")


def traits(sentence: str) -> Traits:
    clause, mark, *_ = *_CLAUSE_END.split(sentence.lower(), maxsplit=1), ""
    words = WORD.findall(clause)
    is_afterthought = not words or (len(words) == 1 and words[0].endswith("ly"))
    first = "leaning" if is_afterthought else kind_of(words[0])
    if first == "asking" and "we" not in words[:2]:
        first = "wondering"
    is_label = first in {"article", "place", "other word"} and not _VERB.search(clause)
    if "?" in sentence[-2:]:
        form = "question"
    elif is_label and len(words) <= _MOST_WORDS_IN_A_LABEL:
        form = _FORMS.get(mark, "label")
    else:
        form = "statement"
    return Traits(first, form, "refers back" if _REFERS_BACK.search(clause) else "stands alone")


def is_finished(text: str) -> bool:
    return text.rstrip("\"'”’)")[-1:] in ".?!…]"


def first_sentence(text: str) -> str:
    end = _SENTENCE_END.search(text)
    return text[: end.end()] if end else text


def sentences(text: str) -> list[str]:
    ends = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]
    return [sentence for a, b in pairwise(ends) if (sentence := text[a:b].strip())]


def is_aside(text: str) -> bool:
    """Whether this speaks of the list that it stands in, as no entry does."""
    return bool(_ASIDE.match(text))


def is_advice(text: str) -> bool:
    return is_aside(text) or bool(_ADVICE.match(text))
