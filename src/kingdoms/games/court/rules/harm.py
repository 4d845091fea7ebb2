"""Damage, wounds and death (C4)."""

from collections.abc import Callable

from pydantic import Field

from kingdoms.engine import (
    Between,
    Context,
    Event,
    Line,
    MaybeLine,
    Narrowing,
    Offer,
    OneOf,
    Refusal,
    Seat,
    Tone,
    Words,
    phrase,
)
from kingdoms.games.court.pieces import ideas
from kingdoms.games.court.pieces.characters import Character
from kingdoms.games.court.pieces.gear import Kind
from kingdoms.games.court.pieces.wounds import MOST_WOUNDS, Blow, Severity, Wound, worsening
from kingdoms.games.court.rules.move import GmMove, Id, someone
from kingdoms.games.court.rules.notes import note_field, record_deed
from kingdoms.games.court.rules.withdrawing import withdraw
from kingdoms.games.court.state import Court


def blow_to(game: Court, victim: Character, damage: int, shield: int = 0) -> Blow:
    armour = game.readied(victim, Kind.ARMOUR)
    return Blow(
        damage=damage,
        armour=armour.armour if armour else 0,
        shield=shield,
        earlier_wounds=worsening(victim.wounds),
    )


class Struck(Event):
    who: str
    blow: Blow
    wound: Severity | None

    def headline(self) -> str:
        if self.blow.deflected:
            return f"The blow to {self.who} is deflected: {self.blow.working}."
        return f"{self.who} takes {self.blow.verdict}: {self.blow.working}."


class Dying(Event):
    tone = Tone.MILESTONE
    who: str
    origin: str

    def headline(self) -> str:
        return f"{self.who} is dying{f' of {self.origin}' if self.origin else ''}."


def strike(
    game: Court,
    victim: Character,
    blow: Blow,
    table: Context,
    cause: str = "",
    *,
    origin: str = "a fresh wound",
) -> None:
    table.tell(Struck(who=victim.name, blow=blow, wound=blow.wound, words=cause))
    if blow.wound:
        wound(game, victim, blow.wound, table, origin)


def wound(
    game: Court,
    victim: Character,
    severity: Severity,
    table: Context,
    origin: str,
    *,
    sickness: bool = False,
) -> None:
    mortal = severity is Severity.MORTAL
    lesser = sum(each.severity is not Severity.MORTAL for each in victim.wounds)
    if victim.dying if mortal else lesser >= MOST_WOUNDS:
        return
    victim.wounds_taken += 1
    victim.wounds.append(
        Wound(number=victim.wounds_taken, severity=severity, sickness=sickness, origin=origin)
    )
    if mortal:
        victim.turns_left = game.options.adrenaline_turns
        table.tell(Dying(who=victim.name, origin=origin))


class Died(Event):
    tone = Tone.MILESTONE
    who: str
    origin: str

    def headline(self) -> str:
        return f"{self.who} dies{f' of {self.origin}' if self.origin else ''}."


def die(game: Court, character: Character, table: Context, words: str = "") -> None:
    character.dead, character.outfitting, character.turns_left = True, False, 0
    mortal = (each.origin for each in character.wounds if each.severity is Severity.MORTAL)
    table.tell(Died(who=character.name, origin=next(mortal, ""), words=words))
    withdraw(game, character, table)


class DealDamage(GmMove):
    """Deal damage from a fall, a fire or a knife in the dark. Armour and earlier wounds count,
    and nobody is named for it (C4.5)."""

    victim: Id = Field(title="To")
    damage: int = Field(title="Damage", description="After armour: 1 is minor, 3 major, 5 mortal.")
    cause: MaybeLine = Field(default="", title="What does everyone see?")
    note: Id | None = Field(default=None, title="Because of a note")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        fields: dict[str, Narrowing] = {
            "victim": someone(game.at_court, "Nobody is here to be hurt."),
            "damage": Between(0, 50, default=1),
            "note": note_field(game),
        }
        return Offer("Deal damage", fields)

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        victim = game.characters[self.victim]
        blow = blow_to(game, victim, self.damage)
        strike(game, victim, blow, table, self.cause)
        deed = phrase("A blow to {}: {}.", victim.name, blow.verdict)
        record_deed(game, self.note, deed, table)


def wound_id(character: Character, wound: Wound) -> str:
    return f"{character.id}:{wound.number}"


def _wounds(game: Court) -> dict[str, tuple[Character, Wound]]:
    """Those that can be described or healed. A mortal one is a matter of life and death."""
    return {
        wound_id(character, wound): (character, wound)
        for character in game.at_court
        for wound in character.wounds
        if wound.severity is not Severity.MORTAL
    }


def _wound_field(game: Court, first: Callable[[Wound], bool] = lambda _: False) -> OneOf:
    wounds = sorted(_wounds(game).items(), key=lambda item: not first(item[1][1]))
    if not wounds:
        raise Refusal("Nobody has a minor or a major wound.")
    return OneOf({id: f"{one.name}’s {wound.severity} wound" for id, (one, wound) in wounds})


def unnamed_wounds(game: Court) -> dict[str, Character]:
    return {id: one for id, (one, wound) in _wounds(game).items() if wound.wants_effect}


class WoundNamed(Event):
    says = "{who}’s {severity} wound has this effect:"
    who: str
    severity: Severity


class NameWound(GmMove):
    """A major wound always has an effect, such as a broken arm. A minor one may (C4.3)."""

    wound: Id = Field(title="Wound")
    effect: Line = Field(title="What is its effect?")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        wounds = _wound_field(game, first=lambda wound: wound.wants_effect)
        owed = bool(unnamed_wounds(game))
        return Offer("Name its effect", {"wound": wounds}, primary=owed, suggestions=ideas.WOUND)

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        character, wound = _wounds(game)[self.wound]
        wound.effect = self.effect
        table.tell(WoundNamed(who=character.name, severity=wound.severity, words=self.effect))


class Healed(Event):
    says = "{who} is healed of a {severity} wound."
    who: str
    severity: Severity


class HealWound(GmMove):
    """Rub out a minor or a major wound, with its effect and any sickness (C4.5)."""

    wound: Id = Field(title="Wound")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        return Offer("Heal", {"wound": _wound_field(game)})

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        character, wound = _wounds(game)[self.wound]
        character.wounds.remove(wound)
        table.tell(Healed(who=character.name, severity=wound.severity))


class RuleDead(GmMove):
    """Say that a dying character’s time has run out (C4.4)."""

    character: Id = Field(title="Who")
    words: Words = Field(default="", title="How do they die?")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        dying = (character for character in game.at_court if character.dying)
        return Offer("They die", {"character": someone(dying, "Nobody is dying.")})

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        die(game, game.characters[self.character], table, self.words)


class Saved(Event):
    tone = Tone.MILESTONE
    says = "{who} is saved, and will carry a major wound."
    who: str


def _can_be_saved(game: Court, character: Character) -> bool:
    replaced = character.seat is not None and game.character_of(character.seat) is not character
    return character.dying or (character.dead and not (replaced or character.replaced))


class RuleSaved(GmMove):
    """Turn a mortal wound into a major one. This also takes back a death, until its player has
    made someone new (C4.4)."""

    character: Id = Field(title="Who")
    words: Words = Field(default="", title="How are they saved?")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        lost = (one for one in game.characters.values() if _can_be_saved(game, one))
        return Offer("They are saved", {"character": someone(lost, "Nobody is dying.")})

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        character = game.characters[self.character]
        mortal = next(each for each in character.wounds if each.severity is Severity.MORTAL)
        character.wounds.remove(mortal)
        character.dead, character.turns_left = False, 0
        wound(game, character, Severity.MAJOR, table, mortal.origin, sickness=mortal.sickness)
        if game.fight and game.fight.turn == character.id:
            game.fight.on_adrenaline = False
        table.tell(Saved(who=character.name, words=self.words))


ACTIONS = (NameWound, DealDamage, HealWound, RuleDead, RuleSaved)
