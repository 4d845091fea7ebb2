"""Steps in which each player answers once, in any order (K0.4)."""

from typing import ClassVar

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, Refusal, Seat, Words, phrase
from kingdoms.games.kingdom.options import Pace
from kingdoms.games.kingdom.procedure.move import Move, narrated
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.state import Kingdom


class Round(KingdomStep):
    done: list[Seat] = Field(default_factory=list)

    def takes_part(self, game: Kingdom) -> list[Seat]:
        return game.cast

    def awaited(self, game: Kingdom) -> list[Seat]:
        return [seat for seat in self.takes_part(game) if seat not in self.done]

    def require_part(self, game: Kingdom, seat: Seat) -> None:
        if seat not in self.takes_part(game):
            raise Refusal(f"You have no part in {self.title}.")

    def require_awaited(self, game: Kingdom, seat: Seat) -> None:
        self.require_part(game, seat)
        if seat in self.done:
            raise Refusal("You have done your part. The next step begins when everyone has.")

    def answered(self, seat: Seat) -> None:
        if seat not in self.done:
            self.done.append(seat)


def who_continues(game: Kingdom, reader: Seat | None) -> str:
    closer = game.stand_in(game.current)
    return "Continue" if reader == closer else f"{game.player_name(closer)} continues"


class Talk(Round):
    """A round that one Continue completes when the players talk aloud (K0.1)."""

    title = "a step that is only talk"

    def waiting_on(self, game: Kingdom) -> list[Seat]:
        waiting = super().waiting_on(game)
        return [game.stand_in(game.current)] if waiting and game.pace is Pace.VOICE else waiting

    def prompt(self, game: Kingdom, reader: Seat | None) -> str:
        if game.pace is Pace.TEXT:
            return super().prompt(game, reader)
        return f"{self.ask} {who_continues(game, reader)} when all have spoken."


class Told(Event):
    says = "{about}"
    about: str


class Narration(Round):
    """A round in which each player may tell something."""

    title = "a telling"
    label: ClassVar[str]
    headline: ClassVar[str]
    """Over each telling. `{who}` is the character."""

    def invite(self, game: Kingdom, seat: Seat) -> Offer:
        return Offer(self.label, narrated(game, "words"), primary=game.pace is Pace.TEXT)

    def hear(self, game: Kingdom, seat: Seat, words: str, table: Context) -> None:
        self.answered(seat)
        if words:
            about = phrase(self.headline, who=game.last_name(seat))
            table.tell(Told(by=seat, about=about, words=words))


class Telling(Narration, Talk):
    """A round of pure narration."""

    def skip(self, seat: Seat) -> None:
        """Go on without this player's telling (K0.12)."""
        self.answered(seat)


class Tell(Move):
    """Say where your character is, and give a sentence or two (K10.1)."""

    during = (Narration,)
    words: Words = Field(default="", title="Your telling")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        narration = game.steps.get(Narration)
        narration.require_awaited(game, seat)
        return narration.invite(game, seat)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(Narration).hear(game, seat, self.words, table)


ACTIONS = (Tell,)
