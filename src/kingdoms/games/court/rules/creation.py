"""Making a character (C1)."""

from collections.abc import Iterable, Mapping
from itertools import cycle, islice
from typing import TypeVar

from pydantic import Field

from kingdoms.engine import (
    Context,
    Event,
    Limit,
    MaybeLine,
    MaybeName,
    Name,
    Narrowing,
    Offer,
    OneOf,
    Picture,
    Prefilled,
    Refusal,
    Seat,
    SomeOf,
    Tone,
    Words,
)
from kingdoms.games.court.options import CourtOptions
from kingdoms.games.court.pieces import ideas
from kingdoms.games.court.pieces.characters import Character
from kingdoms.games.court.pieces.points import Points
from kingdoms.games.court.pieces.skills import (
    HOUSE_LABELS,
    SKILL_LABELS,
    TOP_RANK,
    Attribute,
    House,
    Skill,
)
from kingdoms.games.court.pieces.stock import FAMILY_NAMES, GIVEN_NAMES, ROLES, Role
from kingdoms.games.court.rules.arriving import arrive
from kingdoms.games.court.rules.move import Id, Move, own_character, someone
from kingdoms.games.court.state import Court

MOST_LIVES = Limit("court.characters", 30)
ATTRIBUTE_LABELS = {attribute: attribute.label for attribute in Attribute}
T = TypeVar("T")


def needs_character(game: Court, seat: Seat) -> bool:
    character = game.character_of(seat)
    lives = game.counts.get(seat, 0)
    return seat != game.gm and (character is None or character.dead) and lives < MOST_LIVES


def require_vacancy(game: Court, seat: Seat) -> None:
    game.require_play()
    if seat == game.gm:
        raise Refusal("The Game Master runs non-player characters instead.", "C1.9")
    if game.counts.get(seat, 0) >= MOST_LIVES:
        raise Refusal(f"A player makes at most {MOST_LIVES} characters in one game.", "C1.1")
    if not needs_character(game, seat):
        raise Refusal("You have a character, and get another only if they die.", "C1.1")


def _spread(points: int, turns: Iterable[T], most: int) -> dict[T, int]:
    """Deal points round `turns`, passing over whatever is full."""
    turns, spread = list(turns), dict[T, int]()
    for key in islice(cycle(turns), len(turns) * most):
        if sum(spread.values()) < points and spread.get(key, 0) < most:
            spread[key] = spread.get(key, 0) + 1
    return spread


def attributes_for(options: CourtOptions, role: Role) -> dict[Attribute, int]:
    turns = [*(skill.attribute for skill in role.skills), *Attribute]
    spread = _spread(options.attribute_points, turns, options.attribute_max)
    return {attribute: spread.get(attribute, 0) for attribute in Attribute}


def ranks_for(options: CourtOptions, role: Role, house: House) -> dict[Skill, int]:
    points = options.skill_points
    ranks = _spread(points, [*role.skills, *role.skills, *house.skills], TOP_RANK)
    others = [skill for skill in Skill if skill not in ranks]
    return ranks | dict.fromkeys(others[: points - sum(ranks.values())], 1)


class CharacterMade(Event):
    tone = Tone.MILESTONE
    says = "{player} plays {who}, {role} of the House of {house}."
    player: str
    who: str
    role: str
    house: str


def make(
    game: Court,
    seat: Seat,
    table: Context,
    *,
    name: str,
    house: House,
    role: str,
    role_skills: Iterable[Skill],
    attributes: Mapping[Attribute, int],
    ranks: Mapping[Skill, int],
    traits: str = "",
) -> Character:
    character = Character(
        id=game.new_id(seat),
        seat=seat,
        player=game.player_name(seat),
        name=name,
        role=role,
        house=house,
        role_skills=list(role_skills),
        attributes={attribute: attributes.get(attribute, 0) for attribute in Attribute},
        ranks={skill: rank for skill, rank in ranks.items() if rank},
        traits=traits,
        outfitting=True,
        bought={},
    )
    character.call(name)
    game.characters[character.id] = character
    game.playing[seat] = character.id
    game.pay(character, game.options.starting_wealth)
    player, who = character.player, character.name
    table.tell(
        CharacterMade(by=seat, player=player, who=who, role=role, house=house.label, words=traits)
    )
    return character


class CreateCharacter(Move):
    """Choose a house and a role, then spread your points. Role and house skills go up to rank 3,
    and others to rank 1 (C1.6)."""

    name: Name = Field(title="Name")
    house: House = Field(title="House")
    role: Name = Field(title="Role", description="A title at court.")
    role_skills: list[Skill] = Field(title="The role’s three skills")
    attributes: dict[Attribute, int] = Field(title="Attributes")
    ranks: dict[Skill, int] = Field(title="Skill ranks")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        require_vacancy(game, seat)
        options, role, house = game.options, ROLES[0], House.HEARTS
        attributes = Points(
            ATTRIBUTE_LABELS,
            options.attribute_max,
            options.attribute_points,
            attributes_for(game.options, role),
            "C1.5",
        )
        fields: dict[str, Narrowing] = {
            "house": OneOf(HOUSE_LABELS, default=house),
            "role": Prefilled(role.title),
            "role_skills": SomeOf(SKILL_LABELS, 3, 3, default=role.skills),
            "attributes": attributes,
            "ranks": Points(
                SKILL_LABELS, TOP_RANK, options.skill_points, ranks_for(game.options, role, house)
            ),
        }
        return Offer("Make this character", fields, primary=True, suggestions=ideas.ROLE)

    def check(self, game: Court, seat: Seat) -> None:
        for skill, rank in self.ranks.items():
            if rank > 1 and skill not in (*self.role_skills, *self.house.skills):
                why = f"{skill.label} is not a skill of your role or house, so it stops at rank 1."
                raise Refusal(why, field="ranks")

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        make(game, seat, table, **dict(self))


def draw_name(table: Context, stream: str) -> str:
    parts = (GIVEN_NAMES, FAMILY_NAMES)
    return " ".join(part[table.die(stream, len(part)) - 1] for part in parts)


class MakeOneForMe(Move):
    """Draw a house and a role, with the points spread to suit them (C1.6)."""

    name: MaybeName = Field(default="", title="Name", description="Leave it empty to draw one.")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        require_vacancy(game, seat)
        return Offer("Make one for me", primary=True)

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        stream = f"character:{seat}"
        taken = [set(character.role_skills) for character in game.at_court]
        roles = [role for role in ROLES if set(role.skills) not in taken] or list(ROLES)
        role = roles[table.die(stream, len(roles)) - 1]
        house = list(House)[table.die(stream, len(House)) - 1]
        make(
            game,
            seat,
            table,
            name=self.name or draw_name(table, stream),
            house=house,
            role=role.title,
            role_skills=role.skills,
            attributes=attributes_for(game.options, role),
            ranks=ranks_for(game.options, role, house),
        )


class CourtEntered(Event):
    says = "{who} enters the court."
    who: str


class EnterCourt(Move):
    """Finish your first shopping, and put on any armour that you bought. After this you buy only
    while the market is open (C1.7)."""

    words: Words = Field(default="", title="How do you make your entrance?")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        if not own_character(game, seat).outfitting:
            raise Refusal("You are already at court.")
        return Offer("Enter the court", primary=True)

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        character = own_character(game, seat)
        arrive(game, character, table)
        table.tell(CourtEntered(by=seat, who=character.name, words=self.words))


class TraitsRecorded(Event):
    who: str

    def headline(self) -> str:
        return f"{self.who} is known for this:" if self.words else f"{self.who} has no traits."


class RecordTraits(Move):
    """Say what the whole court knows of your character’s looks and ways (C1.8)."""

    traits: Words = Field(default="", title="Traits")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        return Offer("Record traits", {"traits": Prefilled(own_character(game, seat).traits)})

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        character = own_character(game, seat)
        character.traits = self.traits
        table.tell(TraitsRecorded(by=seat, who=character.name, words=character.traits))


class SetPortrait(Move):
    """Give your character a face, for the whole court to see (C1.8)."""

    picture: Picture = Field(default="", title="Portrait")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        return Offer("Set your portrait", {"picture": Prefilled(own_character(game, seat).picture)})

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        own_character(game, seat).picture = self.picture


class RelationshipRecorded(Event):
    who: str
    other: str

    def headline(self) -> str:
        if self.words:
            return f"Between {self.who} and {self.other}:"
        return f"{self.who} strikes out a relationship with {self.other}."


class RecordRelationship(Move):
    """Say what another character is to yours. Everyone can read it (C1.8)."""

    other: Id = Field(title="With")
    text: MaybeLine = Field(
        default="", title="What are they to you?", description="Leave it empty to strike it out."
    )

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        me = own_character(game, seat)
        others = (one for one in game.characters.values() if one is not me and not one.unseen)
        fields = {"other": someone(others, "Nobody else is here.")}
        return Offer("Record a relationship", fields, suggestions=ideas.RELATIONSHIP)

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        me, other = own_character(game, seat), game.characters[self.other]
        if self.text:
            me.relationships[other.id] = self.text
        else:
            me.relationships.pop(other.id, None)
        table.tell(RelationshipRecorded(by=seat, who=me.name, other=other.name, words=self.text))


ACTIONS = (MakeOneForMe, CreateCharacter, EnterCourt, RecordTraits, SetPortrait, RecordRelationship)
