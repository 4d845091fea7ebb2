"""What a Storyguide prepares, beyond what every Game Master does (D6)."""

import re
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from kingdoms.engine import MaybeLine, MaybeName, Words
from kingdoms.evenings import pages
from kingdoms.evenings.binder import Binder
from kingdoms.evenings.lobby import PreparingLobby
from kingdoms.evenings.pages import (
    MOST_TESTS,
    Label,
    Labels,
    Names,
    add_terms,
    mid_sentence,
    one_of,
    with_terms,
)
from kingdoms.games.duel_dice.pieces.challenges import MOST_ADVANTAGES
from kingdoms.games.duel_dice.pieces.sheets import Morality
from kingdoms.games.duel_dice.pieces.trait_lists import on_one_line, read_traits
from kingdoms.games.duel_dice.pieces.traits import Situation

_EXAMPLE = """\
# Evening: The Last Tram

> It has been circling the city since midnight, and nobody has got off.

## Scene: The rear platform
Who: The Conductor
Situation: Social
Challenge: Board without a ticket (against The Conductor)

> The tram slows, but it does not stop.

## Foe: The Conductor
Advantage: Knows every passenger’s name
Wants: One more fare
Secret: He cannot get off either
"""


class LikelyChallenge(BaseModel):
    model_config = ConfigDict(extra="forbid")

    stakes: MaybeLine = Field(default="", title="What is at stake?")
    situation: Situation | None = Field(default=None, title="Situation, if not the scene’s")
    foe: int | None = Field(default=None, title="Against")

    def __bool__(self) -> bool:
        return bool(self.stakes)


def _situation(text: str) -> Situation:
    return one_of({each.capitalize(): each for each in Situation}, text, "a situation")


def _read_challenge(text: str, names: Names) -> list[LikelyChallenge]:
    stakes, terms = with_terms(text)
    found = re.fullmatch(r"(?:([^ ,;]+)[,;]? ?)??(?:against (.+))?", terms, re.IGNORECASE)
    if not (stakes and found):
        raise ValueError("Write it as “Challenge: Hold the door (combat, against The Bailiff)”")
    situation = _situation(found[1]) if found[1] else None
    foe = names.id("person", found[2]) if found[2] else None
    return [LikelyChallenge(stakes=stakes, situation=situation, foe=foe)]


def _write_challenge(challenge: LikelyChallenge, names: Names) -> str:
    foe = names.name(challenge.foe)
    terms = ", ".join(filter(None, (challenge.situation, foe and f"against {foe}")))
    return add_terms(challenge.stakes, terms)


def readable_traits(text: str) -> str:
    """Raises a `ValueError` that names the first Trait that cannot be read."""
    for line in read_traits(text).set_aside:
        raise ValueError(f"“{line.text}” {line.why}")
    return text


class SceneFields(pages.SceneFields):
    situation: Situation = Field(default=Situation.OTHER, title="What kind of situation?")
    tests: list[LikelyChallenge] = Field(
        default=[], max_length=MOST_TESTS, title="Likely challenges"
    )


class Scene(SceneFields, pages.Scene):
    labels: ClassVar[Labels] = {
        **pages.Scene.labels,
        "Situation": Label("situation", lambda text, _: _situation(text), lambda s, _: s.title()),
        "Challenge": Label(
            "tests", _read_challenge, _write_challenge, many=True, wraps=mid_sentence
        ),
    }


class PersonFields(pages.PersonFields):
    advantages: list[MaybeName] = Field(
        default=[], max_length=MOST_ADVANTAGES, title="Their Advantages, if they are a foe"
    )


class Person(PersonFields, pages.Person):
    headings = ("Person", "Foe")
    labels: ClassVar[Labels] = {
        **pages.Person.labels,
        "Advantage": Label("advantages", lambda text, _: [text], many=True),
    }

    @property
    def heading(self) -> str:
        return "Foe" if self.advantages else "Person"


class CharacterFields(pages.CharacterFields):
    morality: Morality = Field(title="Moral or Immoral?")
    traits: Words = Field(
        default="", title="Traits", json_schema_extra={"x-hint": "Swordplay 3 (combat), Old Lore 2"}
    )


class ReadyCharacter(CharacterFields, pages.ReadyCharacter):
    labels: ClassVar[Labels] = {
        "Morality": Label(
            "morality",
            lambda text, _: one_of({m.title(): m for m in Morality}, text, "a morality"),
            lambda morality, _: morality.title(),
        ),
        "Traits": Label(
            "traits",
            lambda text, _: readable_traits(text),
            lambda traits, _: on_one_line(traits),
        ),
    }


class Complication(pages.Idea):
    headings = ("Complication",)
    kind: Literal["complication"] = "complication"


class Disaster(pages.Idea):
    headings = ("Disaster",)
    kind: Literal["disaster"] = "disaster"


DuelPage = (
    pages.Opening
    | Scene
    | Person
    | pages.Handout
    | ReadyCharacter
    | Complication
    | Disaster
    | pages.Ending
)


class DuelBinder(Binder):
    kinds = get_args(DuelPage)
    shelf = "kingdoms.games.duel_dice.scenarios"
    example = _EXAMPLE

    own: list[Annotated[DuelPage, Field(discriminator="kind")]] = Field(default_factory=list)


class DuelLobby(PreparingLobby):
    binder: DuelBinder = Field(default_factory=DuelBinder)
