"""Making a Crossroad (K2.2 to K2.5)."""

from pydantic import Field

from kingdoms.engine import Context, Event, Line, MaybeName, Offer, Refusal, Seat, Tone, Words
from kingdoms.games.kingdom.pieces.cards import CardName, Crossroad
from kingdoms.games.kingdom.procedure.move import Move, StartingFrom, narrated
from kingdoms.games.kingdom.procedure.tracks import TURN
from kingdoms.games.kingdom.rules.ending import TurnStart
from kingdoms.games.kingdom.state import Kingdom


class MakingCrossroad(TurnStart):
    title = "the making of a Crossroad"
    rule = "K2.4"
    place = TURN.at("Crossroad")
    hint = (
        "A Crossroad is the Kingdom’s own choice, known to all. It involves no main character "
        "and has no consequences yet. Stuck? Aim it at someone’s Wish or Fear, or at what the "
        "last one left open."
    )

    maker: Seat | None = None
    passed: list[Seat] = Field(default_factory=list)
    question: str = ""
    interested: dict[Seat, bool] = Field(default_factory=dict)
    posed: int = 0

    @property
    def occasion(self) -> str:
        """What was written for one question is no answer to the next."""
        return f"{super().occasion}-{self.posed}"

    def refresh(self, game: Kingdom, table: Context) -> None:
        super().refresh(game, table)
        if game.steps.top is not self:
            return
        if not self.due(game):
            game.made_crossroad = []
        makers = self.willing(game) or self.due(game)
        # Someone nearer who comes back or joins does not sweep a question off the table.
        if self.maker not in (makers if self.question else makers[:1]):
            self.maker, self.question, self.interested = makers[0], "", {}

    def due(self, game: Kingdom) -> list[Seat]:
        """Who has not made one this round, nearest first."""
        return game.leftwards(game.current, set(game.present) - set(game.made_crossroad))

    def willing(self, game: Kingdom) -> list[Seat]:
        return [seat for seat in self.due(game) if seat not in self.passed]

    def awaited(self, game: Kingdom) -> list[Seat]:
        return [self.maker] if self.maker else []

    def require_maker(self, game: Kingdom, seat: Seat) -> None:
        if self.maker and seat != self.maker:
            raise Refusal(f"This Crossroad falls to {game.player_name(self.maker)}.", "K2.2")

    def prompt(self, game: Kingdom, reader: Seat | None) -> str:
        maker = game.player_name(self.maker or game.current)
        if reader == self.maker and self.question:
            return "If the others are interested, describe the situation. Or try another question."
        if reader == self.maker:
            return "Make a Crossroad: a yes-or-no question that the Kingdom must answer."
        if self.question and reader:
            return f"Does {maker}’s question interest you?"
        return f"Waiting for {maker} to make a Crossroad."


class QuestionPosed(Event):
    tone = Tone.BOOKKEEPING
    says = "{player} suggests a Crossroad: {question}"
    player: str
    question: str


class PoseQuestion(Move):
    """State a yes-or-no question about what the Kingdom will do, and hear who cares (K2.4)."""

    during = (MakingCrossroad,)
    question: Line = Field(title="The question", json_schema_extra={"x-hint": "Will the Kingdom…"})

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        making = game.steps.get(MakingCrossroad)
        making.require_maker(game, seat)
        ideas = game.setting.ideas_for("pose_question")
        if making.question:
            return Offer("Try another question", suggestions=ideas)
        return Offer("Put it to the table", primary=True, suggestions=ideas)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        making = game.steps.get(MakingCrossroad)
        making.question, making.interested = self.question, {}
        making.posed += 1
        table.tell(QuestionPosed(by=seat, player=game.player_name(seat), question=self.question))


class ShowInterest(Move):
    """Tell the maker whether you would enjoy this Crossroad. The choice stays theirs (K2.4)."""

    during = (MakingCrossroad,)
    interested: bool = Field(default=True, title="It interests me")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        making = game.steps.get(MakingCrossroad)
        if seat == making.maker or not making.question:
            raise Refusal("Nobody has put a question to you.")
        return Offer("Say what you think")

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(MakingCrossroad).interested[seat] = self.interested


class CrossroadMade(Event):
    tone = Tone.CHAPTER
    says = "Crossroad: {question}"
    question: str
    maker: str


class CommitCrossroad(Move):
    """Say why the Kingdom faces this now, without saying what either answer brings (K2.4)."""

    during = (MakingCrossroad,)
    words: Words = Field(default="", title="The situation")
    yes_label: MaybeName = Field(
        default="", title="Yes means", json_schema_extra={"x-hint": "A word or two"}
    )
    no_label: MaybeName = Field(
        default="", title="No means", json_schema_extra={"x-hint": "A word or two"}
    )

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        making = game.steps.get(MakingCrossroad)
        making.require_maker(game, seat)
        if not making.question:
            raise Refusal("State the question first.")
        fields = narrated(game, "words")
        if situation := game.setting.situation(making.question):
            fields["words"] = StartingFrom(situation, fields["words"])
        return Offer("Lay the card", fields, primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        making = game.steps.get(MakingCrossroad)
        making.over = True
        game.made_crossroad.append(seat)
        game.setting.face(making.question)
        game.crossroad_in_play = Crossroad(
            boxes=game.boxes_for(CardName.CROSSROAD),
            question=making.question,
            maker=seat,
            id=making.number,
            situation=self.words,
            yes_label=self.yes_label,
            no_label=self.no_label,
        )
        maker = game.player_name(seat)
        table.recall(PoseQuestion(question=making.question))
        game.crossroad.ask(making.question)
        table.tell(
            CrossroadMade(by=seat, question=game.crossroad.question, maker=maker, words=self.words)
        )


class CrossroadPassed(Event):
    tone = Tone.BOOKKEEPING
    says = "{player} passes the making of the Crossroad to the left."
    player: str


class PassCrossroad(Move):
    """With no idea that you like, let the next player make this one (K2.3)."""

    during = (MakingCrossroad,)

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        making = game.steps.get(MakingCrossroad)
        making.require_maker(game, seat)
        if len(making.willing(game)) < 2:
            raise Refusal("Everyone else has made one this round or has passed, so it is yours.")
        return Offer("Let the next player make it")

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(MakingCrossroad).passed.append(seat)
        table.tell(CrossroadPassed(by=seat, player=game.player_name(seat)))


ACTIONS = (CommitCrossroad, PoseQuestion, ShowInterest, PassCrossroad)
