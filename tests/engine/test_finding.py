"""A player's text is found wherever a state can hold one, and only a whole one is taken out."""

import json
from collections import defaultdict
from enum import StrEnum
from typing import Any, NamedTuple

from pydantic import BaseModel, field_serializer
from pydantic_core import to_jsonable_python

from kingdoms.engine import Stack, Step
from kingdoms.engine.finding import find
from kingdoms.engine.quotes import attach, detach, keep_sources, restore
from kingdoms.engine.saved import Saved
from kingdoms.engine.sources import source_of, sourced


class Suit(StrEnum):
    CUPS = "cups"


class Pair(NamedTuple):
    count: int
    words: str


class Toast(Step):
    words: str

    def __bool__(self):
        return False


class Shouted(BaseModel):
    words: str

    @field_serializer("words")
    def louder(self, words):
        return words.upper()


class Cupboard(Saved):
    maybe: str | None
    numbered: dict[int, str]
    by_suit: dict[Suit, list[Pair]]
    anything: Any
    several: tuple[str, ...]
    steps: Stack[Toast]
    count: int = 3


keep_sources(Cupboard)
keep_sources(Shouted)
keep_sources(Toast)


def typed(number):
    return sourced(f"text {number}", {"text": f"s1:{number}"})


def test_every_text_is_taken_out_and_comes_back_reworded_as_its_authors():
    state = Cupboard(
        maybe=typed(1),
        numbered={7: typed(2)},
        by_suit={Suit.CUPS: [Pair(1, typed(3))]},
        anything=defaultdict(list, {"more": [typed(4)]}),
        several=("nobody’s", typed(5)),
        steps=Stack([Toast(words=typed(6))]),
    )
    plain = to_jsonable_python(state)
    quotes = detach(plain, find(state))
    assert "text" not in json.dumps(plain)

    found = attach(plain, json.loads(json.dumps(quotes)), {f"s1:{n}": f"new {n}" for n in range(7)})
    restore(loaded := Cupboard.loaded(plain), found)

    texts = [(text, source_of(text)) for _, text in find(loaded)]
    assert texts == [(f"new {n}", {"text": f"s1:{n}"}) for n in range(1, 7)]


def test_what_a_serializer_has_changed_is_a_plain_copy():
    state = Shouted(words=typed(1))
    plain = state.model_dump()

    assert (detach(plain, find(state)), plain) == ([], {"words": "TEXT 1"})
