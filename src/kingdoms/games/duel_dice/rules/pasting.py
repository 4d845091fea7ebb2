"""Putting Traits on a sheet: paste a list, look it over, confirm it (D1.3, D1.6)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, Prefilled, Refusal, Seat, Text, Tone, listed
from kingdoms.games.duel_dice.pieces.sheets import Character
from kingdoms.games.duel_dice.pieces.trait_lists import TraitList, read_traits
from kingdoms.games.duel_dice.pieces.traits import MOST_TRAITS, Rank, Situation, Trait, WrittenTrait
from kingdoms.games.duel_dice.rules.move import Move
from kingdoms.games.duel_dice.state import Chronicle


def _read(text: str, character: Character) -> TraitList:
    return read_traits(text, (trait.name for trait in character.traits))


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
        character.pasted = _read(self.text, character)


class TraitsAdded(Event):
    tone = Tone.BOOKKEEPING
    says = "{who} gains {traits}."
    who: str
    traits: str


class ConfirmTraits(Move):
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
        names = {trait.name.casefold() for trait in game.characters[seat].traits}
        for trait in chosen:
            if trait.name.casefold() in names:
                raise Refusal(f"{trait.name} would be on your sheet twice.", field="traits")
            names.add(trait.name.casefold())
        if len(names) > MOST_TRAITS:
            raise Refusal(f"A sheet holds {MOST_TRAITS} Traits. Leave some out.", field="traits")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character, chosen = game.characters[seat], self._chosen(game, seat)
        character.traits += [
            Trait(
                id=game.next_id(),
                name=trait.name,
                kind=trait.kind,
                suits=[situation for situation in Situation if situation in trait.suits],
                ranks=[Rank.READY] * trait.ranks,
            )
            for trait in chosen
        ]
        character.pasted = None
        traits = listed(f"{trait.name} {trait.ranks}" for trait in chosen)
        table.tell(TraitsAdded(by=seat, who=character.name, traits=traits))


class DiscardTraits(Move):
    """Throw the pasted list away, and leave your sheet as it is (D1.6)."""

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        _pasted(game, seat)
        return Offer("Discard the list", occasion="any")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        game.characters[seat].pasted = None


def read_again(character: Character) -> None:
    """Keep a waiting list true to a sheet that has changed under it."""
    if character.pasted:
        character.pasted = _read(character.pasted.text, character)


ACTIONS = (PasteTraits, ConfirmTraits, DiscardTraits)
