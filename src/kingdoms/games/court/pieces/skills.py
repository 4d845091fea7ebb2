"""Attributes, skills, houses and difficulties (C1.3, C1.4, C2.3)."""

from enum import StrEnum

TOP_RANK = 3


class Attribute(StrEnum):
    MARTIAL = "martial"
    INTRIGUE = "intrigue"
    DIPLOMACY = "diplomacy"
    KNOWLEDGE = "knowledge"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def skills(self) -> tuple["Skill", ...]:
        return _SKILLS[self]


class Skill(StrEnum):
    ARCHERY = "archery"
    ATHLETICS = "athletics"
    BRAWLING = "brawling"
    COMMAND = "command"
    EVADE = "evade"
    INTIMIDATE = "intimidate"
    JOUSTING = "jousting"
    SHIELDBEARING = "shieldbearing"
    STRATEGY = "strategy"
    SWORDSMANSHIP = "swordsmanship"
    CONSPIRE = "conspire"
    DECEIVE = "deceive"
    INSIGHT = "insight"
    SLEIGHT_OF_HAND = "sleight_of_hand"
    STEALTH = "stealth"
    CHARM = "charm"
    INQUIRY = "inquiry"
    INSPIRE = "inspire"
    PERFORMER = "performer"
    PERSUADE = "persuade"
    AWARENESS = "awareness"
    LOGIC = "logic"
    MEDICINE = "medicine"
    SCHOLARSHIP = "scholarship"
    STUDY = "study"

    @property
    def label(self) -> str:
        return SKILL_LABELS[self]

    @property
    def attribute(self) -> Attribute:
        return _ATTRIBUTES[self]


def _from(first: Skill, last: Skill) -> tuple[Skill, ...]:
    skills = tuple(Skill)
    return skills[skills.index(first) : skills.index(last) + 1]


_SKILLS = {
    Attribute.MARTIAL: _from(Skill.ARCHERY, Skill.SWORDSMANSHIP),
    Attribute.INTRIGUE: _from(Skill.CONSPIRE, Skill.STEALTH),
    Attribute.DIPLOMACY: _from(Skill.CHARM, Skill.PERSUADE),
    Attribute.KNOWLEDGE: _from(Skill.AWARENESS, Skill.STUDY),
}
_ATTRIBUTES = {skill: attribute for attribute, skills in _SKILLS.items() for skill in skills}
SKILL_LABELS = {skill: skill.replace("_", " ").title().replace(" Of ", " of ") for skill in Skill}

ATTACKS = (Skill.SWORDSMANSHIP, Skill.ARCHERY, Skill.JOUSTING, Skill.BRAWLING)


class House(StrEnum):
    HEARTS = "hearts"
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    SPADES = "spades"

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def upholds(self) -> str:
        return _HOUSES[self][0]

    @property
    def skills(self) -> tuple[Skill, ...]:
        return _HOUSES[self][1]


_HOUSES = {
    House.HEARTS: ("peace and harmony", (Skill.CHARM, Skill.INSPIRE, Skill.PERSUADE)),
    House.CLUBS: ("justice and vengeance", (Skill.COMMAND, Skill.INTIMIDATE, Skill.STRATEGY)),
    House.DIAMONDS: ("intellect and willpower", (Skill.AWARENESS, Skill.LOGIC, Skill.SCHOLARSHIP)),
    House.SPADES: ("deception and secrecy", (Skill.CONSPIRE, Skill.DECEIVE, Skill.STEALTH)),
}
HOUSE_LABELS = {house: house.label for house in House}

DIFFICULTIES = {
    6: "Simple",
    9: "Easy",
    12: "Average",
    15: "Challenging",
    18: "Hard",
    21: "Difficult",
    24: "Legendary",
}
AVERAGE = 12
HIGHEST_DIFFICULTY = 200


def difficulty_label(difficulty: int) -> str:
    """`Average 12`, or `difficulty 13`."""
    return f"{DIFFICULTIES.get(difficulty, 'difficulty')} {difficulty}"
