"""Ending the game, and coming back to it (K8.2, K11.8, K11.9)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Offer, Refusal, Seat, Tone, Words, phrase
from kingdoms.games.kingdom.procedure.proposals import Proposal, require_no_proposal
from kingdoms.games.kingdom.procedure.rounds import Narration
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.rules.characters import fill_empty_chairs
from kingdoms.games.kingdom.state import Kingdom


class EndingSuggested(Event):
    tone = Tone.BOOKKEEPING
    says = "This is a good place to end the game, if you all wish."


class Finished(Narration):
    """Lies on top of the turn that would have come next. It takes epilogues, and awaits none."""

    title = "the end of the game"
    rule = "K11.8"
    headline = "{who}’s epilogue:"

    destroyed: bool = False
    epilogues: dict[Seat, str] = Field(default_factory=dict)

    def takes_part(self, game: Kingdom) -> list[Seat]:
        return [seat for seat in game.playing if game.last_played(seat)]

    def awaited(self, game: Kingdom) -> list[Seat]:
        return []

    def require_awaited(self, game: Kingdom, seat: Seat) -> None:
        self.require_part(game, seat)
        if seat in self.epilogues:
            raise Refusal("You have told your epilogue. You can reword it in the story.", "K11.10")

    def invite(self, game: Kingdom, seat: Seat) -> Offer:
        return Offer(phrase("Tell {}’s epilogue", game.last_name(seat)), occasion=self.occasion)

    def hear(self, game: Kingdom, seat: Seat, words: str, table: Context) -> None:
        if words.strip():
            self.epilogues[seat] = words
            super().hear(game, seat, words, table)

    def open(self, game: Kingdom, table: Context) -> None:
        game.ending, game.plans = False, {}
        table.tell(GameEnded(kingdom=game.sheet.name, destroyed=self.destroyed))

    def is_over(self, game: Kingdom) -> bool:
        return self.over

    def prompt(self, game: Kingdom, reader: Seat | None) -> str:
        return (
            f"The game is over. {game.sheet.name} {'has fallen' if self.destroyed else 'endures'}."
        )


class GameEnded(Event):
    tone = Tone.CHAPTER
    kingdom: str
    destroyed: bool

    def headline(self) -> str:
        return f"The end: {self.kingdom} {'has fallen' if self.destroyed else 'endures'}"


class TurnStart(KingdomStep):
    """Until its scene is framed, a turn counts as "between turns" (K0.6, K11.8)."""

    def refresh(self, game: Kingdom, table: Context) -> None:
        if game.ending:
            game.steps.push(Finished())
        elif not fill_empty_chairs(game, game.seats):
            game.current = game.stand_in(game.current)


def _is_between_turns(game: Kingdom) -> bool:
    """New characters and Bonds are made on top of the turn's start."""
    return game.steps.find(TurnStart) is not None


class EndingChanged(Event):
    tone = Tone.BOOKKEEPING
    ending: bool

    def headline(self) -> str:
        if self.ending:
            return "The group agrees to end the game once this turn and its cards are done."
        return "The game will not end here after all."


def play_on(game: Kingdom, table: Context) -> None:
    if game.ending:
        game.ending = False
        table.tell(EndingChanged(ending=False))


def require_in_play(game: Kingdom) -> None:
    if not game.turn:
        raise Refusal("Play has not begun yet.")
    if game.steps.find(Finished):
        raise Refusal("The game is over.")


class EndGame(Proposal):
    """Between turns this ends the game. Otherwise it ends after this turn’s cards (K11.8)."""

    @classmethod
    def proposal(cls, game: Kingdom, seat: Seat) -> Offer:
        require_in_play(game)
        require_no_proposal(game)
        if game.ending:
            raise Refusal("You have already agreed to end.")
        now = _is_between_turns(game)
        label = "End the game now" if now else "End the game after this turn"
        return Offer(label, occasion=f"turn-{game.turn}{'' if now else '-begun'}")

    def summary(self, game: Kingdom) -> str:
        return "We end the game here."

    def stand(self, game: Kingdom, seat: Seat, table: Context) -> None:
        if _is_between_turns(game):
            game.steps.push(Finished())
        else:
            game.ending = True
            table.tell(EndingChanged(by=seat, ending=True))


def _last_crossroad(game: Kingdom) -> bool:
    return bool(game.crossroad_in_play and game.crossroad_in_play.last)


class FinaleChanged(Event):
    tone = Tone.BOOKKEEPING
    last: bool

    def headline(self) -> str:
        return f"This Crossroad will {'be' if self.last else 'not be'} the last."


class MakeLastCrossroad(Proposal):
    """Agree now to stop once this Crossroad is resolved, so that all build to a finale (K11.9)."""

    @classmethod
    def proposal(cls, game: Kingdom, seat: Seat) -> Offer:
        require_in_play(game)
        require_no_proposal(game)
        if game.ending or game.crossroad.last:
            raise Refusal("You have already agreed to end.")
        if game.crossroad.full or game.crossroad.decided:
            raise Refusal("It is being resolved. You can end the game after this turn instead.")
        return Offer("Make this our last Crossroad", occasion=f"turn-{game.turn}")

    def summary(self, game: Kingdom) -> str:
        return "This Crossroad is our last: the game ends when it is resolved."

    def stand(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.crossroad.last = True
        table.tell(FinaleChanged(by=seat, last=True))


class PlayOn(Proposal):
    """Take back the agreement to end (K8.2)."""

    @classmethod
    def proposal(cls, game: Kingdom, seat: Seat) -> Offer:
        require_no_proposal(game)
        if not (game.ending or _last_crossroad(game)) or game.steps.find(Finished):
            raise Refusal("You have not agreed to end.")
        return Offer("Play on instead")

    def summary(self, game: Kingdom) -> str:
        return "We play on."

    def stand(self, game: Kingdom, seat: Seat, table: Context) -> None:
        if _last_crossroad(game):
            game.crossroad.last = False
            table.tell(FinaleChanged(by=seat, last=False))
        play_on(game, table)


class Reopened(Event):
    tone = Tone.CHAPTER
    says = "A later era"


class Reopen(Proposal):
    """Come back to a Kingdom that still stands, with the same seats and cards (K11.8)."""

    during = (Finished,)
    words: Words = Field(default="", title="When is it now, and what has changed?")

    @classmethod
    def proposal(cls, game: Kingdom, seat: Seat) -> Offer:
        if game.steps.get(Finished).destroyed:
            raise Refusal("This Kingdom was destroyed. Start a new table for what rose after it.")
        return Offer("Reopen for a later era")

    def summary(self, game: Kingdom) -> str:
        returning = "We return to {}. {}" if self.words else "We return to {}."
        return phrase(returning, game.sheet.name, self.words)

    def stand(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.top.over = True
        table.tell(Reopened(by=seat, words=self.words))


ACTIONS = (EndGame, MakeLastCrossroad, PlayOn, Reopen)
