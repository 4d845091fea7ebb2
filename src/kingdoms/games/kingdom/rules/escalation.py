"""Going on from a failed Challenge to an Overthrow (K6.5)."""

from kingdoms.engine import (
    Context,
    Offer,
    Refusal,
    Seat,
)
from kingdoms.games.kingdom.procedure.move import Move
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.rules.overthrow import Uprising, within_reach
from kingdoms.games.kingdom.state import Kingdom


class Escalating(KingdomStep):
    title = "the moment after a failed Challenge"
    rule = "K6.5"
    ask = "Your Challenge failed. Accept that, or escalate and Overthrow them."
    doing = "accept the failure or escalate"

    challenger: Seat
    defenders: list[Seat]

    def refresh(self, game: Kingdom, table: Context) -> None:
        self.defenders = [seat for seat in self.defenders if seat in game.characters]

    def awaited(self, game: Kingdom) -> list[Seat]:
        try:
            within_reach(game, self.challenger, self.defenders)
        except Refusal:
            return []
        return [self.challenger]

    def require_challenger(self, game: Kingdom, seat: Seat) -> None:
        if seat != self.challenger:
            raise Refusal(f"That is for {game.player_name(self.challenger)} to decide.")


def offer_escalation(game: Kingdom, challenger: Seat, defenders: list[Seat]) -> None:
    if others := [seat for seat in dict.fromkeys(defenders) if seat != challenger]:
        game.steps.push(Escalating(challenger=challenger, defenders=others))


class Escalate(Uprising):
    """Go on from a failed Challenge to take their Role, as part of the same action (K6.5)."""

    during = (Escalating,)

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        step = game.steps.get(Escalating)
        step.require_challenger(game, seat)
        return Offer("Escalate to Overthrow", cls.fields(game, seat, step.defenders), primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.pop()
        self.declare(game, seat, table, escalated=True)


class AcceptFailure(Move):
    """Let the matter rest (K6.5)."""

    during = (Escalating,)

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        game.steps.get(Escalating).require_challenger(game, seat)
        return Offer("Accept it", primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.top.over = True


ACTIONS = (AcceptFailure, Escalate)
