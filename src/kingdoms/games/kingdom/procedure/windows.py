"""Windows: moments when players may speak up (K0.2)."""

from typing import ClassVar

from pydantic import Field

from kingdoms.engine import Context, Offer, OneOf, Refusal, Seat, listed
from kingdoms.games.kingdom.options import Pace
from kingdoms.games.kingdom.procedure.floor import Floor
from kingdoms.games.kingdom.procedure.move import Move
from kingdoms.games.kingdom.procedure.rounds import Talk, who_continues
from kingdoms.games.kingdom.state import Kingdom


class Window(Floor):
    title = "a moment for speaking up"
    invitation: ClassVar[str]
    """What players may do here, when it is not their duty."""

    speakers: list[Seat] = Field(default_factory=list)
    """Who has a legal move. `flow` keeps this true."""
    passed: list[Seat] = Field(default_factory=list)
    hands: list[Seat] = Field(default_factory=list)
    just_acted: Seat | None = None

    def on_duty(self, game: Kingdom) -> list[Seat]:
        """Who must answer, and cannot merely pass."""
        return []

    def stir(self, seat: Seat | None) -> None:
        """Something new has happened, so everyone may answer again."""
        self.passed, self.just_acted = [], seat
        self.lower_hand(seat)

    def refund(self, game: Kingdom, seat: Seat) -> None:
        """What was withdrawn must not count as a pass."""
        self.just_acted = None

    def lower_hand(self, seat: Seat | None) -> None:
        self.hands = [hand for hand in self.hands if hand != seat]

    def refresh(self, game: Kingdom, table: Context) -> None:
        self.hands = list(filter(game.is_here, self.hands))

    def awaited(self, game: Kingdom) -> list[Seat]:
        undecided = [seat for seat in self.speakers if seat not in self.passed]
        return [*self.on_duty(game), *self.hands, *undecided]

    def holding_up(self, game: Kingdom) -> list[Seat]:
        """Whom even the current player cannot close the window over."""
        here = filter(game.is_here, [*self.on_duty(game), *self.hands])
        return game.leftwards(self.lead or game.current, here)

    def waiting_on(self, game: Kingdom) -> list[Seat]:
        waiting = super().waiting_on(game)
        if waiting and game.pace is Pace.VOICE:
            return self.holding_up(game) or [game.stand_in(game.current)]
        # A duty clears every pass, so nobody else is asked for one before it is done.
        duty = self.on_duty(game)
        return [seat for seat in waiting if seat in duty] or waiting

    def invites(self, game: Kingdom) -> str:
        return self.invitation

    def closing(self, game: Kingdom, reader: Seat | None) -> str:
        """Who moves play on, and how, at voice pace."""
        return who_continues(game, reader)

    def prompt(self, game: Kingdom, reader: Seat | None) -> str:
        waiting = self.waiting_on(game)
        if reader in self.on_duty(game):
            return self.ask
        if reader in self.hands:
            return "Your hand is up, and play is waiting for you. Act, or pass."
        if game.pace is Pace.TEXT and reader in waiting:
            return f"{self.invites(game)} Or pass."
        if game.pace is Pace.VOICE and not self.holding_up(game):
            return f"{self.invites(game)} {self.closing(game, reader)} when all have spoken."
        names = listed(map(game.player_name, waiting))
        on_duty = set(waiting) <= set(self.on_duty(game))
        return f"Waiting for {names} to {self.doing if on_duty else 'act or pass'}."


class Pass(Move):
    """Let this moment go by. If anything new happens, you will be asked again (K0.2)."""

    during = (Window,)

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        window = game.steps.get(Window)
        if seat in window.on_duty(game):
            raise Refusal(f"Your part comes first. {window.ask}", window.rule)
        if seat not in window.awaited(game):
            raise Refusal("Nothing here is waiting for you.")
        return Offer("Pass", primary=game.pace is Pace.TEXT or seat in window.hands)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        window = game.steps.get(Window)
        window.lower_hand(seat)
        game.aimed_at.pop(seat, None)
        if seat not in window.passed:
            window.passed.append(seat)


class Continue(Move):
    """Move on, once everyone has had their say aloud (K0.1)."""

    during = (Window, Talk)

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        step, closer = game.steps.top, game.stand_in(game.current)
        if game.pace is Pace.TEXT:
            raise Refusal("At text pace a step closes when everyone has acted or passed.")
        if seat != closer:
            raise Refusal(f"{game.player_name(closer)}, the current player, moves play on.")
        if isinstance(step, Window) and (held := step.holding_up(game)):
            why = "has a hand up" if held[0] in step.hands else f"has yet to {step.doing}"
            raise Refusal(f"{game.player_name(held[0])} {why}.", "K0.2")
        return Offer("Continue", primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.top.over = True


class RaiseHand(Move):
    """Hold play while you think or type (K0.2)."""

    during = (Window,)

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        if seat in game.steps.get(Window).hands:
            raise Refusal("Your hand is already up.")
        return Offer("Raise a hand")

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(Window).hands.append(seat)
        # A pass given ahead would drop the hand at once.
        game.plans.get(seat, {}).pop(Pass.slug, None)


class LowerHand(Move):
    """Lower a hand once its owner has had their say aloud (K0.2)."""

    during = (Window,)
    whose: Seat = Field(title="Whose hand?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        hands = game.steps.get(Window).hands
        if game.pace is Pace.TEXT or seat != game.stand_in(game.current):
            raise Refusal("Only the current player lowers hands, and only at voice pace.")
        if not hands:
            raise Refusal("No hand is up.")
        return Offer("Lower a hand", {"whose": OneOf({s: game.player_name(s) for s in hands})})

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(Window).lower_hand(self.whose)


ACTIONS = (Continue, Pass, RaiseHand, LowerHand)
