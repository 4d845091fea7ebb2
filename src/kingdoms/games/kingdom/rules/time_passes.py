"""Resolving Time Passes: a lull in which the characters live their lives (K11.1 to K11.4)."""

from pydantic import Field

from kingdoms.engine import (
    Between,
    Context,
    Event,
    MaybeLine,
    Offer,
    Refusal,
    Seat,
    Tone,
    Words,
    counted,
    joined,
    phrase,
)
from kingdoms.games.kingdom.options import Pace
from kingdoms.games.kingdom.pieces.cards import Card, CardName
from kingdoms.games.kingdom.procedure.ballots import Ballot, show_hands
from kingdoms.games.kingdom.procedure.move import Move, narrated
from kingdoms.games.kingdom.procedure.proposals import GroupStep, Proposal
from kingdoms.games.kingdom.procedure.tracks import TIME_PASSES
from kingdoms.games.kingdom.rules.ending import EndingSuggested
from kingdoms.games.kingdom.rules.resolution.reflection import Reflection
from kingdoms.games.kingdom.rules.retiring import (
    AfterFarewells,
    Replacements,
    RetirementsAsTimePasses,
)
from kingdoms.games.kingdom.state import Kingdom

MOST_FINGERS = 5
FADING = "The numbers turn over."


def resolve_time_passes(game: Kingdom, table: Context) -> None:
    table.tell(EndingSuggested())
    game.steps.push(HowLong(), RetirementsAsTimePasses(), GoodAndBad(), Fading(), FreshTime())


class HowLong(GroupStep):
    title = "the choice of how long passes"
    rule = "K11.1"
    place = TIME_PASSES.at("How long")
    ask = "Time Passes. Decide together how long."
    doing = "decide how long passes"
    hint = "Some months at least, or years, or whole generations."


class TimePassed(Event):
    tone = Tone.CHAPTER
    how_long: str

    def headline(self) -> str:
        return f"Time Passes: {self.how_long}" if self.how_long else "Time Passes"


class PassTime(Proposal):
    """Say how long it is before the story picks up again (K11.1)."""

    during = (HowLong,)
    how_long: MaybeLine = Field(default="", title="How long?")

    @classmethod
    def proposal(cls, game: Kingdom, seat: Seat) -> Offer:
        return Offer("Let it pass", narrated(game, "how_long"), primary=True)

    def summary(self, game: Kingdom) -> str:
        return phrase("This much time passes: {}", self.how_long)

    def stand(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.top.over = True
        table.tell(TimePassed(by=seat, how_long=self.how_long))


class GoodAndBad(AfterFarewells, Reflection):
    title = "the good and the bad"
    rule = "K11.2"
    place = TIME_PASSES.at("Good and bad")
    ask = "Tell one good and one bad thing in your life, and look again at your Wish or Fear."
    doing = "tell the good and the bad, and look at their Wish or Fear"
    hint = "Keep it personal. Nothing new happens to the Kingdom."

    told: list[Seat] = Field(default_factory=list)

    def takes_part(self, game: Kingdom) -> list[Seat]:
        return [seat for seat in game.cast if seat not in self.changed]

    def awaited(self, game: Kingdom) -> list[Seat]:
        return [s for s in self.takes_part(game) if s not in self.done or s not in self.told]

    def skip(self, seat: Seat) -> None:
        self.told.append(seat)


class LifeTold(Event):
    says = "{who}’s life, meanwhile:"
    who: str
    good: str
    bad: str


class TellGoodAndBad(Move):
    """One good thing and one bad thing in your character’s life during the lull (K11.2)."""

    during = (GoodAndBad,)
    good: Words = Field(default="", title="Something good")
    bad: Words = Field(default="", title="Something bad")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        step = game.steps.get(GoodAndBad)
        step.require_part(game, seat)
        if seat in step.told:
            raise Refusal("You have told yours.")
        fields = narrated(game, "good", "bad")
        return Offer("Tell the good and the bad", fields, primary=game.pace is Pace.TEXT)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(GoodAndBad).told.append(seat)
        words = joined("\n", filter(None, (self.good, self.bad)))
        if words:
            who = game.name(seat)
            table.tell(LifeTold(by=seat, who=who, good=self.good, bad=self.bad, words=words))


class Fading(Ballot):
    title = "the fading of Crisis"
    rule = "K11.3"
    place = TIME_PASSES.at("Crisis fades")
    ask = "How many Crisis checks should fade? Pick in secret."
    doing = "pick a number"
    hint = "The lowest number that anyone picks is how many are erased."

    def takes_part(self, game: Kingdom) -> list[Seat]:
        return game.playing if game.crisis.checks else []

    def close(self, game: Kingdom, table: Context) -> None:
        if picks := self.unseal(game, table):
            lowest = min(picks.values())
            result = f"The lowest is {lowest}: Crisis loses "
            result += f"{counted(min(lowest, game.crisis.checks), 'check')}."
            game.crisis.mark(-lowest)
            faces = {seat: str(pick) for seat, pick in picks.items()}
            show_hands(game, table, FADING, faces, result)


class PickFade(Move):
    """Nobody sees your number until all are in, and until then you can change it (K11.3)."""

    during = (Fading,)
    secret = True
    checks: int = Field(title="Checks to erase")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        fading = game.steps.get(Fading)
        fading.require_part(game, seat)
        fields = {"checks": Between(0, MOST_FINGERS)}
        return Offer("Seal your number", fields, primary=seat not in fading.done)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(Fading).seal(seat, self.checks)


class FreshTime(Replacements):
    def close(self, game: Kingdom, table: Context) -> None:
        game.time_passes = Card(boxes=game.boxes_for(CardName.TIME_PASSES))


ACTIONS = (PassTime, TellGoodAndBad, PickFade)
