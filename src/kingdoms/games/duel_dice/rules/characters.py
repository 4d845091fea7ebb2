"""Making a character, and coming and going (D1)."""

from typing import Annotated

from pydantic import Field

from kingdoms.engine import (
    Context,
    Event,
    Name,
    Offer,
    OneOf,
    Picture,
    Refusal,
    Seat,
    Tone,
    Words,
    named,
)
from kingdoms.evenings.move import revised
from kingdoms.games.duel_dice.pieces.sheets import Character, Morality
from kingdoms.games.duel_dice.rules.move import Move, sheets_open_to
from kingdoms.games.duel_dice.state import Chronicle

_MORALITIES = {
    Morality.MORAL: "Moral: the light die is Favored",
    Morality.IMMORAL: "Immoral: the dark die is Favored",
}
About = Annotated[Words, Field(title="Who are they?")]


class CharacterMade(Event):
    tone = Tone.MILESTONE
    says = "{player} plays {who}, who is {morality}."
    player: str
    who: str
    morality: str


class NewcomersMove(Move):
    @staticmethod
    def check_seat(game: Chronicle, seat: Seat) -> None:
        if seat == game.storyguide:
            raise Refusal("The Storyguide plays everyone else, and has no sheet.", "D1.1")
        if seat in game.characters:
            raise Refusal("You have a character already. You can revise their sheet.")


def make(
    game: Chronicle, seat: Seat, name: str, morality: Morality, about: str, table: Context
) -> None:
    who, player = named(f"character-{seat}", name), game.player_name(seat)
    game.characters[seat] = Character(name=who, morality=morality, about=about)
    table.tell(
        CharacterMade(by=seat, player=player, who=who, morality=morality.capitalize(), words=about)
    )


class MakeCharacter(NewcomersMove):
    """Name your character, and say whether they are Moral or Immoral (D1.2)."""

    name: Name = Field(title="Name")
    morality: Morality = Field(title="Moral or Immoral?")
    about: About = ""
    picture: Picture = Field(default="", title="Portrait")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        fields = {"morality": OneOf(_MORALITIES)}
        return Offer("Make my character", fields, primary=True, occasion="newcomer")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        make(game, seat, self.name, self.morality, self.about, table)
        game.characters[seat].picture = self.picture


class CharacterRevised(Event):
    tone = Tone.BOOKKEEPING
    says = "{player} revises the sheet of {was}: {who}, {morality}."
    player: str
    was: str
    who: str
    morality: str


class ReviseCharacter(Move):
    """Change a character’s name, morality, description or portrait, on the record (D1.3)."""

    player: Seat = Field(title="Whose sheet?")
    name: Name | None = Field(default=None, title="Name")
    morality: Morality | None = Field(default=None, title="Moral or Immoral?")
    about: Words | None = Field(default=None, title="Who are they?")
    picture: Picture | None = Field(default=None, title="Portrait")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        sheets, morality = sheets_open_to(game, seat), OneOf(_MORALITIES, required=False)
        return Offer("Revise a character", {"player": sheets, "morality": morality}, occasion="any")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character = game.characters[self.player]
        was = character.name
        character.name = named(f"character-{self.player}", revised(was, self.name))
        character.morality = self.morality or character.morality
        character.picture = revised(character.picture, self.picture)
        character.about = revised(character.about, self.about)
        table.tell(
            CharacterRevised(
                by=seat,
                player=game.player_name(seat),
                was=was,
                who=character.name,
                morality=character.morality.capitalize(),
                words="" if self.about is None else character.about,
            )
        )


class CharacterLeft(Event):
    tone = Tone.MILESTONE
    says = "{who} leaves the story, and three Complication tokens leave play."
    who: str


class StoryguideChanged(Event):
    tone = Tone.MILESTONE
    says = "{player} is now the Storyguide."
    player: str
    former: Seat


def retire(game: Chronicle, seat: Seat, table: Context) -> None:
    """Take a seat's character, if it has one, out of play with their tokens (D4.3)."""
    if character := game.characters.pop(seat, None):
        table.tell(CharacterLeft(by=seat, who=character.name))


def seat_storyguide(game: Chronicle, seat: Seat, table: Context) -> None:
    """Hand the Storyguide's seat over (D1.5)."""
    retire(game, seat, table)
    former, game.storyguide = game.storyguide, seat
    table.reveal()
    table.tell(StoryguideChanged(by=seat, player=game.player_name(seat), former=former))


ACTIONS = (MakeCharacter, ReviseCharacter)
