"""The Storyguide spends the tokens that players gave up (D4.2, D4.3)."""

from enum import StrEnum

from pydantic import Field

from kingdoms.engine import (
    Context,
    Event,
    Narrowing,
    Offer,
    OneOf,
    Refusal,
    Seat,
    Text,
    listed,
)
from kingdoms.games.duel_dice.pieces.binder import Complication
from kingdoms.games.duel_dice.pieces.sheets import TOKENS
from kingdoms.games.duel_dice.pieces.steps import Evening
from kingdoms.games.duel_dice.rules.move import StoryguidesMove
from kingdoms.games.duel_dice.state import Chronicle


class Use(StrEnum):
    TURN = "turn"
    AUTOMATIC_SUCCESS = "automatic_success"


_USES = {
    Use.TURN: "A turn of the story",
    Use.AUTOMATIC_SUCCESS: "A non-player character simply succeeds",
}


def _short_of_tokens(game: Chronicle) -> list[Seat]:
    return [seat for seat, character in game.characters.items() if character.tokens < TOKENS]


class TokenSpent(Event):
    use: Use
    hits: str
    back_to: str
    back_to_same: bool

    def headline(self) -> str:
        what = "The story turns on" if self.use is Use.TURN else "A foe simply succeeds against"
        back = "who" if self.back_to_same else f"and {self.back_to}"
        return f"A Complication! {what} {self.hits}, {back} gets the token back."


class SpendToken(StoryguidesMove):
    """Spend a Complication on a turn of the story, or on a non-player character’s automatic
    success. The token goes back to a player (D4.2)."""

    during = (Evening,)
    hits: Seat = Field(title="Whom does it hit?")
    use: Use = Field(default=Use.TURN, title="What for?")
    words: Text = Field(
        title="What happens?", json_schema_extra={"x-hint": "Trouble that makes the story better"}
    )
    back_to: Seat | None = Field(default=None, title="Who gets the token back?")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        if not (short := _short_of_tokens(game)):
            raise Refusal("You hold no token. One comes when a player relies on an Opposed die.")
        fields: dict[str, Narrowing] = {
            "hits": OneOf(game.names(list(game.characters)), default=short[0]),
            "use": OneOf(_USES, default=Use.TURN, required=False),
            "back_to": OneOf(
                {None: "Whoever it hits", **game.names(short)},
                why="A token goes back to a player who holds fewer than three.",
                rule="D4.3",
                required=False,
            ),
        }
        return Offer(
            "Spend a Complication",
            fields,
            suggestions={"words": game.binder.wordings(Complication)},
        )

    def _receiver(self, game: Chronicle) -> Seat:
        short = _short_of_tokens(game)
        if self.back_to or self.hits in short:
            return self.back_to or self.hits
        if len(short) == 1:
            return short[0]
        others = listed(game.names(short).values(), "or")
        why = f"{game.name(self.hits)} already holds three tokens. Give this one to {others}."
        raise Refusal(why, "D4.3", "back_to")

    def check(self, game: Chronicle, seat: Seat) -> None:
        self._receiver(game)

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        receiver, hit = game.characters[self._receiver(game)], game.characters[self.hits]
        receiver.tokens += 1
        game.sweep()
        game.show_complication(self.hits, self.words)
        table.tell(
            TokenSpent(
                by=seat,
                use=self.use,
                hits=hit.name,
                back_to=receiver.name,
                back_to_same=receiver is hit,
                words=self.words,
            )
        )


ACTIONS = (SpendToken,)
