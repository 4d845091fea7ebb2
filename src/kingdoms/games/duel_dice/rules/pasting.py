"""Putting Traits on a sheet: paste a list, look it over, confirm it (D1.3, D1.6)."""

from collections import Counter

from pydantic import Field

from kingdoms.engine import (
    Context,
    Event,
    Offer,
    Prefilled,
    Refusal,
    Seat,
    Text,
    Tone,
    listed,
    phrase,
)
from kingdoms.games.duel_dice.pieces.sheets import Character
from kingdoms.games.duel_dice.pieces.trait_lists import ON_THE_SHEET, TraitList, read_traits
from kingdoms.games.duel_dice.pieces.traits import MOST_TRAITS, Rank, Situation, Trait, WrittenTrait
from kingdoms.games.duel_dice.rules.move import Move
from kingdoms.games.duel_dice.state import Chronicle


def _read(text: str, character: Character, table: Context) -> TraitList:
    """Each piece becomes a text of its own, so the list is read once and never again."""
    read = read_traits(text, [trait.name for trait in character.traits])
    for trait in filter(None, (*read.traits, *(line.trait for line in read.set_aside))):
        trait.name = table.credit(trait.name, text)
    for line in read.set_aside:
        line.text = table.credit(line.text, text)
    return read


def _pasted(game: Chronicle, seat: Seat) -> TraitList:
    pasted = game.character(seat).pasted
    if pasted is None:
        raise Refusal("No list is waiting. Paste your Traits first.")
    return pasted


class PasteTraits(Move):
    """Type or paste Traits with their ranks, one a line or with commas. You will see how they were
    read before they go on your sheet (D1.6)."""

    text: Text = Field(
        title="Your Traits",
        description="What your character is good at, each with 1 to 10 ranks. "
        "You spend a rank to make a roll easier.",
        json_schema_extra={"x-hint": "For example: Swordplay 3, Old Lore 2"},
    )

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        character = game.character(seat)
        if len(character.traits) >= MOST_TRAITS:
            raise Refusal(f"A sheet holds {MOST_TRAITS} Traits, and yours is full.")
        fields = {"text": Prefilled(character.pasted.text)} if character.pasted else {}
        return Offer("Read my Traits", fields, occasion="any")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character = game.characters[seat]
        character.pasted = _read(self.text, character, table)


class TraitsAdded(Event):
    tone = Tone.BOOKKEEPING
    says = "{who} gains {traits}."
    who: str
    traits: str


def add_traits(game: Chronicle, seat: Seat, written: list[WrittenTrait], table: Context) -> None:
    character, gained = game.characters[seat], []
    for each in written:
        trait = Trait(
            id=game.next_id(),
            name=each.name,
            kind=each.kind,
            suits=[situation for situation in Situation if situation in each.suits],
            ranks=[Rank.READY] * each.ranks,
        )
        trait.call(each.name)
        character.traits.append(trait)
        gained.append(phrase("{} {}", trait.name, each.ranks))
    table.tell(TraitsAdded(by=seat, who=character.name, traits=listed(gained)))


class MoveOnList(Move):
    @staticmethod
    def check_seat(game: Chronicle, seat: Seat) -> None:
        _pasted(game, seat)


class ConfirmTraits(MoveOnList):
    """Put the list on your sheet, with each Trait’s kind and the situations that it suits
    (D1.6)."""

    traits: list[WrittenTrait] | None = Field(
        default=None, max_length=MOST_TRAITS.highest, title="Traits"
    )

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        traits = _pasted(game, seat).traits
        if not traits:
            raise Refusal("No Trait could be read. Write each with its ranks, as in “Swordplay 3”.")
        return Offer("Put them on my sheet", {"traits": Prefilled(traits)}, occasion="any")

    def _chosen(self, game: Chronicle, seat: Seat) -> list[WrittenTrait]:
        return _pasted(game, seat).traits if self.traits is None else self.traits

    def check(self, game: Chronicle, seat: Seat) -> None:
        chosen = self._chosen(game, seat)
        if not chosen:
            raise Refusal("Keep at least one Trait, or discard the list.", field="traits")
        sheet = game.characters[seat].traits
        names = Counter(trait.name.casefold() for trait in chosen)
        # Names that were told apart when they were read may since have been reworded.
        unread = names - Counter(trait.name.casefold() for trait in _pasted(game, seat).traits)
        names.update(trait.name.casefold() for trait in sheet)
        for trait in chosen:
            if trait.name.casefold() in unread and names[trait.name.casefold()] > 1:
                raise Refusal(f"{trait.name} would be on your sheet twice.", field="traits")
        if len(sheet) + len(chosen) > MOST_TRAITS:
            raise Refusal(f"A sheet holds {MOST_TRAITS} Traits. Leave some out.", field="traits")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character, chosen = game.characters[seat], self._chosen(game, seat)
        for trait in _pasted(game, seat).traits:
            table.recall(trait)
        character.pasted = None
        add_traits(game, seat, chosen, table)


class DiscardTraits(MoveOnList):
    """Throw the pasted list away, and leave your sheet as it is (D1.6)."""

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        return Offer("Discard the list", occasion="any")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        game.characters[seat].pasted = None


def keep_list_true(character: Character, was: str, now: str | None) -> None:
    """A Trait on the sheet has been renamed or removed, under a list that is waiting."""
    pasted, freed, taken = character.pasted, was.casefold(), now and now.casefold()
    if pasted is None or freed == taken:
        return
    for trait in [trait for trait in pasted.traits if trait.name.casefold() == taken]:
        pasted.traits.remove(trait)
        pasted.put_aside(phrase("{} {}", trait.name, trait.ranks), ON_THE_SHEET, trait)
    has_room = len(character.traits) + len(pasted.traits) < MOST_TRAITS
    for line in pasted.set_aside:
        if has_room and line.trait and line.trait.name.casefold() == freed:
            pasted.set_aside.remove(line)
            pasted.traits.append(line.trait)
            return


def carry_list_back(then: Character, now: Character) -> None:
    """A waiting list outlasts an undo, and must fit the sheet as it was."""
    if now.pasted is None:
        return
    then.pasted, kept = now.pasted, {trait.name.casefold() for trait in then.traits}
    had = {trait.name.casefold() for trait in now.traits}
    for trait in then.traits:
        if trait.name.casefold() not in had:
            keep_list_true(then, "", trait.name)
    for trait in now.traits:
        if trait.name.casefold() not in kept:
            keep_list_true(then, trait.name, None)


ACTIONS = (PasteTraits, ConfirmTraits, DiscardTraits)
