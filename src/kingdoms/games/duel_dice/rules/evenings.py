"""The chronicle: its evenings, its finale and its end (D4.6, D5.4, D5.5)."""

from pydantic import Field

from kingdoms.engine import (
    Context,
    Event,
    Offer,
    Refusal,
    Seat,
    SomeOf,
    Tone,
    Words,
    listed,
    phrase,
)
from kingdoms.evenings import chapters
from kingdoms.evenings.pages import Ending
from kingdoms.games.duel_dice.pieces.steps import (
    ChronicleStep,
    Evening,
    Finished,
    Framed,
    Interlude,
)
from kingdoms.games.duel_dice.pieces.traits import Rank
from kingdoms.games.duel_dice.rules.framing import call_off
from kingdoms.games.duel_dice.rules.move import Move, StoryguidesMove, require_lead, traits_where
from kingdoms.games.duel_dice.state import Chronicle


def begin_evening(game: Chronicle, table: Context, *, first: bool = False) -> None:
    game.steps.clear()
    game.steps.push(Evening())
    chapters.begin_evening(game, table, first=first)


class BeginEvening(Move):
    """Take up the chronicle where you left it (D5.4)."""

    during = (Interlude,)

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        require_lead(game, seat, "begins the evening")
        return Offer(f"Begin evening {game.evening + 1}", primary=True)

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        begin_evening(game, table)


def _require_dice_settled(game: Chronicle) -> None:
    choosing = [s for s in game.challenged if not game.characters[s].steps.find(Framed)]
    if choosing:
        who = listed(game.names(choosing).values())
        raise Refusal(f"Dice are on the table. Wait for {who}, or call the challenge off.", "D2.9")


def _clear_the_table(game: Chronicle, then: ChronicleStep, table: Context) -> None:
    for character in game.characters.values():
        if character.steps:
            call_off(game, character, table)
    game.sweep()
    game.steps.clear()
    game.steps.push(then)


class EveningEnded(Event):
    number: int
    recovered: list[str]

    def headline(self) -> str:
        rest = f" These recover: {listed(self.recovered)}." if self.recovered else ""
        return f"Evening {self.number} ends, and all Momentum with it.{rest}"


class EndEvening(StoryguidesMove):
    """Stop for now. Momentum is cleared, tokens and Disasters carry over, and you say which Traits
    recover (D5.4)."""

    during = (Evening,)
    spent: list[int] = Field(default_factory=list, title="Spent ranks that recover")
    exhausted: list[int] = Field(default_factory=list, title="Exhausted ranks that recover")
    words: Words = Field(default="", title="Where does the story stand?")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        _require_dice_settled(game)
        spent = traits_where(game, lambda _, trait: Rank.SPENT in trait.ranks)
        exhausted = traits_where(game, lambda _, trait: Rank.EXHAUSTED in trait.ranks)
        fields = {"spent": SomeOf(spent, default=list(spent)), "exhausted": SomeOf(exhausted)}
        return Offer("End the evening", fields)

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        _clear_the_table(game, Interlude(), table)
        chapters.end_evening(game, self.words)
        recovered = []
        for character in game.characters.values():
            character.momentum = 0
            character.lose_exceptions()
            for trait in character.traits:
                if trait.id in self.spent:
                    trait.recover(Rank.SPENT)
                if trait.id in self.exhausted:
                    trait.recover(Rank.EXHAUSTED)
                if trait.id in self.spent or trait.id in self.exhausted:
                    recovered.append(phrase("{}’s {}", character.name, trait.name))
        table.tell(
            EveningEnded(by=seat, number=game.evening, recovered=recovered, words=self.words)
        )


class FinaleDeclared(Event):
    tone = Tone.MILESTONE
    says = "The finale begins. From here on, a Disaster is likely to be fatal."


class DeclareFinale(StoryguidesMove):
    """Tell the players that the end is near. The table then warns that a Disaster is likely to be
    fatal (D4.6)."""

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        if game.finale:
            raise Refusal("This is the finale already.")
        return Offer("Declare the finale")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        game.finale = True
        table.tell(FinaleDeclared(by=seat))


class FinalePutOff(Event):
    says = "The end is not so near after all."


class PutOffFinale(StoryguidesMove):
    """The story has further to go than you thought (D4.6)."""

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        if not game.finale:
            raise Refusal("No finale has been declared.")
        return Offer("Put off the finale")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        game.finale = False
        table.tell(FinalePutOff(by=seat))


class ChronicleEnded(Event):
    tone = Tone.CHAPTER
    says = "The end"


class EndChronicle(StoryguidesMove):
    """End the game for good. To stop for now, end the evening instead (D5.5)."""

    words: Words = Field(default="", title="How does it all end?")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        _require_dice_settled(game)
        return Offer("End the chronicle", suggestions={"words": game.binder.wordings(Ending)})

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        _clear_the_table(game, Finished(), table)
        game.closing = self.words
        table.tell(ChronicleEnded(by=seat, words=self.words))


ACTIONS = (
    BeginEvening,
    chapters.NameChronicle,
    EndEvening,
    DeclareFinale,
    PutOffFinale,
    EndChronicle,
)
