"""Players who come and go, and the Game Master's seat (C1.1)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, OneOf, Refusal, Seat, Tone
from kingdoms.games.court.pieces.decks import Deck
from kingdoms.games.court.rules.move import Move
from kingdoms.games.court.state import Court


def deal_in(game: Court, seat: Seat, table: Context) -> None:
    game.decks[seat] = Deck.dealt(seat, game.options.jokers, game.options.hand_size, table)


def give_up_characters(game: Court, seat: Seat) -> None:
    """The GM runs them from now on. They keep their place in the standings."""
    latest = game.playing.pop(seat, None)
    for character in game.characters.values():
        if character.seat == seat:
            character.seat, character.outfitting = None, False
            character.replaced = character.id != latest


class GameMasterChanged(Event):
    tone = Tone.MILESTONE
    says = "{player} is now the Game Master, and sees the secrets on the table."
    player: str


def _seat_gm(game: Court, seat: Seat, table: Context) -> None:
    game.gm = seat
    give_up_characters(game, seat)
    table.reveal()
    table.tell(GameMasterChanged(player=game.player_name(seat)))


class HandOver(Move):
    """Make another player the Game Master. They see every secret on the table and run their old
    character, and you make one of your own (C1.1)."""

    to: Seat = Field(title="To")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        if seat != game.gm:
            raise Refusal("Only the Game Master hands over that seat.")
        others = {other: game.player_name(other) for other in game.present if other != seat}
        if not others:
            raise Refusal("Nobody else is here to take it.")
        return Offer("Hand over the Game Master’s seat", {"to": OneOf(others)})

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        _seat_gm(game, self.to, table)


class TakeOver(Move):
    """The Game Master has left. Take that seat, with every secret on the table, and run your old
    character from it. The other players are asked first (C1.1)."""

    opens_secrets = True

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        if game.gm in game.seats:
            raise Refusal(f"{game.player_name(game.gm)} is the Game Master, and can hand it over.")
        return Offer("Become the Game Master", primary=not game.ended)

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        _seat_gm(game, seat, table)


ACTIONS = (TakeOver, HandOver)
