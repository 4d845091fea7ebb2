"""What a Game Master of the court prepares, beyond what every game's does (C8)."""

from typing import Annotated, ClassVar, get_args

from pydantic import BaseModel, ConfigDict, Field

from kingdoms.engine import MaybeLine, Name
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
    never,
    one_of,
    parts,
    with_terms,
)
from kingdoms.games.court.pieces.gear import WARES
from kingdoms.games.court.pieces.skills import (
    AVERAGE,
    DIFFICULTIES,
    HIGHEST_DIFFICULTY,
    House,
    Skill,
)
from kingdoms.games.court.pieces.stock import STOCK_TYPES

MOST_READY_AMBITIONS = 10
USUAL_SKILLS = [Skill.CHARM, Skill.DECEIVE, Skill.INSIGHT]
_DIFFICULTIES = {name: number for number, name in DIFFICULTIES.items()}
_SKILLS = {skill.label: skill for skill in Skill}

_EXAMPLE = """\
# Evening: The Wolf Hunt

> The king has not come back from the woods. His horse has.

## Scene: The stable yard
Who: Wat
Test: Get a straight answer from the groom (Inquiry, Average)

> The horse is lathered, and its girth has been cut.

## Person: Wat
Role: Groom
Type: Servant
Wants: To be somewhere else
Secret: He was paid to saddle the wrong horse
"""


class LikelyTest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    stakes: MaybeLine = Field(default="", title="What is at stake?")
    skill: Skill = Field(title="Skill")
    difficulty: int = Field(default=AVERAGE, ge=0, le=HIGHEST_DIFFICULTY, title="Difficulty")

    def __bool__(self) -> bool:
        return bool(self.stakes)


class ReadyAmbition(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: MaybeLine = Field(default="", title="Ambition")
    against: int | None = Field(default=None, title="Only if this rival is played")

    def __bool__(self) -> bool:
        return bool(self.text)


def _difficulty(text: str) -> int:
    number = text.rpartition(" ")[2]
    if number.isdecimal() and len(number) < 4 and int(number) <= HIGHEST_DIFFICULTY:
        return int(number)
    return one_of(_DIFFICULTIES, text, "a difficulty")


def _read_test(text: str, names: Names) -> list[LikelyTest]:
    stakes, terms = with_terms(text)
    if not stakes or len(parts(terms)) not in {1, 2}:
        raise ValueError("Write a test as “Test: Cross the yard unseen (Stealth, Hard)”")
    skill, *hard = parts(terms)
    difficulty = _difficulty(hard[0]) if hard else AVERAGE
    return [
        LikelyTest(stakes=stakes, skill=one_of(_SKILLS, skill, "a skill"), difficulty=difficulty)
    ]


def _write_test(test: LikelyTest, names: Names) -> str:
    difficulty = DIFFICULTIES.get(test.difficulty, test.difficulty)
    return f"{test.stakes} ({test.skill.label}, {difficulty})"


def _read_ambition(text: str, names: Names) -> list[ReadyAmbition]:
    aim, terms = with_terms(text)
    word, _, rival = terms.partition(" ")
    if word.casefold() != "against":
        return [ReadyAmbition(text=text if terms else aim)]
    return [ReadyAmbition(text=aim, against=names.id("character", rival))]


def _write_ambition(ambition: ReadyAmbition, names: Names) -> str:
    rival = names.name(ambition.against)
    return add_terms(ambition.text, rival and f"against {rival}")


def _read_skills(text: str, names: Names) -> list[Skill]:
    skills = [one_of(_SKILLS, each, "a skill") for each in parts(text)]
    if len(set(skills)) != 3 or len(skills) != 3:
        raise ValueError("A role has three different skills")
    return skills


def _read_gear(text: str, names: Names) -> list[str]:
    wares = {ware.name: id for id, ware in WARES.items()}
    return [one_of(wares, each, "in the market") for each in parts(text)]


_HOUSE = Label(
    "house",
    lambda text, names: one_of({house.label: house for house in House}, text, "a house"),
    lambda house, names: house.label if house else "",
)
_TYPE = Label(
    "stock",
    lambda text, names: one_of({s.role: id for id, s in STOCK_TYPES.items()}, text, "a type"),
    lambda stock, names: STOCK_TYPES[stock].role,
)


class SceneFields(pages.SceneFields):
    tests: list[LikelyTest] = Field(default=[], max_length=MOST_TESTS, title="Likely tests")


class Scene(SceneFields, pages.Scene):
    labels: ClassVar[Labels] = {
        **pages.Scene.labels,
        "Test": Label("tests", _read_test, _write_test, many=True),
    }


class PersonFields(pages.PersonFields):
    stock: str = Field(default="courtier", title="Their numbers and gear are those of a")
    house: House | None = Field(default=None, title="House")


class Person(PersonFields, pages.Person):
    labels: ClassVar[Labels] = {**pages.Person.labels, "Type": _TYPE, "House": _HOUSE}
    copied = (*pages.Person.copied, "house", "wants", "hides")


class CharacterFields(pages.CharacterFields):
    role: Name = Field(default="Courtier", title="Role")
    house: House = Field(default=House.HEARTS, title="House")
    skills: list[Skill] = Field(default=USUAL_SKILLS, title="The role’s three skills")
    gear: list[str] = Field(default=[], title="Gear, paid for from their wealth")
    ambitions: list[ReadyAmbition] = Field(
        default=[], max_length=MOST_READY_AMBITIONS, title="Secret ambitions"
    )


class ReadyCharacter(CharacterFields, pages.ReadyCharacter):
    labels: ClassVar[Labels] = {
        "Role": Label("role", wraps=never),
        "House": _HOUSE,
        "Skills": Label("skills", _read_skills, lambda some, _: ", ".join(s.label for s in some)),
        "Gear": Label("gear", _read_gear, lambda id, _: WARES[id].name, many=True),
        "Ambition": Label(
            "ambitions", _read_ambition, _write_ambition, many=True, wraps=mid_sentence
        ),
    }


CourtPage = pages.Opening | Scene | Person | pages.Handout | ReadyCharacter | pages.Ending


class CourtBinder(Binder):
    kinds = get_args(CourtPage)
    shelf = "kingdoms.games.court.scenarios"
    example = _EXAMPLE

    own: list[Annotated[CourtPage, Field(discriminator="kind")]] = Field(default_factory=list)


class CourtLobby(PreparingLobby):
    binder: CourtBinder = Field(default_factory=CourtBinder)
