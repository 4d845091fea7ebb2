"""Poison and theft: the victim learns what happened, and not who did it (C5.4, C6.3)."""

from pydantic import Field

from kingdoms.engine import (
    Between,
    Context,
    Event,
    MaybeLine,
    Narrowing,
    Offer,
    OneOf,
    Refusal,
    Seat,
    Tone,
    phrase,
)
from kingdoms.games.court.pieces.characters import Character
from kingdoms.games.court.pieces.gear import pounds
from kingdoms.games.court.pieces.wounds import Severity
from kingdoms.games.court.rules.equipment import gear_of, take_from
from kingdoms.games.court.rules.harm import wound
from kingdoms.games.court.rules.move import GmMove, Id, names, someone
from kingdoms.games.court.rules.notes import check_author, note_field, record_deed
from kingdoms.games.court.rules.trading import goods
from kingdoms.games.court.state import Court


class SchemeDone(Event):
    says = "In secret, by {who}’s hand: {deed}"
    who: str
    deed: str


def _tell_the_doer(
    game: Court, doer: Character, note: str | None, deed: str, table: Context
) -> None:
    if note:
        record_deed(game, note, deed, table)
    else:
        table.tell(SchemeDone(who=doer.name, deed=deed), to=game.privy(doer))


def _doses(game: Court) -> dict[str, tuple[Character, str, Severity]]:
    return {
        f"{character.id}:{id}": (character, id, severity)
        for character in game.characters.values()
        for id in character.carried
        if (severity := game.ware(id).wound)
    }


class Poisoned(Event):
    tone = Tone.MILESTONE
    says = "{who} sickens with poison, and takes a {severity} wound."
    who: str
    severity: Severity


class Poison(GmMove):
    """Use up a dose that someone carries. It ignores armour and earlier wounds, and the poisoner
    is not named (C5.4)."""

    dose: Id = Field(title="Dose")
    victim: Id = Field(title="Victim")
    words: MaybeLine = Field(default="", title="What does everyone see?")
    note: Id | None = Field(default=None, title="Because of a note")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        doses = {
            id: f"{owner.name}’s {game.ware(ware).name.lower()}"
            for id, (owner, ware, _) in _doses(game).items()
        }
        if not doses:
            raise Refusal("Nobody carries poison. You can buy a dose for them first.")
        victim = someone(game.at_court, "Nobody is here to be poisoned.")
        return Offer("Poison", {"dose": OneOf(doses), "victim": victim, "note": note_field(game)})

    def check(self, game: Court, seat: Seat) -> None:
        check_author(game, self.note, _doses(game)[self.dose][0])

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        poisoner, ware, severity = _doses(game)[self.dose]
        victim = game.characters[self.victim]
        poisoner.unpack(ware)
        table.tell(Poisoned(who=victim.name, severity=severity, words=self.words))
        wound(game, victim, severity, table, "poison", sickness=True)
        deed = phrase("{} is poisoned, with a {} wound.", victim.name, severity)
        _tell_the_doer(game, poisoner, self.note, deed, table)


class Robbed(Event):
    says = "In secret, {who} finds something missing: {goods}."
    who: str
    goods: str


class Steal(GmMove):
    """Move money or gear from a victim, living or dead, to a thief. The victim learns what is
    gone, and not who took it (C6.3)."""

    secret = True
    thief: Id = Field(title="Thief")
    victim: Id = Field(title="Victim")
    pounds: int = Field(default=0, title="Money, in £")
    item: Id | None = Field(default=None, title="Gear")
    note: Id | None = Field(default=None, title="Because of a note")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        marks = [one for one in game.characters.values() if one.wealth or gear_of(one)]
        pairs = ((thief, mark) for thief in game.living for mark in marks if mark is not thief)
        thief, mark = next(pairs, (None, None))
        if thief is None or mark is None:
            raise Refusal("Nobody has anything to steal from another.")
        items = {id: game.ware(id).name for one in marks for id in gear_of(one)}
        richest = max(one.wealth for one in marks)
        fields: dict[str, Narrowing] = {
            "thief": OneOf(names(game.living), thief.id),
            "victim": OneOf(names(marks), mark.id),
            "pounds": Between(0, richest, min(mark.wealth, 100), None, "C5.7", bool(mark.wealth)),
            "item": OneOf(
                {None: "None"} | items,
                default=None if mark.wealth else gear_of(mark)[0],
                required=not mark.wealth,
            ),
            "note": note_field(game),
        }
        return Offer("Steal", fields)

    def confidants(self, game: Court, seat: Seat) -> set[Seat]:
        return game.privy(game.characters[self.thief], game.characters[self.victim])

    def check(self, game: Court, seat: Seat) -> None:
        victim = game.characters[self.victim]
        if self.thief == self.victim:
            raise Refusal("A thief steals from someone else.", field="victim")
        if not self.pounds and not self.item:
            raise Refusal("Take some money or a piece of gear.", field="pounds")
        if self.pounds > victim.wealth:
            raise Refusal(f"{victim.name} has only {pounds(victim.wealth)}.", "C5.7", "pounds")
        if self.item and self.item not in gear_of(victim):
            raise Refusal(f"{victim.name} has no {game.ware(self.item).name}.", field="item")
        check_author(game, self.note, game.characters[self.thief])

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        thief, victim = game.characters[self.thief], game.characters[self.victim]
        loot = goods(game, self.pounds, self.item)
        take_from(victim, loot, table)
        thief.receive(loot)
        table.tell(Robbed(who=victim.name, goods=loot.label), to=game.privy(victim))
        deed = phrase("Stolen from {}: {}.", victim.known_as, loot.label)
        _tell_the_doer(game, thief, self.note, deed, table)


ACTIONS = (Poison, Steal)
