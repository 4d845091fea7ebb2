"""Handing a retiring character to another player (K11.5)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, OneOf, Refusal, Seat
from kingdoms.games.kingdom.procedure.move import Move
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.rules.retiring import Farewells
from kingdoms.games.kingdom.state import Kingdom


class HandOver(Move):
    """Instead of an epilogue, offer your character to a player who is retiring theirs (K11.5)."""

    during = (Farewells,)
    to: Seat = Field(title="To whom?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        step = game.steps.get(Farewells)
        step.require_awaited(game, seat)
        free = set(step.takes_part(game)) - {seat, *step.heirs.values()}
        heirs = {other: game.player_name(other) for other in game.present if other in free}
        if not heirs:
            raise Refusal("Only a player who is retiring their own character can take one over.")
        return Offer("Offer them to another player", {"to": OneOf(heirs)})

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.push(Handover(owner=seat, heir=self.to))


class Handover(KingdomStep):
    title = "the handing over of a character"
    rule = "K11.5"
    doing = "say whether they take the character over"

    owner: Seat
    heir: Seat

    def awaited(self, game: Kingdom) -> list[Seat]:
        return [self.heir] if self.owner in game.characters else []

    def prompt(self, game: Kingdom, reader: Seat | None) -> str:
        if reader == self.heir:
            return f"Will you play {game.name(self.owner)} from now on?"
        return super().prompt(game, reader)


class TakenOver(Event):
    says = "{player} takes over {who}."
    player: str
    who: str


class TakeOver(Move):
    """The character keeps their Role and all that they established. Bonds are remade (K11.5)."""

    during = (Handover,)
    accept: bool = Field(default=True, title="I will play them")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        if seat != game.steps.get(Handover).heir:
            raise Refusal("The character was not offered to you.")
        return Offer("Answer", primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        handover, farewells = game.steps.get(Handover), game.steps.get(Farewells)
        handover.over = True
        if self.accept:
            farewells.heirs[handover.owner] = seat
            farewells.answered(handover.owner)
            who = game.name(handover.owner)
            table.tell(TakenOver(by=seat, player=game.player_name(seat), who=who))


ACTIONS = (HandOver, TakeOver)
