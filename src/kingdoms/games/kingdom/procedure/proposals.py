"""What the group decides together (K0.3)."""

from typing import Any, ClassVar

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, Refusal, Seat, Tone, Words
from kingdoms.engine.steps import family
from kingdoms.games.kingdom.options import Pace
from kingdoms.games.kingdom.pieces.objections import Objection
from kingdoms.games.kingdom.procedure.move import Move
from kingdoms.games.kingdom.procedure.objections import objection_to, refill, still_as_written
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
    answers: Seat


class ProposalCarried(Event):
    tone = Tone.BOOKKEEPING
    says = "The proposal stands: everyone agrees with {player}."
    player: str
    answers: Seat


class Proposal(Move):
    """An action that stands at once when players talk aloud, and otherwise needs every yes."""

    outlasts_step: ClassVar[bool] = False
    """Whether one that was turned down can still be mended after its step has closed."""

    @classmethod
    def proposal(cls, game: Kingdom, seat: Seat) -> Offer:
        """The offer, as it is made to someone who has not tried yet."""
        raise NotImplementedError

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        offer = cls.proposal(game, seat)
        if game.objections and (objection := objection_to(game, seat, cls.slug)):
            refill(offer, objection, game)
        return offer

    def summary(self, game: Kingdom) -> str:
        raise NotImplementedError

    def stand(self, game: Kingdom, seat: Seat, table: Context) -> None:
        raise NotImplementedError

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        if objection := objection_to(game, seat, self.slug):
            game.objections.remove(objection)
        if game.pace is Pace.VOICE:
            self.stand(game, seat, table)
            return
        summary, move = self.summary(game), self.as_move()
        if objection:
            move |= still_as_written(move, objection)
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
        return game.playing

    def proposed(self) -> Proposal:
        proposal: Proposal = family(Proposal)[self.move["type"]].from_move(self.move)
        return proposal

    def close(self, game: Kingdom, table: Context) -> None:
        proposal = self.proposed()
        try:
            proposal.vet(game, self.proposer)
        except Refusal as refusal:
            table.tell(ProposalDropped(why=refusal.message, answers=self.proposer))
        else:
            player = game.player_name(self.proposer)
            table.tell(ProposalCarried(player=player, answers=self.proposer))
            table.recall(proposal)
            proposal.stand(game, self.proposer, table)

    def hand_back(self, game: Kingdom, why: str, words: str) -> None:
        """Call once it has left the stack."""
        proposal = self.proposed()
        try:
            offered = proposal.proposal(game, self.proposer).fields
        except Refusal:
            return
        written = [
            name
            for name, value in self.move.items()
            if name != "type" and value not in (None, getattr(offered.get(name), "default", ""))
        ]
        step = None if proposal.outlasts_step else game.steps.top.number
        game.objections.append(
            Objection(
                proposer=self.proposer,
                move=self.move,
                written=written,
                why=why,
                words=words,
                step=step,
            )
        )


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
        agreeing = game.steps.get(Agreeing)
        own = seat == agreeing.proposer
        game.steps.pop()
        why = f"{game.player_name(seat)} {'withdraws it' if own else 'says no'}."
        table.tell(ProposalDropped(by=seat, why=why, words=self.words, answers=agreeing.proposer))
        agreeing.hand_back(game, why, self.words)


ACTIONS = (Agree, Disagree)
