"""Challenge: stopping one thing that a character did or established (K6)."""

from pydantic import Field

from kingdoms.engine import (
    Context,
    Event,
    MaybeLine,
    Narrowing,
    Offer,
    Refusal,
    Seat,
    SomeOf,
    Words,
    listed,
    phrase,
)
from kingdoms.games.kingdom.pieces.items import Fate, Item, Kind, labels
from kingdoms.games.kingdom.procedure.floor import Floor
from kingdoms.games.kingdom.procedure.move import InWindow, Move, narrated
from kingdoms.games.kingdom.rules.contests import Answer, Contest, Contested, answer_fields
from kingdoms.games.kingdom.rules.escalation import offer_escalation
from kingdoms.games.kingdom.rules.reactions import Reactions
from kingdoms.games.kingdom.rules.resolution.interrupts import ResolutionStep
from kingdoms.games.kingdom.rules.scenes import Scene
from kingdoms.games.kingdom.state import Kingdom


class Challenging(Contested):
    title = "a Challenge"
    rule = "K6.2"
    attempt = "Challenge"
    answers = "Yes, No or Yes If"
    hint = (
        "The defending player judges. A Yes If must be within reach, and a flat No may bring "
        "an Overthrow."
    )

    challenge: int
    """The Challenge's own item, by which it can be Challenged in turn (K6.8)."""
    asked_to_help: list[Seat] = Field(default_factory=list)

    def live(self) -> list[Contest]:
        return [] if self.asked_to_help else super().live()

    def awaited(self, game: Kingdom) -> list[Seat]:
        if not game.item(self.challenge).standing:
            return []
        return self.asked_to_help or super().awaited(game)

    def refresh(self, game: Kingdom, table: Context) -> None:
        if not game.item(self.challenge).standing:
            return
        asked = self.asked_to_help if self.attacker in game.characters else []
        self.asked_to_help = list(filter(game.is_here, asked))
        super().refresh(game, table)
        for contest in self.live():
            if contest.item is None or not game.item(contest.item).controller:
                self.decide(game, table, contest, won=True)  # K6.4, K6.7

    def decide(
        self, game: Kingdom, table: Context, contest: Contest, won: bool, words: str = ""
    ) -> None:
        super().decide(game, table, contest, won, words)
        if won and contest.item is not None:
            game.item(self.challenge).stops.append(contest.item)
            target = game.item(contest.item)
            _review(game, target)
            game.steps.get(Floor).challenge_succeeded(game, target)

    def close(self, game: Kingdom, table: Context) -> None:
        challenge = game.item(self.challenge)
        if not challenge.standing:
            challenge.unanswered = [c.item for c in self.contests if c.item and c.won is None]
            return
        if not (challenge.stops or any(contest.won for contest in self.contests)):
            challenge.fate = Fate.CANCELLED  # It came to nothing, so there is nothing to stop.
        held = [game.item(c.item) for c in self.contests if c.item and c.won is False]
        defenders = [item.controller for item in held if item.role and item.controller]
        offer_escalation(game, self.attacker, defenders)

    def prompt(self, game: Kingdom, reader: Seat | None) -> str:
        if reader in self.asked_to_help:
            return f"{game.name(self.attacker)} asks for your help with a Challenge."
        return super().prompt(game, reader)


def _review(game: Kingdom, item: Item) -> None:
    """An item is struck out for just as long as some Challenge to it stands (K6.3, K6.8)."""
    stopped = any(item.id in challenge.stops for challenge in game.standing(Kind.CHALLENGE))
    if item.fate is not (Fate.STANDING if stopped else Fate.STOPPED):
        return
    game.set_fate(item, Fate.STOPPED if stopped else Fate.STANDING)
    for target in map(game.item, item.stops):
        _review(game, target)
    if item.standing:
        _resume(game, item)


def _resume(game: Kingdom, challenge: Item) -> None:
    """A Challenge that was stopped before its answer, and is now restored, gets that answer."""
    targets, challenge.unanswered = map(game.item, challenge.unanswered), []
    attacker = challenge.owner
    if attacker and (contests := [_contest(game, attacker, t) for t in targets if t.standing]):
        game.steps.push(
            Challenging(
                challenge=challenge.id,
                attacker=attacker,
                how=challenge.text,
                contests=contests,
                refundable=False,
            )
        )


def _contest(game: Kingdom, attacker: Seat, target: Item) -> Contest:
    return Contest(
        id=game.next_id(),
        attacker=attacker,
        defender=target.controller,
        about=target.label,
        item=target.id,
    )


class Challenged(Event):
    who: str
    about: list[str]

    def headline(self) -> str:
        return f"{self.who} Challenges {listed(self.about)}."


class Attempt(Move):
    """What the two ways of declaring a Challenge share. It may have several targets (K6.10)."""

    in_window = InWindow.RESPONSE

    @classmethod
    def common_fields(cls, game: Kingdom, seat: Seat) -> dict[str, Narrowing]:
        game.steps.get(Floor).admit(game, seat)
        game.require_room()
        characters = game.characters
        others = [other for other in game.present if other != seat and other in characters]
        return {"helpers": SomeOf(game.names(others), rule="K6.9"), **narrated(game, "words")}

    @staticmethod
    def declare(
        game: Kingdom,
        seat: Seat,
        table: Context,
        contests: list[Contest],
        helpers: list[Seat],
        words: str,
    ) -> None:
        game.steps.get(Floor).spend(game, seat)
        about = [contest.about for contest in contests]
        challenge = game.establish(Kind.CHALLENGE, seat, words)
        game.steps.push(
            Challenging(
                challenge=challenge.id,
                attacker=seat,
                how=words,
                contests=contests,
                asked_to_help=list(helpers),
            )
        )
        table.tell(Challenged(by=seat, who=game.name(seat), about=about, words=words))


def _targets(game: Kingdom, least: int) -> SomeOf:
    step = game.steps.top
    if type(step) is Challenging:
        targets = [game.item(step.challenge)]
    else:
        targets = game.steps.get(Floor).open_to_challenge(game)
    why = "That is not open to a Challenge now: it is settled, struck out, or for another step."
    return SomeOf(labels(targets), least=least, why=why)


class Challenge(Attempt):
    """Show what your character does to stop it. Whoever controls it says if that works (K6.1)."""

    during = (Floor, Challenging)
    targets: list[int] = Field(title="What do you Challenge?")
    words: Words = Field(default="", title="What does your character do about it?")
    helpers: list[Seat] = Field(default_factory=list, title="Is anyone helping?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        fields, targets = cls.common_fields(game, seat), _targets(game, least=1)
        if not targets.choices:
            raise Refusal("Nothing on the table is open to a Challenge now.")
        counter = isinstance(game.steps.top, Challenging)
        if counter and seat == game.steps.get(Challenging).attacker:
            raise Refusal("This is your own Challenge. You can withdraw it instead.")
        return Offer(
            "Challenge this Challenge" if counter else "Challenge", fields | {"targets": targets}
        )

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        contests = [_contest(game, seat, game.item(target)) for target in self.targets]
        self.declare(game, seat, table, contests, self.helpers, self.words)


class ChallengeSpoken(Attempt):
    """Stop something that a character did or means to do, and that is not written down (K6.1)."""

    during = (Scene, Reactions, ResolutionStep)
    who: list[str] = Field(title="Who is doing it?")
    what: MaybeLine = Field(default="", title="What are they doing?")
    by_role: bool = Field(default=False, title="It is a use of their Role")
    words: Words = Field(default="", title="What does your character do about it?")
    targets: list[int] = Field(default_factory=list, title="Does it also stop any of these?")
    helpers: list[Seat] = Field(default_factory=list, title="Is anyone helping?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        fields = cls.common_fields(game, seat) | narrated(game, "what")
        me, *others = game.leftwards(seat, game.characters)
        mains = game.names([*others, me])
        extras = {f"supporting-{n}": extra.name for n, extra in enumerate(game.sheet.supporting)}
        fields |= {"who": SomeOf({**mains, **extras}, least=1), "targets": _targets(game, least=0)}
        return Offer("Challenge something said", fields)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        contests = [self._against(game, seat, who) for who in self.who]
        contests += [_contest(game, seat, game.item(target)) for target in self.targets]
        self.declare(game, seat, table, contests, self.helpers, self.words)

    def _against(self, game: Kingdom, seat: Seat, who: str) -> Contest:
        if who in game.characters:
            role = game.characters[Seat(who)].role if self.by_role else None
            return _contest(game, seat, game.establish(Kind.DEED, Seat(who), self.what, role=role))
        name = game.sheet.supporting[int(who.removeprefix("supporting-"))].name
        about = phrase("{} (“{}”)", name, self.what) if self.what else name
        return Contest(id=game.next_id(), attacker=seat, defender=None, about=about)


class SayNo(Answer):
    """It does not work. They may then try to Overthrow you instead (K6.2)."""

    words: Words = Field(default="", title="Why not?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        if not isinstance(game.steps.top, Challenging):
            raise Refusal("An Overthrow cannot be refused. Answer Yes, or Yes If.", "K7.2")
        return Offer("No", answer_fields(game, seat), primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        step = game.steps.get(Challenging)
        step.decide(game, table, step.contest(self.contest), won=False, words=self.words)


class HelpAnswered(Event):
    who: str
    helps: bool

    def headline(self) -> str:
        return f"{self.who} {'helps' if self.helps else 'stays out of it'}."


class Help(Move):
    """Say whether your character helps. A Yes If may then ask something of them too (K6.9)."""

    during = (Challenging,)
    helps: bool = Field(default=True, title="My character helps")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        if seat not in game.steps.get(Challenging).asked_to_help:
            raise Refusal("Nobody is asking for your help.")
        return Offer("Answer", primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        step = game.steps.get(Challenging)
        step.asked_to_help.remove(seat)
        if self.helps:
            step.helpers.append(seat)
        table.tell(HelpAnswered(by=seat, who=game.name(seat), helps=self.helps))


ACTIONS = (SayNo, Help, Challenge, ChallengeSpoken)
