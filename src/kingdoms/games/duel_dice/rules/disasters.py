"""Disasters: the price of an Opposed die when the tokens are gone (D4.4 to D4.6)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, OneOf, Refusal, Seat, Text, Tone, Words
from kingdoms.evenings.move import revised
from kingdoms.games.duel_dice.pieces import binder
from kingdoms.games.duel_dice.pieces.sheets import Character, Disaster
from kingdoms.games.duel_dice.rules.move import StoryguidesMove
from kingdoms.games.duel_dice.state import Chronicle


def warning(game: Chronicle) -> str:
    return "a Disaster that is likely to be fatal" if game.finale else "a Disaster"


def why_barred(character: Character) -> str:
    """Why a character with no tokens cannot take a Disaster either."""
    reason = (
        "your Disaster is still open" if character.disaster else "you have had your one Disaster"
    )
    return f"You hold no token, and {reason}. A token comes back when the Storyguide spends one."


def unwritten(game: Chronicle) -> list[Seat]:
    return [seat for seat, c in game.characters.items() if c.disaster and not c.disaster.text]


class DisasterAccepted(Event):
    tone = Tone.MILESTONE
    says = "{who} has no token left to give, and accepts {what}."
    who: str
    what: str


def befall(game: Chronicle, seat: Seat, table: Context) -> None:
    character = game.characters[seat]
    character.disaster = Disaster()
    character.disasters_taken += 1
    table.tell(DisasterAccepted(by=seat, who=character.name, what=warning(game)))


def _stricken(game: Chronicle) -> OneOf:
    seats = [seat for seat, character in game.characters.items() if character.disaster]
    if not seats:
        raise Refusal("Nobody has an open Disaster. Only a player can ask for one.")
    return OneOf(game.names(unwritten(game)) | game.names(seats))


class DisasterWritten(Event):
    tone = Tone.CHAPTER
    says = "The Disaster of {who}"
    who: str


class WriteDisaster(StoryguidesMove):
    """Write the Disaster that a player accepted: personal, severe and lasting (D4.4)."""

    player: Seat = Field(title="Whose Disaster?")
    text: Text = Field(title="What befalls them?")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        owed = bool(unwritten(game))
        label = "Write the Disaster" if owed else "Rewrite a Disaster"
        fields, ideas = {"player": _stricken(game)}, {"text": game.binder.wordings(binder.Disaster)}
        return Offer(label, fields, primary=owed, occasion="any", suggestions=ideas)

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character = game.characters[self.player]
        text = revised(character.disaster.text if character.disaster else "", self.text)
        character.disaster = Disaster(text=text)
        game.show_complication(self.player, text, disaster=True)
        table.tell(DisasterWritten(by=seat, who=character.name, words=text))


class DisasterClosed(Event):
    tone = Tone.MILESTONE
    says = "The Disaster of {who} comes to a close."
    who: str


class CloseDisaster(StoryguidesMove):
    """Take a Disaster off its sheet, once the story has seen it through (D4.4)."""

    player: Seat = Field(title="Whose Disaster?")
    words: Words = Field(default="", title="How does it end?")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        return Offer("Close the Disaster", {"player": _stricken(game)}, occasion="any")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        game.characters[self.player].disaster = None
        if (shown := game.complication) and shown.disaster and shown.seat in {self.player, None}:
            game.complication = None
        table.tell(DisasterClosed(by=seat, who=game.name(self.player), words=self.words))


ACTIONS = (WriteDisaster, CloseDisaster)
