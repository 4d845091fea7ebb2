from copy import deepcopy
from enum import StrEnum

from pydantic import BaseModel, Field

from kingdoms.engine import Filled, Omitted, Words
from kingdoms.engine.schemas import narrowed, schema_of


class Suit(StrEnum):
    """For programmers."""

    CUPS = "cups"
    COINS = "coins"


class Card(BaseModel):
    suit: Suit = Field(title="Which suit?")


class Play(BaseModel):
    cards: list[Card]
    words: Words = ""
    bet: int = 0


def test_references_are_written_out_under_the_fields_own_wording():
    card = schema_of(Play)["properties"]["cards"]["items"]

    assert card["properties"]["suit"] == {
        "enum": ["cups", "coins"],
        "type": "string",
        "title": "Which suit?",
    }
    assert "$" not in str(schema_of(Play))


def test_narrowing_requires_and_omits_fields_and_leaves_the_shared_schema_alone():
    whole = deepcopy(schema_of(Play))
    schema = narrowed(Play, {"words": Filled("Write it."), "bet": Omitted()})

    assert list(schema["properties"]) == schema["required"] == ["cards", "words"]
    assert "default" not in schema["properties"]["words"]
    assert schema_of(Play) == whole


def test_a_field_keeps_a_title_that_is_also_its_types_name():
    class Pace(StrEnum):
        VOICE = "voice"

    class Switch(BaseModel):
        pace: Pace = Field(title="Pace")

    assert schema_of(Switch)["properties"]["pace"]["title"] == "Pace"
