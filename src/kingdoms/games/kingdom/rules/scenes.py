"""Framing, playing and ending a scene (K3.1 to K3.5, K3.8)."""

from pydantic import Field

from kingdoms.engine import (
    Context,
    Event,
    MaybeLine,
    Offer,
    OneOf,
    Refusal,
    Seat,
    SomeOf,
    Text,
    Tone,
    Words,
    listed,
)
from kingdoms.games.kingdom.options import Pace
from kingdoms.games.kingdom.pieces.items import ON_CARD, Item, Kind
from kingdoms.games.kingdom.pieces.sheets import Role
from kingdoms.games.kingdom.procedure.floor import Floor
from kingdoms.games.kingdom.procedure.move import Move, narrated
from kingdoms.games.kingdom.procedure.tracks import TURN
from kingdoms.games.kingdom.rules.ending import TurnStart
from kingdoms.games.kingdom.rules.summaries import SceneSummed, invite_summary
from kingdoms.games.kingdom.state import Kingdom


class Framing(TurnStart):
    title = "the framing of a scene"
    rule = "K3.1"
    place = TURN.at("Scene")
    doing = "frame a scene"
    hint = (
        "Clear beats clever: who is there, where, and why? Invent what you like, except the "
        "Kingdom’s big decisions and what another main character does."
    )

    introducing: Seat | None = None
    """Who has just replaced their character, and spends the scene on the new one (K11.7)."""

    def awaited(self, game: Kingdom) -> list[Seat]:
        return [game.current]

    def prompt(self, game: Kingdom, reader: Seat | None) -> str:
        if reader != game.current or reader not in game.characters:
            return super().prompt(game, reader)
        who = f"{game.name(reader)} ({game.characters[reader].role.label})"
        if reader == self.introducing:
            return f"Frame a scene that introduces {who}."
        return f"Your turn. Frame a scene in which {who} faces the Crossroad."


def require_current(game: Kingdom, seat: Seat) -> None:
    if seat != game.current:
        raise Refusal(f"It is {game.player_name(game.current)}’s turn.", "K2.1")


_OPEN_IN_SCENES = ON_CARD | {Kind.ATTITUDE, Kind.AUTHORITY, Kind.CRISIS_SHIFT, Kind.CHALLENGE}


def open_in_scenes(game: Kingdom) -> list[Item]:
    return game.standing(*_OPEN_IN_SCENES)


class Scene(Floor):
    title = "a scene"
    rule = "K3.3"
    place = TURN.at("Scene")
    hint = "Let us see where your character stands on the Crossroad. Cut early rather than late."

    what: str
    where: str
    present: list[Seat]
    asking: list[Seat] = Field(default_factory=list)
    used: dict[Seat, Role] = Field(default_factory=dict)
    answered: list[Seat] = Field(default_factory=list)
    """Who has acted since the framer last did."""

    def awaited(self, game: Kingdom) -> list[Seat]:
        return [game.stand_in(game.current)]

    def cued(self, game: Kingdom) -> list[Seat]:
        """By text, those who owe the framer a line. The scene may end without it (K3.8)."""
        if game.pace is Pace.VOICE:
            return []
        others = set(self.present) - {*self.answered, *self.awaited(game)}
        return game.leftwards(game.current, filter(game.is_here, others))

    def waiting_on(self, game: Kingdom) -> list[Seat]:
        """The framer is not called back until there is something to answer."""
        framer, cued = super().waiting_on(game), self.cued(game)
        return [*framer, *cued] if self.asking or not cued else cued

    def prompt(self, game: Kingdom, reader: Seat | None) -> str:
        framer = game.stand_in(game.current)
        if reader == framer and self.asking:
            return f"{listed(map(game.name, self.asking))} would like to be in the scene."
        if reader == framer and (cued := self.cued(game)):
            return f"Waiting for {listed(map(game.player_name, cued))} to answer your scene."
        if reader == framer:
            return "Play the scene, and end it when it has done its work."
        if reader in self.cued(game):
            return f"You are in {game.player_name(game.current)}’s scene. What do you say or do?"
        if game.pace is Pace.VOICE and reader not in self.present and reader in game.characters:
            return f"{game.player_name(game.current)}’s scene. If you are in it, play along."
        if reader in self.present:
            return f"You are in {game.player_name(game.current)}’s scene."
        return f"{game.player_name(game.current)}’s scene is being played."

    def admit(self, game: Kingdom, seat: Seat) -> None:
        game.character(seat)
        if seat not in self.present and game.pace is Pace.TEXT:
            raise Refusal("You are not in this scene. Ask to join it, or react after it.", "K3.3")

    def spend(self, game: Kingdom, seat: Seat) -> None:
        self.enter(seat)
        game.aimed_at.pop(seat, None)
        if seat in self.awaited(game):
            self.answered = []
        elif seat not in self.answered:
            self.answered.append(seat)

    def enter(self, seat: Seat) -> None:
        self.asking = [asker for asker in self.asking if asker != seat]
        if seat not in self.present:
            self.present.append(seat)

    def refresh(self, game: Kingdom, table: Context) -> None:
        self.asking = [seat for seat in self.asking if seat in game.characters]
        self.present = [seat for seat in self.present if seat in game.characters]

    def check_use(self, seat: Seat, role: Role) -> None:
        if (used := self.used.get(seat, role)) is not role:
            raise Refusal(
                f"You have used {used.label} in this scene. {role.label} must wait for a "
                "reaction or the next scene.",
                "K5.4",
            )

    def note_use(self, seat: Seat, role: Role) -> None:
        self.used[seat] = role

    def open_to_challenge(self, game: Kingdom) -> list[Item]:
        return open_in_scenes(game)

    def close(self, game: Kingdom, table: Context) -> None:
        game.scenes_ended += 1

    def require_framer(self, game: Kingdom, seat: Seat) -> None:
        framer = game.stand_in(game.current)
        if seat != framer:
            raise Refusal(f"That is up to {game.player_name(framer)}, whose scene it is.")


class SceneFramed(Event):
    scene: int
    present: list[str]
    where: str

    def headline(self) -> str:
        where = f" · {self.where}" if self.where else ""
        return f"Scene {self.scene}: {listed(self.present)}{where}"


class FrameScene(Move):
    """Say what is happening, who is there and where. Your own character always is (K3.1)."""

    during = (Framing,)
    words: Words = Field(default="", title="What is happening?")
    others: list[Seat] = Field(default_factory=list, title="Who else is there?")
    where: MaybeLine = Field(default="", title="Where?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        require_current(game, seat)
        others = SomeOf(game.names(other for other in game.cast if other != seat))
        fields = {"others": others, **narrated(game, "words", "where")}
        places = {"where": game.sheet.locations}
        return Offer("Begin the scene", fields, primary=True, suggestions=places)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        present = [seat, *self.others]
        game.steps.pop()
        game.steps.push(Scene(what=self.words, where=self.where, present=present))
        game.scenes_begun += 1
        game.show_of_hands = game.answered = None
        game.to_sum_up.pop(seat, None)
        table.tell(
            SceneFramed(
                by=seat,
                scene=game.scenes_begun,
                present=list(map(game.name, present)),
                where=self.where,
                words=self.words,
            )
        )


class Spoke(Event):
    says = "{who}"
    who: str


class Speak(Move):
    """Write what your character says, does or thinks (K3.3)."""

    during = (Scene,)
    words: Text = Field(title="What does your character say or do?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        scene = game.steps.get(Scene)
        scene.admit(game, seat)
        return Offer("Add to the scene", primary=seat in scene.cued(game))

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(Scene).spend(game, seat)
        table.tell(Spoke(by=seat, who=game.name(seat), words=self.words))


class Listen(Move):
    """Your character adds nothing for now, and the scene goes on (K3.8)."""

    during = (Scene,)

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        if seat not in game.steps.get(Scene).cued(game):
            raise Refusal("The scene is not waiting for you.")
        return Offer("Just listen")

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(Scene).answered.append(seat)
        game.aimed_at.pop(seat, None)


class AskToJoin(Move):
    """Ask for your character to be in the scene. The framer decides (K3.2)."""

    during = (Scene,)

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        scene = game.steps.get(Scene)
        game.character(seat)
        if seat in scene.present or seat in scene.asking:
            raise Refusal("You are in the scene already, or have asked to be.")
        return Offer("Ask to be in it")

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(Scene).asking.append(seat)


class CastChanged(Event):
    tone = Tone.BOOKKEEPING
    who: str
    admitted: bool

    def headline(self) -> str:
        return f"{self.who} {'joins' if self.admitted else 'stays out of'} the scene."


class BringIn(Move):
    """Add a character to your scene (K3.2)."""

    during = (Scene,)
    who: Seat = Field(title="Who?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        scene = game.steps.get(Scene)
        scene.require_framer(game, seat)
        absent = game.names(other for other in game.cast if other not in scene.present)
        if not absent:
            raise Refusal("Everyone is in the scene already.")
        return Offer("Bring someone in", {"who": OneOf(absent)})

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(Scene).enter(self.who)
        table.tell(CastChanged(by=seat, who=game.name(self.who), admitted=True))


class KeepOut(Move):
    """Turn down a request to be in your scene (K3.2)."""

    during = (Scene,)
    who: Seat = Field(title="Who?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        scene = game.steps.get(Scene)
        scene.require_framer(game, seat)
        if not scene.asking:
            raise Refusal("Nobody has asked to be in the scene.")
        return Offer("Not this time", {"who": OneOf(game.names(scene.asking))})

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.get(Scene).asking.remove(self.who)
        table.tell(CastChanged(by=seat, who=game.name(self.who), admitted=False))


class EndScene(Move):
    """Cut the scene. Then everyone may react to it (K3.5)."""

    during = (Scene,)
    summary: MaybeLine = Field(default="", title="The scene in one line, for the story")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        game.steps.get(Scene).require_framer(game, seat)
        return Offer("End the scene", primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.steps.top.over = True
        if self.summary:
            table.tell(SceneSummed(by=seat, scene=game.scenes_begun, words=self.summary))
        elif game.pace is Pace.VOICE:
            invite_summary(game)


ACTIONS = (FrameScene, EndScene, Speak, Listen, AskToJoin, BringIn, KeepOut)
