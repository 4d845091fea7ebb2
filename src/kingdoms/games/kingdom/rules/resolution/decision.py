"""Steps 1 to 3: the stage is set and Power decides, or fails to (K8.1 to K8.5)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, OneOf, Refusal, Seat, Tone, Words
from kingdoms.games.kingdom.pieces.cards import Side
from kingdoms.games.kingdom.pieces.items import Fate, Item, Kind
from kingdoms.games.kingdom.pieces.sheets import Role
from kingdoms.games.kingdom.procedure.move import InWindow, Move, narrated
from kingdoms.games.kingdom.procedure.tracks import CROSSROAD
from kingdoms.games.kingdom.rules.crisis_shifts import Shift, shift_choice, shift_crisis
from kingdoms.games.kingdom.rules.ending import EndingChanged, EndingSuggested, play_on
from kingdoms.games.kingdom.rules.resolution.consequences import Orders, Predictions
from kingdoms.games.kingdom.rules.resolution.history import Recording
from kingdoms.games.kingdom.rules.resolution.interrupts import Resolution, ResolutionStep
from kingdoms.games.kingdom.rules.resolution.popular_reaction import PopularReaction
from kingdoms.games.kingdom.rules.resolution.reflection import Reflection
from kingdoms.games.kingdom.state import Kingdom

STALEMATE_BOXES = 2


class StageSet(Event):
    """K8.3."""

    question: str
    yes: list[str]
    no: list[str]

    def headline(self) -> str:
        sides = {"Yes": self.yes, "No": self.no}
        stakes = [f"If {side}: {'; '.join(items)}" for side, items in sides.items() if items]
        return "\n".join([f"The Kingdom must answer: {self.question}", *stakes])


def resolve_crossroad(game: Kingdom, table: Context) -> None:
    stakes = game.standing(Kind.PREDICTION, Kind.ORDER)
    yes, no = ([item.text for item in stakes if item.side is side] for side in Side)
    game.ending |= game.crossroad.last
    table.tell(EndingChanged(ending=True) if game.crossroad.last else EndingSuggested())
    table.tell(StageSet(question=game.crossroad.question, yes=yes, no=no))
    roles = {seat: character.role for seat, character in game.characters.items()}
    game.steps.push(Decision(), Resolution(roles_at_start=roles))


class Decided(Event):
    says = "The Kingdom says {answer}."
    answer: str


class Stalemated(Event):
    tone = Tone.MILESTONE
    says = "Stalemate: {why}. The Crossroad stays in play, with two more boxes."
    why: str


class Decision(ResolutionStep):
    title = "the decision"
    rule = "K8.4"
    place = CROSSROAD.at("Decision")
    role = Role.POWER
    does = "votes on the Crossroad"
    ask = "You have Power. Yes or No? Say how you make it so."
    doing = "vote"
    hint = "Only Power votes. A tie, or no vote at all, is a stalemate."

    abstained: list[Seat] = Field(default_factory=list)

    def at_stake(self, game: Kingdom) -> list[Item]:
        return self.made_here(game, Kind.VOTE)

    def voters(self, game: Kingdom) -> list[Seat]:
        voted = {vote.owner for vote in self.at_stake(game) if vote.fate is not Fate.OVERTHROWN}
        return [seat for seat in self.actors(game) if seat not in voted]

    def on_duty(self, game: Kingdom) -> list[Seat]:
        return [seat for seat in self.voters(game) if seat not in self.abstained]

    def require_voter(self, game: Kingdom, seat: Seat) -> None:
        self.require_actor(game, seat)
        if seat not in self.voters(game):
            raise Refusal("You have cast your vote.", "K8.4")

    def votes(self, game: Kingdom) -> list[Side | None]:
        # A vote restored by K6.8 still falls if its Power has been Overthrown meanwhile.
        return [vote.side for vote in game.standing(Kind.VOTE) if vote.controller]

    def majority(self, game: Kingdom) -> Side | None:
        votes = self.votes(game)
        lead = votes.count(Side.YES) - votes.count(Side.NO)
        return Side.YES if lead > 0 else Side.NO if lead else None

    def settle(self, game: Kingdom, table: Context) -> None:
        if side := self.majority(game):
            self._decide(game, table, side)
            return
        game.crossroad.boxes += STALEMATE_BOXES
        table.tell(Stalemated(why="the vote is tied" if self.votes(game) else "no vote stands"))
        play_on(game, table)
        game.steps.push(Stalemate())

    def _decide(self, game: Kingdom, table: Context, side: Side) -> None:
        game.crossroad.decided = side
        for item in game.standing(Kind.PREDICTION, Kind.ORDER):
            if item.side is not side:
                item.fate = Fate.MOOT
        table.tell(Decided(answer=game.crossroad.side_label(side)))
        reflection = Reflection(lead=game.crossroad.maker)
        game.steps.push(Orders(), Predictions(), PopularReaction(), reflection, Recording())


class Voted(Event):
    says = "{who} votes {side}."
    who: str
    side: str


class Vote(Move):
    """Say which way your character takes the Kingdom, and how (K8.4)."""

    during = (Decision,)
    in_window = InWindow.PART
    side: Side = Field(title="The Kingdom says")
    words: Words = Field(default="", title="How does your character make it so?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        decision = game.steps.get(Decision)
        decision.require_voter(game, seat)
        fields = {"side": OneOf(game.crossroad.sides), **narrated(game, "words")}
        return Offer("Vote", fields, primary=seat not in decision.abstained)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        vote = game.establish(Kind.VOTE, seat, "", role=Role.POWER, side=self.side)
        game.steps.get(Decision).count_use(game, seat, vote)
        side = self.side.capitalize()
        table.tell(Voted(by=seat, who=game.name(seat), side=side, words=self.words))


class Abstained(Event):
    says = "{who} abstains."
    who: str


class Abstain(Move):
    """Hold back. It is not a use of Power, and you may still vote while the step is open (K8.4)."""

    during = (Decision,)

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        decision = game.steps.get(Decision)
        decision.require_voter(game, seat)
        if seat in decision.abstained:
            raise Refusal("You have abstained already.")
        return Offer("Abstain")

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        decision = game.steps.get(Decision)
        decision.abstained.append(seat)
        decision.stir(seat)
        decision.passed.append(seat)
        table.tell(Abstained(by=seat, who=game.name(seat)))


class Stalemate(ResolutionStep):
    title = "a stalemate"
    rule = "K8.5"
    place = CROSSROAD.at("Decision")
    role = Role.TOUCHSTONE
    does = "says how the people take a stalemate"
    invitation = "Stalemate. Each Touchstone may check or erase a Crisis box."
    hint = "The other steps are skipped. The Crossroad comes up again when its new boxes are full."

    def at_stake(self, game: Kingdom) -> list[Item]:
        return self.made_here(game, Kind.CRISIS_SHIFT)


class JudgeStalemate(Move):
    """Show how the people take the deadlock, and check or erase one Crisis box (K8.5)."""

    during = (Stalemate,)
    in_window = InWindow.PART
    shift: Shift = Field(title="Crisis")
    words: Words = Field(default="", title="How do the people take it?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        stalemate = game.steps.get(Stalemate)
        stalemate.require_actor(game, seat)
        if any(shift.owner == seat for shift in stalemate.at_stake(game)):
            raise Refusal("You have had your say over this stalemate.")
        fields = {"shift": shift_choice(game, neither=False), **narrated(game, "words")}
        return Offer("Check or erase Crisis", fields, primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        shift = shift_crisis(game, seat, table, self.shift, self.words)
        game.steps.get(Stalemate).count_use(game, seat, shift)


ACTIONS = (Vote, Abstain, JudgeStalemate)
