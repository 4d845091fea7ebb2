"""Step 6: how the people take it (K8.13 to K8.15)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, Refusal, Seat, Words, counted
from kingdoms.games.kingdom.pieces.items import Fate, Item, Kind
from kingdoms.games.kingdom.pieces.sheets import Role
from kingdoms.games.kingdom.procedure.ballots import draw_fingers
from kingdoms.games.kingdom.procedure.move import InWindow, Move, narrated
from kingdoms.games.kingdom.procedure.tracks import CROSSROAD
from kingdoms.games.kingdom.rules.crisis_shifts import Shift, shift_choice, shift_crisis
from kingdoms.games.kingdom.rules.resolution.interrupts import ResolutionStep
from kingdoms.games.kingdom.rules.roles import AttitudeShown
from kingdoms.games.kingdom.state import Kingdom

_RESULTS = (
    "All alike: the people are untroubled.",
    "An even total: the people are angry, and Crisis gains a check.",
    "An odd total: the people are furious, and Crisis gains two checks.",
)


class PeopleDivided(Event):
    checks: int

    def headline(self) -> str:
        return f"The people are divided, and Crisis gains {counted(self.checks, 'check')}."


class PopularReaction(ResolutionStep):
    title = "the popular reaction"
    rule = "K8.13"
    place = CROSSROAD.at("Popular reaction")
    role = Role.TOUCHSTONE
    does = "shows how the people react"
    ask = "You are Touchstone. How do you, and so the people, feel about all this?"
    doing = "show how the people feel"
    hint = "Touchstones who contradict each other each add a check to Crisis."

    def at_stake(self, game: Kingdom) -> list[Item]:
        return self.made_here(game, Kind.ATTITUDE, Kind.CRISIS_SHIFT)

    def on_duty(self, game: Kingdom) -> list[Seat]:
        shown = self.made_here(game, Kind.ATTITUDE)
        spoken = {attitude.owner for attitude in shown if attitude.fate is not Fate.OVERTHROWN}
        return [seat for seat in self.actors(game) if seat not in spoken]

    def may_contradict(self, game: Kingdom) -> list[Item]:
        shown = self.made_here(game, Kind.ATTITUDE)
        return [attitude for attitude in shown if attitude.standing and attitude.controller]

    def settle(self, game: Kingdom, table: Context) -> None:
        held = {attitude.id for attitude in self.may_contradict(game)}
        if divided := {id for pair in game.contradictions if held.issuperset(pair) for id in pair}:
            game.crisis.mark(len(divided))
            table.tell(PeopleDivided(checks=len(divided)))
        if not game.holders(Role.TOUCHSTONE):
            title = "Nobody is Touchstone, so fingers decide."
            game.crisis.mark(draw_fingers(game, table, title, _RESULTS))


class ShowReaction(Move):
    """Show how your character feels, and say whether it brings Crisis nearer (K8.13)."""

    during = (PopularReaction,)
    in_window = InWindow.PART
    words: Words = Field(default="", title="Where are you, and how do you feel?")
    shift: Shift = Field(title="Crisis")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        step = game.steps.get(PopularReaction)
        step.require_actor(game, seat)
        if seat not in step.on_duty(game):
            raise Refusal("You have shown how the people feel.")
        fields = {"shift": shift_choice(game, neither=True), **narrated(game, "words")}
        return Offer("Show how the people feel", fields, primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        step = game.steps.get(PopularReaction)
        attitude = game.establish(Kind.ATTITUDE, seat, self.words, role=Role.TOUCHSTONE)
        step.count_use(game, seat, attitude)
        table.tell(AttitudeShown(by=seat, who=game.name(seat), words=self.words))
        if self.shift is not Shift.NEITHER:
            step.count_use(game, seat, shift_crisis(game, seat, table, self.shift, ""))


ACTIONS = (ShowReaction,)
