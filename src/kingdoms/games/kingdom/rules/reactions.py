"""After the scene, one reaction each (K3.6, K3.7)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, Refusal, Seat, Words
from kingdoms.games.kingdom.options import Pace
from kingdoms.games.kingdom.pieces.items import Item, Kind
from kingdoms.games.kingdom.procedure.move import InWindow, Move, StartingFrom, narrated
from kingdoms.games.kingdom.procedure.tracks import TURN
from kingdoms.games.kingdom.procedure.windows import Window
from kingdoms.games.kingdom.rules.scenes import open_in_scenes
from kingdoms.games.kingdom.state import Kingdom


class Reactions(Window):
    title = "the reactions"
    rule = "K3.6"
    place = TURN.at("Reactions")
    invitation = "Anyone may react to the scene, once."
    hint = (
        "A reaction is brief, solo, and answers the scene. It can hold one use of your Role, "
        "one Change, one Challenge or one Overthrow."
    )

    reacted: list[Seat] = Field(default_factory=list)

    def closing(self, game: Kingdom, reader: Seat | None) -> str:
        if reader == game.current and self.check_is_to_choose(game):
            return "Check a box"
        return super().closing(game, reader)

    def check_is_to_choose(self, game: Kingdom) -> bool:
        """Not if it was given ahead (K0.7), or if every card is full."""
        given = "check_card" in game.plans.get(game.current, ())
        return not (given or all(card.full for card in game.cards.values()))

    def admit(self, game: Kingdom, seat: Seat) -> None:
        game.character(seat)
        if seat in self.reacted:
            raise Refusal("You have made your one reaction to this scene.", "K3.7")

    def spend(self, game: Kingdom, seat: Seat) -> None:
        self.reacted.append(seat)
        game.aimed_at.pop(seat, None)
        self.stir(seat)

    def refund(self, game: Kingdom, seat: Seat) -> None:
        super().refund(game, seat)
        self.reacted.remove(seat)

    def refresh(self, game: Kingdom, table: Context) -> None:
        super().refresh(game, table)
        # Not in `spend`, since a Challenge that is withdrawn gives the reaction back.
        for seat in self.reacted:
            game.plans.get(seat, {}).pop(React.slug, None)

    def open_to_challenge(self, game: Kingdom) -> list[Item]:
        return open_in_scenes(game)

    def close(self, game: Kingdom, table: Context) -> None:
        game.discard(Kind.CHALLENGE, Kind.DEED)
        game.may_swap = []


def held_reaction(game: Kingdom, seat: Seat) -> str:
    """One that was written ahead, and now waits for its writer to send it again (K0.11)."""
    planned = game.plans.get(seat, {}).get(React.slug)
    return planned.move["words"] if planned and not planned.moments else ""


class Reacted(Event):
    says = "{who} reacts."
    who: str


class React(Move):
    """Say where you are, and what you see, think or do. This is your one reaction (K3.6)."""

    during = (Reactions,)
    in_window = InWindow.PART
    words: Words = Field(default="", title="Your reaction")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        game.steps.get(Reactions).admit(game, seat)
        fields = narrated(game, "words")
        if held := held_reaction(game, seat):
            fields["words"] = StartingFrom(held, fields["words"])
        return Offer("React", fields, primary=game.pace is Pace.TEXT)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(Reactions).spend(game, seat)
        table.tell(Reacted(by=seat, who=game.name(seat), words=self.words))


ACTIONS = (React,)
