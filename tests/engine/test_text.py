import pytest
from pydantic import TypeAdapter, ValidationError

from kingdoms.engine import Line, MaybeLine, MaybeName, Name, Words, clipped, counted, listed


@pytest.mark.parametrize(
    ("kind", "text"),
    [(Name, " "), (Name, "A\nB"), (Name, "A\u2028B"), (MaybeName, "A\x00"), (Line, "\n")],
)
def test_blank_text_and_broken_names_are_refused(kind, text):
    with pytest.raises(ValidationError):
        TypeAdapter(kind).validate_python(text)


@pytest.mark.parametrize(("kind", "limit"), [(Name, 100), (Line, 20_000), (Words, 20_000)])
def test_limits_count_characters_in_any_script(kind, limit):
    assert TypeAdapter(kind).validate_python("王" * limit) == "王" * limit
    with pytest.raises(ValidationError):
        TypeAdapter(kind).validate_python("王" * (limit + 1))


def test_a_name_is_trimmed_and_prose_is_not():
    assert TypeAdapter(Name).validate_python(" Ann ") == "Ann"
    assert TypeAdapter(Line).validate_python(" Ann ") == " Ann "


@pytest.mark.parametrize("kind", [MaybeName, MaybeLine, Words])
def test_blank_text_that_may_be_empty_is_empty(kind):
    assert TypeAdapter(kind).validate_python(" \n\t") == ""


def test_a_little_english():
    assert [listed("ABC"[:n]) for n in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert [counted(n, "box", "boxes") for n in (0, 1)] == ["0 boxes", "1 box"]
    assert [clipped(text, 7) for text in ("one\n two", "one two six")] == ["one two", "one tw…"]
