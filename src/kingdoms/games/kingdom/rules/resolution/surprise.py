"""With no Perspective, the Kingdom may be in for a bad surprise (K8.12)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, Refusal, Seat, Words
from kingdoms.games.kingdom.procedure.ballots import draw_fingers
from kingdoms.games.kingdom.procedure.move import Move, narrated
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.procedure.tracks import CROSSROAD
from kingdoms.games.kingdom.state import Kingdom

_RESULTS = (
    "All alike: nothing unforeseen happens.",
    "An even total: a minor bad surprise.",
    "An odd total: a major bad surprise.",
)


def risk_surprise(game: Kingdom, table: Context) -> None:
    if harm := draw_fingers(game, table, "Nobody has Perspective, so fingers decide.", _RESULTS):
        inventor = game.right_of(game.crossroad.maker, game.playing)
        game.steps.push(Surprise(inventor=inventor, size="minor" if harm == 1 else "major"))


class Surprise(KingdomStep):
    title = "a bad surprise"
    rule = "K8.12"
    place = CROSSROAD.at("Predictions")
    doing = "invent the bad surprise"
    hint = "Choose as a fair judge would. It has nothing to do with your own character."

    inventor: Seat
    size: str

    def awaited(self, game: Kingdom) -> list[Seat]:
        return [game.stand_in(self.inventor)]

    def prompt(self, game: Kingdom, reader: Seat | None) -> str:
        if reader in self.awaited(game):
            return f"Invent a {self.size} bad consequence of the Kingdom’s choice."
        return super().prompt(game, reader)


class Surprised(Event):
    says = "Nobody saw it coming: a {size} bad surprise."
    size: str


class InventSurprise(Move):
    """Something bad for the Kingdom that follows from its choice (K8.12)."""

    during = (Surprise,)
    words: Words = Field(default="", title="What goes wrong?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        [inventor] = game.steps.get(Surprise).awaited(game)
        if seat != inventor:
            raise Refusal(f"{game.player_name(inventor)}, to the maker’s right, invents it.")
        return Offer("Spring the surprise", narrated(game, "words"), primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        surprise = game.steps.get(Surprise)
        surprise.over = True
        game.crossroad.surprise = self.words
        table.tell(Surprised(by=seat, size=surprise.size, words=self.words))


ACTIONS = (InventSurprise,)
