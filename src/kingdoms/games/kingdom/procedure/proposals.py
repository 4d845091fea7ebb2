"""What the group decides together (K0.3)."""

from typing import Any

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, Refusal, Seat, Tone, Words
from kingdoms.engine.steps import family
from kingdoms.games.kingdom.options import Pace
from kingdoms.games.kingdom.procedure.move import Move
from kingdoms.games.kingdom.procedure.rounds import Round
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.state import Kingdom


class Proposed(Event):
    tone = Tone.BOOKKEEPING
    says = "{player} proposes: {summary}"
    player: str
    summary: str


class ProposalDropped(Event):
    tone = Tone.BOOKKEEPING
    says = "The proposal is dropped: {why}"
    why: str


class Proposal(Move):
    """An action that stands at once when players talk aloud, and otherwise needs every yes."""

    def summary(self, game: Kingdom) -> str:
        raise NotImplementedError

    def stand(self, game: Kingdom, seat: Seat, table: Context) -> None:
        raise NotImplementedError

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        if game.pace is Pace.VOICE:
            self.stand(game, seat, table)
            return
        summary, move = self.summary(game), self.as_move()
        game.steps.push(Agreeing(proposer=seat, summary=summary, move=move, done=[seat]))
        table.tell(Proposed(by=seat, player=game.player_name(seat), summary=summary))


class GroupStep(KingdomStep):
    """A step that lasts until a proposal stands."""

    def awaited(self, game: Kingdom) -> list[Seat]:
        return list(filter(game.is_here, game.playing)) or game.present


class Agreeing(Round):
    """Play holds still here, so that what was proposed is what takes effect."""

    title = "a proposal"
    rule = "K0.3"
    ask = "Say yes or no to the proposal."
    doing = "answer the proposal"

    proposer: Seat
    summary: str
    move: dict[str, Any]

    def takes_part(self, game: Kingdom) -> list[Seat]:
        return game.playing if game.pace is Pace.TEXT else []

    def close(self, game: Kingdom, table: Context) -> None:
        proposal: Proposal = family(Proposal)[self.move["type"]].from_move(self.move)
        try:
            proposal.vet(game, self.proposer)
        except Refusal as refusal:
            table.tell(ProposalDropped(why=refusal.message))
        else:
            proposal.stand(game, self.proposer, table)


def require_no_proposal(game: Kingdom) -> None:
    if game.steps.find(Agreeing):
        raise Refusal("Settle the open proposal first.", "K0.3")


class Agree(Move):
    """It stands once everyone has said yes (K0.3)."""

    during = (Agreeing,)

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        game.steps.get(Agreeing).require_awaited(game, seat)
        return Offer("Yes", primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(Agreeing).answered(seat)


class Disagree(Move):
    """One no discards the proposal, and anyone may propose again (K0.3)."""

    during = (Agreeing,)
    words: Words = Field(default="", title="What would suit you better?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        agreeing = game.steps.get(Agreeing)
        if seat == agreeing.proposer:
            return Offer("Withdraw it")
        agreeing.require_part(game, seat)
        return Offer("No")

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        own = seat == game.steps.get(Agreeing).proposer
        game.steps.pop()
        why = f"{game.player_name(seat)} {'withdraws it' if own else 'says no'}."
        table.tell(ProposalDropped(by=seat, why=why, words=self.words))


ACTIONS = (Agree, Disagree)
