"""Refreshing a Spent rank with Momentum (D5.3)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, OneOf, Refusal, Seat, Tone
from kingdoms.games.duel_dice.pieces.sheets import Character
from kingdoms.games.duel_dice.pieces.steps import ChallengeStep, Evening
from kingdoms.games.duel_dice.pieces.traits import Rank, Trait
from kingdoms.games.duel_dice.rules.move import (
    Move,
    StoryguidesMove,
    require_momentum,
    traits_where,
)
from kingdoms.games.duel_dice.state import Chronicle


def _suits(game: Chronicle, character: Character, trait: Trait) -> bool:
    return trait.excepted or trait.suited_to(game.situation_of(character))


class Refreshed(Event):
    tone = Tone.BOOKKEEPING
    says = "{who} spends 1 Momentum to refresh a rank of {trait}."
    who: str
    trait: str


class Refresh(Move):
    """Spend 1 Momentum to make a Spent rank ready again, in a Trait that suits the situation
    (D5.3)."""

    during = (Evening, ChallengeStep)
    trait: int = Field(title="Trait")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        character = game.character(seat)
        require_momentum(character)
        why = (
            "Momentum refreshes a Spent rank, never an Exhausted one, in a Trait that suits "
            f"{game.situation_of(character).phrase}. The Storyguide may allow an exception."
        )
        traits = {
            trait.id: trait.name
            for trait in character.traits
            if Rank.SPENT in trait.ranks and _suits(game, character, trait)
        }
        if not traits:
            raise Refusal(why)
        return Offer("Refresh", {"trait": OneOf(traits, why=why)}, occasion="any")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character, trait = game.trait(self.trait)
        character.momentum -= 1
        trait.turn(Rank.SPENT, Rank.READY)
        trait.excepted = False
        table.tell(Refreshed(by=seat, who=character.name, trait=trait.name))


class RefreshAllowed(Event):
    tone = Tone.BOOKKEEPING
    says = "The Storyguide allows {who} to refresh {trait} here."
    who: str
    trait: str


class AllowRefresh(StoryguidesMove):
    """Let a player refresh one rank of a Trait that does not suit this situation (D5.3)."""

    during = (Evening,)
    trait: int = Field(title="Trait")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        why = (
            "An exception is for a player with Momentum, and a Trait with a Spent rank that does "
            "not suit the situation."
        )
        traits = traits_where(
            game, lambda c, t: c.momentum > 0 and Rank.SPENT in t.ranks and not _suits(game, c, t)
        )
        if not traits:
            raise Refusal(why)
        return Offer("Allow a refresh", {"trait": OneOf(traits, why=why)})

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character, trait = game.trait(self.trait)
        trait.excepted = True
        table.tell(RefreshAllowed(by=seat, who=character.name, trait=trait.name))


ACTIONS = (Refresh, AllowRefresh)
