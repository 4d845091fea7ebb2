"""Resolving a Crisis: does the Kingdom stand or fall? (K10)"""

from enum import StrEnum

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, OneOf, Refusal, Seat, Tone, Words, phrase
from kingdoms.games.kingdom.options import Pace
from kingdoms.games.kingdom.pieces.cards import Card, CardName
from kingdoms.games.kingdom.pieces.items import Kind
from kingdoms.games.kingdom.procedure.ballots import Ballot, show_hands
from kingdoms.games.kingdom.procedure.move import Move, narrated
from kingdoms.games.kingdom.procedure.proposals import GroupStep, Proposal
from kingdoms.games.kingdom.procedure.rounds import Telling
from kingdoms.games.kingdom.procedure.tracks import CRISIS
from kingdoms.games.kingdom.rules.ending import EndingSuggested, Finished, play_on
from kingdoms.games.kingdom.rules.retiring import Replacements, RetirementsAfterCrisis
from kingdoms.games.kingdom.state import Kingdom

RESPITE_BOXES = 2


def resolve_crisis(game: Kingdom, table: Context) -> None:
    lead = game.crisis.filled_by or game.current
    table.tell(EndingSuggested())
    game.steps.push(
        NamingCrisis(lead=lead), Sights(lead=lead), Deeds(lead=lead), Verdict(lead=lead)
    )


class NamingCrisis(GroupStep):
    title = "the naming of the Crisis"
    rule = "K10.1"
    place = CRISIS.at("The Crisis")
    ask = "The Crisis has come. Say what it is, without detail or action yet."
    doing = "say what the Crisis is"
    hint = "Roles have no use in a Crisis, and nobody can kill another player’s character."

    proposed: bool = False

    def awaited(self, game: Kingdom) -> list[Seat]:
        """Whoever filled the card speaks first. After a no, anyone may."""
        return (
            super().awaited(game) if self.proposed else [game.stand_in(self.lead or game.current)]
        )


class CrisisNamed(Event):
    tone = Tone.CHAPTER
    says = "Crisis"


class NameCrisis(Proposal):
    """Say in general what threatens the Kingdom right now (K10.1)."""

    during = (NamingCrisis,)
    words: Words = Field(default="", title="What is the Crisis?")

    @classmethod
    def proposal(cls, game: Kingdom, seat: Seat) -> Offer:
        step = game.steps.get(NamingCrisis)
        if not step.proposed and seat not in (first := step.awaited(game)):
            raise Refusal(f"{game.player_name(first[0])} is the first to say what it is.")
        return Offer("This is the Crisis", narrated(game, "words"), primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(NamingCrisis).proposed = True
        super().apply(game, seat, table)

    def summary(self, game: Kingdom) -> str:
        return phrase("The Crisis is this. {}", self.words)

    def stand(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.top.over = True
        game.steps.get(Verdict).crisis = self.words
        table.tell(CrisisNamed(by=seat, words=self.words))


class Sights(Telling):
    title = "the telling of what you see"
    rule = "K10.1"
    place = CRISIS.at("What you see")
    ask = "Where is your character, and what do they see of the Crisis?"
    doing = "tell what they see"
    hint = "Only what they see. What they do comes next."
    label = "Tell what you see"
    headline = "{who} sees:"


class Deeds(Telling):
    title = "the telling of what you do"
    rule = "K10.1"
    place = CRISIS.at("What you do")
    ask = "What does your character do: save the Kingdom, bring it down, or try to escape?"
    doing = "tell what they do"
    hint = "Whoever stays shares the Kingdom’s fate. Whoever tries to escape must vote fall."
    label = "Tell what you do"
    headline = "{who} acts:"


class Stance(StrEnum):
    STAND = "stand"
    NEUTRAL = "neutral"
    FALL = "fall"


_WEIGHTS = {Stance.STAND: 1, Stance.NEUTRAL: 0, Stance.FALL: -1}


class CrisisResolved(Event):
    tone = Tone.MILESTONE
    says = "{outcome}"
    outcome: str
    total: int


class Verdict(Ballot):
    title = "the vote on the Crisis"
    rule = "K10.3"
    place = CRISIS.at("Vote")
    ask = "Should the Kingdom stand or fall? Vote in secret."
    doing = "vote"
    hint = "Vote as a player, not as your character. The votes turn over together."

    crisis: str = ""
    fled: list[Seat] = Field(default_factory=list)

    def open(self, game: Kingdom, table: Context) -> None:
        for seat in self.fled:
            self.seal(seat, _WEIGHTS[Stance.FALL])

    def face(self, choice: int) -> str:
        return next(stance for stance in Stance if _WEIGHTS[stance] == choice)

    def close(self, game: Kingdom, table: Context) -> None:
        votes = dict.fromkeys(game.playing, 0) | self.unseal(game, table)
        total, name = sum(votes.values()), game.sheet.name
        if total > 0:
            outcome = phrase("{} survives the Crisis.", name)
            game.steps.push(Outcome(), RetirementsAfterCrisis(), FreshCrisis())
        elif total < 0:
            outcome = phrase("{} is destroyed.", name)
            game.ending = False
            game.steps.clear()
            game.steps.push(Ruins(), Epilogues(lead=self.lead), Finished(destroyed=True))
        else:
            outcome = "The Crisis calms for now, unresolved. Its card gains two boxes."
            game.crisis.boxes += RESPITE_BOXES  # K10.5
            game.steps.push(Outcome(), Replacements())
        faces = {seat: self.face(vote) for seat, vote in votes.items()}
        fate = "stands" if total > 0 else "falls" if total else "hangs on"
        verdict = phrase("{} {}", name, fate)
        result = (
            f"The total is {total:+d}: it {fate}." if total else "The total is zero: no verdict."
        )
        show_hands(game, table, "The votes on the Crisis turn over.", faces, result, verdict)
        table.tell(CrisisResolved(outcome=outcome, total=total))
        if not total:
            play_on(game, table)


class VoteOnCrisis(Move):
    """Nobody sees your vote until all are in, and until then you can change it (K10.3)."""

    during = (Verdict,)
    secret = True
    vote: Stance = Field(title="The Kingdom should")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        verdict = game.steps.get(Verdict)
        verdict.require_part(game, seat)
        if seat in verdict.fled:
            raise Refusal("Your character tried to escape, so your vote is fall.")
        vote = OneOf({Stance.STAND: "Stand", Stance.NEUTRAL: "Neutral", Stance.FALL: "Fall"})
        return Offer("Seal your vote", {"vote": vote}, primary=seat not in verdict.done)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(Verdict).seal(seat, _WEIGHTS[self.vote])


class Outcome(Telling):
    """The group tells it together, so one telling is enough."""

    title = "the telling of the outcome"
    rule = "K10.1"
    place = CRISIS.at("Outcome")
    ask = "Tell together how the Crisis turns out."
    doing = "tell the outcome"
    hint = "Build on what you have all told. One of you can tell it for the group."
    label = "Tell the outcome"
    headline = "How it turns out:"

    skipped: list[Seat] = Field(default_factory=list)
    """Whose time ran out. They may still tell it while another is awaited."""

    def takes_part(self, game: Kingdom) -> list[Seat]:
        return [] if self.done else game.playing

    def awaited(self, game: Kingdom) -> list[Seat]:
        return [seat for seat in self.takes_part(game) if seat not in self.skipped]

    def skip(self, seat: Seat) -> None:
        self.skipped.append(seat)


class Ruins(Outcome):
    ask = "Tell together how the Kingdom falls, and what remains or rises in its place."


class Epilogues(Telling):
    """A moment for what the end of the game goes on offering, so Continue cuts nobody off."""

    title = "the epilogues"
    rule = "K10.4"
    place = CRISIS.at("Farewells")
    ask = "What becomes of your character?"
    doing = "tell an epilogue"
    hint = "Whoever did not escape shares the Kingdom’s fate."

    def takes_part(self, game: Kingdom) -> list[Seat]:
        return game.steps.get(Finished).takes_part(game)

    def invite(self, game: Kingdom, seat: Seat) -> Offer:
        occasion = game.steps.get(Finished).occasion
        return Offer("Finish", primary=game.pace is Pace.TEXT, occasion=occasion)

    def hear(self, game: Kingdom, seat: Seat, words: str, table: Context) -> None:
        self.answered(seat)
        game.steps.get(Finished).hear(game, seat, words, table)


class FreshCrisis(Replacements):
    def close(self, game: Kingdom, table: Context) -> None:
        game.crisis = Card(boxes=game.boxes_for(CardName.CRISIS))
        game.discard(Kind.CRISIS_SHIFT)  # K6.6


ACTIONS = (NameCrisis, VoteOnCrisis)
