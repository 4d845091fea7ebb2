"""What a narrowing writes in the schema is what it checks."""

import pytest
from jsonschema import Draft202012Validator

from kingdoms.engine import Between, Filled, Omitted, OneOf, Prefilled, SomeOf
from tests.support.sitting import refused

FRUIT = {"fig": "A fig", "plum": "A plum", "sloe": "A sloe"}
CASES = [
    (OneOf(FRUIT), ["fig", "sloe"], ["pear", None]),
    (OneOf({None: "None", 1: "One"}), [None, 1], [2]),
    (SomeOf(FRUIT), [[], list(FRUIT)], [["pear"], ["fig", "fig"]]),
    (SomeOf(FRUIT, least=1, most=2), [["fig"], ["fig", "plum"]], [[], list(FRUIT)]),
    (Between(0, 5), [0, 5], [-1, 6, None]),
    (Filled("Write it."), ["x"], [""]),
]


@pytest.mark.parametrize(("narrowing", "good", "bad"), CASES)
def test_the_schema_and_the_check_agree(narrowing, good, bad):
    schema = Draft202012Validator(narrowing.narrow({}))
    for value in good:
        assert schema.is_valid(value)
        narrowing.check(value, sent=True)
    for value in bad:
        assert not schema.is_valid(value)
        with refused():
            narrowing.check(value, sent=True)


def test_a_miss_names_the_choices_unless_it_has_a_reason_or_they_are_many():
    with refused(saying="A fig, A plum or A sloe"):
        OneOf(FRUIT).check("pear", sent=True)
    with refused("P1.1", saying="Out of season"):
        OneOf(FRUIT, why="Out of season.", rule="P1.1").check("pear", sent=True)
    with refused(saying="not among the choices"):
        OneOf({n: str(n) for n in range(50)}).check(50, sent=True)


@pytest.mark.parametrize("narrowing", [OneOf(FRUIT, required=False), Between(1, 2, required=False)])
def test_an_optional_field_is_checked_only_when_sent(narrowing):
    narrowing.check(None, sent=False)
    with refused():
        narrowing.check(None, sent=True)


def test_narrowing_keeps_the_wording_and_drops_the_old_shape():
    whole = {"title": "Fruit", "description": "Ripe.", "type": "string", "default": "pear"}

    assert OneOf({"fig": "A fig"}, default="fig").narrow(whole) == {
        "title": "Fruit",
        "description": "Ripe.",
        "oneOf": [{"const": "fig", "title": "A fig"}],
        "default": "fig",
    }


def test_spaces_do_not_fill_a_field():
    with refused(saying="Write it"):
        Filled("Write it.").check(" \n", sent=True)


def test_a_field_with_no_place_is_left_out_and_refused_if_it_holds_anything():
    assert Omitted().narrow({}) is SomeOf({}).narrow({}) is None
    Omitted().check("", sent=True)
    with refused():
        Omitted().check("text", sent=True)


def test_a_prefilled_field_starts_from_plain_json():
    assert Prefilled((1, 2)).narrow({"type": "array"}) == {"type": "array", "default": [1, 2]}
    with refused():
        Prefilled(1, required=True).check(1, sent=False)
