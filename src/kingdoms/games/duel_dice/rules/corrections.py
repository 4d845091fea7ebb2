"""Writing on a sheet by hand, for all that the core book does and the table does not (D1.3)."""

from enum import StrEnum

from pydantic import Field

from kingdoms.engine import (
    Between,
    Context,
    Event,
    Name,
    Narrowing,
    Offer,
    OneOf,
    Refusal,
    Seat,
    SomeOf,
    Tone,
    listed,
    phrase,
)
from kingdoms.evenings.move import revised
from kingdoms.games.duel_dice.pieces.sheets import TOKENS
from kingdoms.games.duel_dice.pieces.traits import (
    MOST_RANKS,
    SITUATIONS,
    Kind,
    Rank,
    Situation,
    Trait,
)
from kingdoms.games.duel_dice.rules.move import (
    Move,
    StoryguidesMove,
    sheets_open_to,
    traits_where,
)
from kingdoms.games.duel_dice.rules.pasting import keep_list_true
from kingdoms.games.duel_dice.state import Chronicle

MOST_POINTS = 999


class SheetCorrected(Event):
    tone = Tone.BOOKKEEPING
    says = "{player} writes on the sheet of {who}: {change}."
    player: str
    who: str
    change: str


def _record(game: Chronicle, seat: Seat, who: str, change: str, table: Context) -> None:
    table.tell(SheetCorrected(by=seat, player=game.player_name(seat), who=who, change=change))


class Counter(StrEnum):
    DRAMA = "drama"
    MOMENTUM = "momentum"
    TOKENS = "tokens"


_COUNTERS = {
    Counter.DRAMA: "Drama points",
    Counter.MOMENTUM: "Momentum",
    Counter.TOKENS: "Complication tokens",
}


class SetCounter(Move):
    """Players keep their own Drama points. The Storyguide may correct any number (D1.3)."""

    player: Seat = Field(title="Whose sheet?")
    counter: Counter = Field(title="What?")
    to: int = Field(title="How many?")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        counters = _COUNTERS if seat == game.storyguide else {Counter.DRAMA: "Drama points"}
        fields: dict[str, Narrowing] = {
            "player": sheets_open_to(game, seat),
            "counter": OneOf(counters, why="Only the Storyguide corrects Momentum and tokens."),
            "to": Between(0, MOST_POINTS),
        }
        return Offer("Correct a count", fields, occasion="any")

    def check(self, game: Chronicle, seat: Seat) -> None:
        if self.counter is Counter.TOKENS and self.to > TOKENS:
            raise Refusal("A player never holds more than three tokens.", "D1.4", "to")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character = game.characters[self.player]
        change = f"{_COUNTERS[self.counter]} from {getattr(character, self.counter)} to {self.to}"
        setattr(character, self.counter, self.to)
        _record(game, seat, character.name, change, table)


def _traits_open_to(game: Chronicle, seat: Seat) -> OneOf:
    """A player cannot be rid of a worn rank by rewriting its Trait (D1.6)."""
    if seat == game.storyguide:
        traits, why = traits_where(game, lambda *_: True), "There is no such Trait on any sheet."
    else:
        traits = {t.id: t.name for t in game.character(seat).traits if set(t.ranks) == {Rank.READY}}
        why = "You can change a Trait of your own whose ranks are all ready. Ask the Storyguide."
    if not traits:
        raise Refusal(why)
    return OneOf(traits, why=why)


class MarkRank(StoryguidesMove):
    """Mark one rank of a Trait as ready, Spent or Exhausted (D1.3)."""

    trait: int = Field(title="Trait")
    rank: int = Field(title="Which rank, from the left?")
    to: Rank = Field(title="It is now")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        fields: dict[str, Narrowing] = {
            "trait": _traits_open_to(game, seat),
            "rank": Between(1, MOST_RANKS),
            "to": OneOf({rank: rank.capitalize() for rank in Rank}),
        }
        return Offer("Mark a rank", fields, occasion="any")

    def check(self, game: Chronicle, seat: Seat) -> None:
        _, trait = game.trait(self.trait)
        if self.rank > len(trait.ranks):
            raise Refusal(f"The ranks of {trait.name} stop at {len(trait.ranks)}.", field="rank")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character, trait = game.trait(self.trait)
        trait.ranks[self.rank - 1] = self.to
        change = phrase("a rank of {} is {}", trait.name, self.to.label)
        _record(game, seat, character.name, change, table)


class ReviseTrait(Move):
    """Change a Trait’s name, ranks or kind, or what it suits. New ranks are ready, and a Trait with
    no ranks is removed (D1.6)."""

    trait: int = Field(title="Trait")
    name: Name | None = Field(default=None, title="Name")
    ranks: int | None = Field(default=None, title="Ranks")
    kind: Kind | None = Field(default=None, title="Kind")
    suits: list[Situation] | None = Field(default=None, title="Situations that it suits")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        fields: dict[str, Narrowing] = {
            "trait": _traits_open_to(game, seat),
            "ranks": Between(0, MOST_RANKS, required=False),
            "kind": OneOf({kind: kind.capitalize() for kind in Kind}, required=False),
            "suits": SomeOf(SITUATIONS),
        }
        return Offer("Revise a Trait", fields, occasion="any")

    def check(self, game: Chronicle, seat: Seat) -> None:
        character, trait = game.trait(self.trait)
        others = {other.name.casefold() for other in character.traits if other is not trait}
        if self.name and self.name != trait.name and self.name.casefold() in others:
            raise Refusal(f"{self.name} is already on this sheet.", field="name")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character, trait = game.trait(self.trait)
        was = trait.name
        if self.ranks == 0:
            character.traits.remove(trait)
            change = phrase("{} is removed", was)
        else:
            change = self._revise(trait)
        keep_list_true(character, was, None if self.ranks == 0 else trait.name)
        _record(game, seat, character.name, change, table)

    def _revise(self, trait: Trait) -> str:
        was = phrase("{} {}", trait.name, len(trait.ranks))
        trait.call(revised(trait.name, self.name))
        trait.kind = self.kind or trait.kind
        if self.ranks:
            trait.ranks = (trait.ranks + [Rank.READY] * self.ranks)[: self.ranks]
        if self.suits is not None:
            trait.suits = [situation for situation in Situation if situation in self.suits]
        about = f"{trait.kind.capitalize()}, suits {listed(trait.suits) or 'nothing'}"
        return phrase("{} is now {} {} ({})", was, trait.name, len(trait.ranks), about)


ACTIONS = (SetCounter, MarkRank, ReviseTrait)
