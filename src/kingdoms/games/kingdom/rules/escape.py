"""Fleeing the Kingdom in its Crisis (K10.2)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, Refusal, Seat, Words
from kingdoms.games.kingdom.pieces.items import Item, Kind
from kingdoms.games.kingdom.pieces.sheets import Exit
from kingdoms.games.kingdom.procedure.move import Move, narrated
from kingdoms.games.kingdom.procedure.windows import Window
from kingdoms.games.kingdom.rules.crisis import Deeds, Verdict
from kingdoms.games.kingdom.state import Kingdom


class EscapeEnded(Event):
    who: str
    escaped: bool

    def headline(self) -> str:
        if self.escaped:
            return f"{self.who} escapes, and leaves the story."
        return f"{self.who} is stopped, and shares the Kingdom’s fate."


class Escaping(Window):
    title = "an escape"
    rule = "K10.2"
    invitation = "Anyone may Challenge the escape."
    hint = "Each player gets one Challenge, and it cannot be escalated."

    fugitive: Seat
    challenged: list[Seat] = Field(default_factory=list)

    def is_over(self, game: Kingdom) -> bool:
        return self.fugitive not in game.characters or super().is_over(game)

    def admit(self, game: Kingdom, seat: Seat) -> None:
        game.character(seat)
        if seat in self.challenged:
            raise Refusal("You have made your Challenge over this escape.", "K10.2")
        if seat == self.fugitive and not any(
            c.owner != seat for c in game.standing(Kind.CHALLENGE)
        ):
            raise Refusal("It is for the others to Challenge your escape.", "K10.2")

    def spend(self, game: Kingdom, seat: Seat) -> None:
        self.challenged.append(seat)
        self.stir(seat)

    def refund(self, game: Kingdom, seat: Seat) -> None:
        super().refund(game, seat)
        self.challenged.remove(seat)

    def open_to_challenge(self, game: Kingdom) -> list[Item]:
        return game.standing(Kind.ESCAPE, Kind.CHALLENGE)

    def close(self, game: Kingdom, table: Context) -> None:
        escaped = bool(game.standing(Kind.ESCAPE))
        game.discard(Kind.ESCAPE, Kind.CHALLENGE)
        if self.fugitive in game.characters:
            table.tell(EscapeEnded(who=game.name(self.fugitive), escaped=escaped))
        if escaped:
            game.remove_character(self.fugitive, Exit.ESCAPED)


class EscapeTried(Event):
    says = "{who} tries to escape."
    who: str


class Escape(Move):
    """Give up on the Kingdom and flee. You must then vote fall, and if nobody stops you your
    character leaves the game (K10.2)."""

    during = (Deeds,)
    words: Words = Field(default="", title="How do they flee?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        game.steps.get(Deeds).require_awaited(game, seat)
        game.require_room_to_depart()
        return Offer("Try to escape", narrated(game, "words"))

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        deeds = game.steps.get(Deeds)
        deeds.answered(seat)
        game.steps.get(Verdict).fled.append(seat)
        game.establish(Kind.ESCAPE, seat, self.words)
        game.steps.push(Escaping(fugitive=seat, lead=deeds.lead))
        table.tell(EscapeTried(by=seat, who=game.name(seat), words=self.words))


ACTIONS = (Escape,)
