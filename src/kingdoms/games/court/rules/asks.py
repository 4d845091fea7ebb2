"""Who owes a card, and what would be added to it (C2.2, C3.1, C3.4)."""

from collections.abc import Iterator
from dataclasses import dataclass

from kingdoms.engine import Seat
from kingdoms.games.court.pieces.cards import Term, skill_terms
from kingdoms.games.court.pieces.characters import Character
from kingdoms.games.court.pieces.gear import Kind
from kingdoms.games.court.pieces.skills import Attribute, Skill
from kingdoms.games.court.pieces.tests import Side, Test
from kingdoms.games.court.rules.calling import side_id
from kingdoms.games.court.state import Court


@dataclass(slots=True)
class Ask:
    """A card that is wanted, for one side of a test or else for initiative."""

    id: str
    character: Character
    seat: Seat
    test: Test | None = None
    side: Side | None = None

    @property
    def secret(self) -> bool:
        return self.test is not None and self.test.secret


def asks(game: Court) -> Iterator[Ask]:
    """Oldest first, with initiative last."""
    for test in game.tests:
        for side in test.sides:
            if not side.cards:
                character = game.characters[side.character]
                yield Ask(side_id(test, side), character, game.player_of(character.id), test, side)
    if game.fight:
        for combatant in game.fight.unplaced:
            id = f"{game.fight.id}:{combatant.character}:{len(combatant.initiative)}"
            character = game.characters[combatant.character]
            yield Ask(id, character, game.player_of(character.id))


def next_ask(game: Court, seat: Seat | None, *, secret: bool) -> Ask | None:
    """Secret tests queue apart, so that none ever holds up a card that others wait for."""
    return next((ask for ask in asks(game) if ask.seat == seat and ask.secret is secret), None)


def terms_of(game: Court, test: Test, side: Side, skill: Skill) -> list[Term]:
    character = game.characters[side.character]
    terms = skill_terms(character.attributes, character.ranks, game.options.rank_bonus, skill)
    sword = game.readied(character, Kind.WEAPON)
    if test.attack and side is test.sides[1] and sword and skill is Skill.SWORDSMANSHIP:
        terms.append(("parry", sword.parry))  # C3.6
    return [term for term in (*terms, ("bonus", side.bonus)) if term[1]]


def initiative_terms(game: Court, character: Character) -> list[Term]:
    armour = game.readied(character, Kind.ARMOUR)
    terms = [("Martial", character.attributes[Attribute.MARTIAL])]
    terms += [("armour", armour.initiative)] if armour else []
    tied = game.fight.combatant(character.id) if game.fight else None
    # A tie is broken with the same modifiers, even if the sheet has changed since (C3.2).
    if tied and tied.initiative and tied.modifier != sum(amount for _, amount in terms):
        return [("as before", tied.modifier)]
    return terms


def _weapon_skill(game: Court, character: Character) -> list[Skill]:
    weapon = game.readied(character, Kind.WEAPON)
    return [weapon.skill] if weapon and weapon.skill and weapon.skill is not Skill.BRAWLING else []


def attacks_of(game: Court, character: Character) -> list[Skill]:
    """The weapon's skill first."""
    return [*_weapon_skill(game, character), Skill.BRAWLING]


def skills_for(game: Court, test: Test, side: Side) -> list[Skill]:
    """The skill that was called for, or a defender's choices with the strongest first."""
    if side.skill:
        return [side.skill]
    character = game.characters[side.character]
    skills = [skill for skill in _weapon_skill(game, character) if skill is not Skill.ARCHERY]
    skills += [Skill.SHIELDBEARING] if Kind.SHIELD in character.readied else []
    return sorted(
        [*skills, Skill.EVADE, Skill.BRAWLING],
        key=lambda skill: -sum(amount for _, amount in terms_of(game, test, side, skill)),
    )
