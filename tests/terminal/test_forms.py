"""Every shape of schema that an offer may have, as the interface lists them."""

import io
import sys
from contextlib import redirect_stdout

import pytest

from kingdoms.terminal.fields import WentBack
from kingdoms.terminal.forms import Form
from kingdoms.terminal.screen import Screen
from tests.support.keyboard import Keyboard

TEXT, NUMBER = {"type": "string", "minLength": 1}, {"type": "integer", "minimum": 1, "maximum": 6}
SUITS = {"enum": ["hearts", "clubs", "spades"]}
TWO_SUITS = {"type": "array", "items": SUITS, "minItems": 2, "maxItems": 2, "uniqueItems": True}


def thing(required=(), **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


@pytest.fixture
def fill(monkeypatch):
    """Types these lines into a form, which must use them all. Gives the answers and the screen."""

    def typing(schema, lines):
        said = io.StringIO()
        monkeypatch.setattr(sys, "stdin", Keyboard(said, lines))
        with redirect_stdout(said):
            answers = Form(Screen()).fill(schema)
        assert not sys.stdin.readline()
        return answers, said.getvalue()

    return typing


@pytest.mark.parametrize(
    ("schema", "lines", "expected"),
    [
        ({"const": 7}, [], 7),
        (SUITS, ["2"], "clubs"),
        (SUITS, ["Spa"], "spades"),
        (SUITS | {"default": "spades"}, [""], "spades"),
        ({"enum": [3, 4, 5]}, ["3"], 3),
        ({"oneOf": [{"const": None, "title": "Nobody"}, {"const": "s1"}]}, ["1"], None),
        ({"type": "boolean"}, ["n"], False),
        ({"type": "null"}, [], None),
        (NUMBER, ["6"], 6),
        (TEXT, [" as typed "], " as typed "),
        (TEXT | {"x-long": True}, ["<<", "One", "", "/back", "."], "One\n\n/back"),
        ({"type": "string", "default": "Old"}, ["-"], ""),
        (TWO_SUITS, ["3 1"], ["spades", "hearts"]),
        (TWO_SUITS, ["clubs, hearts"], ["clubs", "hearts"]),
        ({"type": "array", "items": TEXT, "minItems": 2, "maxItems": 2}, ["a", "b"], ["a", "b"]),
        # Add one, remove the first, and go on.
        ({"type": "array", "items": NUMBER, "default": [1]}, ["3", "5", "5", "2", ""], [5]),
        (
            {"type": "array", "items": thing("n", n=NUMBER), "default": [{"n": 1}]},
            ["2", "2", "4", "", ""],
            [{"n": 4}],
        ),
        (thing("ab", a=NUMBER, b=thing("c", c=SUITS)), ["2", "1"], {"a": 2, "b": {"c": "hearts"}}),
        (
            {"oneOf": [thing("k", k={"const": "rest"}), thing("kn", k={"const": "go"}, n=NUMBER)]},
            ["go", "3"],
            {"k": "go", "n": 3},
        ),
        ({"anyOf": [NUMBER, TEXT]}, ["2", "4"], "4"),
        (
            {"type": "object", "propertyNames": SUITS, "additionalProperties": NUMBER},
            ["clubs", "2", ""],
            {"clubs": 2},
        ),
        ({"type": "object", "default": {"a": 1}}, ["b=2, c=low"], {"a": 1, "b": 2, "c": "low"}),
        ({}, ["[1, null]"], [1, None]),
    ],
)
def test_a_field_takes_what_its_schema_allows(fill, schema, lines, expected):
    assert fill(thing("x", x=schema), lines)[0] == {"x": expected}


@pytest.mark.parametrize(
    ("schema", "wrong", "advice", "right"),
    [
        (SUITS, "4", "Choose from 1 to 3", "1"),
        (SUITS, "", "Choose from 1 to 3", "1"),
        ({"enum": ["red_king", "red_queen"]}, "red", "1 (Red king) or 2 (Red queen)", "1"),
        (NUMBER, "7", "from 1 to 6", "1"),
        (NUMBER, "²", "from 1 to 6", "1"),
        (NUMBER, "9" * 5000, "from 1 to 6", "1"),
        (TEXT, "  ", "Write something", "a"),
        (TEXT | {"maxLength": 3}, "four", "the most is 3", "a"),
        (TWO_SUITS, "1", "Choose 2", "1 2"),
        (TWO_SUITS, "1 1", "only once", "1 2"),
        ({"type": "object"}, "gold", "name=value", "gold=1"),
        ({}, "NaN", "not JSON", "1"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_wrong_answer_is_told_what_would_do_and_asked_again(fill, schema, wrong, advice, right):
    answers, said = fill(thing("x", x=schema), [wrong, right])

    assert "x" in answers
    assert advice in " ".join(said.partition("! ")[2].split())


def test_extras_that_are_skipped_are_left_out(fill):
    maybe = {"anyOf": [NUMBER, {"type": "null"}], "default": None}

    assert fill(thing(a=maybe, b={"type": "string", "default": ""}), ["", ""])[0] == {}


def test_many_extras_are_listed_and_not_asked_one_by_one(fill):
    schema = thing(a=NUMBER, b=NUMBER, c=NUMBER | {"default": 6})

    assert fill(schema, ["3", "2", "1"])[0] == {"b": 2, "c": 6}


def test_a_move_can_be_dropped(fill):
    with pytest.raises(WentBack):
        fill(thing("ab", a=NUMBER, b=TEXT), ["1", "/back"])
