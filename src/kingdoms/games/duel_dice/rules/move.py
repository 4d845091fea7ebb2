"""What the actions of Duel Dice share: who may make them, and on whose sheet."""

from collections.abc import Callable
from typing import ClassVar

from kingdoms.engine import Action, OneOf, Refusal, Seat, Step
from kingdoms.evenings.move import RunnersMove
from kingdoms.games.duel_dice.pieces.sheets import Character
from kingdoms.games.duel_dice.pieces.steps import ChallengeStep, Evening, Interlude
from kingdoms.games.duel_dice.pieces.traits import Trait
from kingdoms.games.duel_dice.state import Chronicle


class Move(Action[Chronicle]):
    """Offered until the chronicle ends, unless it names its steps."""

    during: ClassVar[tuple[type[Step], ...]] = (Evening, Interlude, ChallengeStep)


class StoryguidesMove(Move, RunnersMove):
    pass


def require_lead(game: Chronicle, seat: Seat, does: str) -> None:
    """For what keeps play going, which players may do while the Storyguide is away (D1.5)."""
    if game.is_here(game.storyguide) and seat != game.storyguide:
        raise Refusal(f"Only the Storyguide, {game.player_name(game.storyguide)}, {does}.")


def sheets_open_to(game: Chronicle, seat: Seat) -> OneOf:
    """The Storyguide writes on any sheet, and a player on their own (D1.3)."""
    if seat != game.storyguide:
        name = game.character(seat).name
        return OneOf({seat: name}, why="Only the Storyguide corrects another player’s sheet.")
    if not game.characters:
        raise Refusal("Nobody has made a character yet.")
    return OneOf(game.names(list(game.characters)))


def traits_where(game: Chronicle, test: Callable[[Character, Trait], bool]) -> dict[int, str]:
    """Traits from every sheet, as choices."""
    return {
        trait.id: f"{character.name}: {trait.name}"
        for character in game.characters.values()
        for trait in character.traits
        if test(character, trait)
    }


def require_momentum(character: Character) -> None:
    if not character.momentum:
        raise Refusal(
            "That takes 1 Momentum, and you have none. It is earned when both dice succeed."
        )
