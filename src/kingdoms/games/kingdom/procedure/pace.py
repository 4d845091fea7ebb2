"""Switching between playing by voice and by text (K0.1)."""

from pydantic import Field

from kingdoms.engine import (
    Context,
    Event,
    Offer,
    OneOf,
    Refusal,
    Seat,
    Tone,
)
from kingdoms.games.kingdom.options import Pace
from kingdoms.games.kingdom.procedure.move import Move
from kingdoms.games.kingdom.state import Kingdom


class PaceChanged(Event):
    tone = Tone.BOOKKEEPING
    says = "The table now plays by {pace}."
    pace: str


class SwitchPace(Move):
    """By voice you talk and type little. By text everything is written, and play waits for
    everyone (K0.1)."""

    pace: Pace = Field(title="Pace")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        if seat != game.host:
            raise Refusal(f"{game.player_name(game.host)}, the host, sets the pace.")
        other = Pace.TEXT if game.pace is Pace.VOICE else Pace.VOICE
        return Offer(f"Play by {other}", {"pace": OneOf({other: f"By {other}"})})

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.pace = self.pace
        table.tell(PaceChanged(by=seat, pace=self.pace))


ACTIONS = (SwitchPace,)
