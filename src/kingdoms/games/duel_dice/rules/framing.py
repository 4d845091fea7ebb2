"""The Storyguide frames a challenge (D2.1, D2.2, D2.9)."""

from pydantic import Field

from kingdoms.engine import (
    Between,
    Context,
    Event,
    MaybeLine,
    MaybeName,
    Narrowing,
    Offer,
    Omitted,
    OneOf,
    Refusal,
    Seat,
    SomeOf,
    Tone,
    listed,
)
from kingdoms.games.duel_dice.pieces.challenges import (
    MOST_ADVANTAGES,
    Challenge,
    needs,
)
from kingdoms.games.duel_dice.pieces.dice import EASIEST, HARDEST
from kingdoms.games.duel_dice.pieces.sheets import Character
from kingdoms.games.duel_dice.pieces.steps import Evening, Framed
from kingdoms.games.duel_dice.pieces.traits import SITUATIONS, Situation
from kingdoms.games.duel_dice.rules.advantages import refund
from kingdoms.games.duel_dice.rules.move import Move, StoryguidesMove, require_lead
from kingdoms.games.duel_dice.state import Chronicle

_ADVANTAGES = Between(0, MOST_ADVANTAGES, required=False)
_TARGETS = OneOf(
    {None: "As the Advantages suggest"} | {n: needs(n) for n in range(EASIEST, HARDEST + 1)},
    why=f"A target is from {EASIEST} to {HARDEST}.",
    required=False,
)


def enter(game: Chronicle, situation: Situation) -> None:
    """Someone who is in a challenge stays in its situation (D5.3)."""
    if situation is not game.situation:
        game.situation = situation
        for character in game.characters.values():
            if not character.steps:
                character.lose_exceptions()


class ChallengeFramed(Event):
    who: list[str]
    opponent: str
    situation: Situation
    target: int

    def headline(self) -> str:
        faces = "faces" if len(self.who) == 1 else "each face"
        what = self.opponent or "a challenge"
        return f"{listed(self.who)} {faces} {what}, needing {needs(self.target)}."


class FrameChallenge(Move):
    """Say who rolls, what is at stake, and which side has the Advantages (D2.2)."""

    during = (Evening,)
    players: list[Seat] = Field(title="Who rolls?")
    stakes: MaybeLine = Field(
        default="",
        title="What is at stake?",
        json_schema_extra={"x-hint": "For example: reach the roof unseen"},
    )
    opponent: MaybeName = Field(default="", title="Against whom?")
    situation: Situation | None = Field(default=None, title="Situation")
    advantages: int = Field(default=0, title="The player’s Advantages")
    against: int = Field(default=0, title="The other side’s Advantages")
    target: int | None = Field(default=None, title="Target")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        require_lead(game, seat, "frames challenges")
        fields: dict[str, Narrowing] = {
            "situation": OneOf(SITUATIONS, default=game.situation, required=False),
            "advantages": _ADVANTAGES,
            "against": _ADVANTAGES,
            "target": _TARGETS,
        }
        if seat != game.storyguide:
            why = "While the Storyguide is away, you frame challenges only for yourself."
            fields["players"] = SomeOf({seat: game.character(seat).name}, 1, why=why, rule="D1.5")
            fields["target"] = Omitted("Only the Storyguide overrules the target.", "D1.5")
        elif free := game.free:
            why = "Only players roll, and only those who are here and not already in a challenge."
            fields["players"] = SomeOf(game.names(free), 1, why=why, rule="D2.1")
        else:
            raise Refusal(
                "No player is free to roll: each needs a character, and rolls once at a time."
            )
        likely = game.likely_tests() if seat == game.storyguide else []
        suggestions = {
            "stakes": [each.stakes for each in likely],
            "opponent": [game.foes[id].name for id in game.scene.who],
        }
        return Offer("Frame the challenge", fields, primary=True, suggestions=suggestions)

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        situation = self.situation or game.situation
        if seat == game.storyguide:
            enter(game, situation)
        elif situation is not game.situation:
            game.characters[seat].lose_exceptions()
        game.sweep()
        for player in self.players:
            challenge = Challenge(
                id=game.next_id(),
                stakes=self.stakes,
                opponent=self.opponent,
                situation=situation,
                even_target=game.options.even_target,
                advantages=self.advantages,
                against=self.against,
            )
            challenge.set_target(self.target)
            game.characters[player].move_on(Framed(challenge=challenge))
        table.tell(
            ChallengeFramed(
                by=seat,
                who=[game.name(player) for player in self.players],
                opponent=self.opponent,
                situation=situation,
                target=challenge.target,
                words=self.stakes,
            )
        )


def _challenges(game: Chronicle, unrolled: bool = False) -> dict[int, str]:
    return {
        character.steps.top.challenge.id: character.name
        for character in game.characters.values()
        if character.steps and (not unrolled or character.steps.find(Framed))
    }


def _facing(game: Chronicle, challenge: int) -> Character:
    return next(
        c for c in game.characters.values() if c.steps and c.steps.top.challenge.id == challenge
    )


class ChallengeAdjusted(Event):
    tone = Tone.BOOKKEEPING
    who: str
    target: int

    def headline(self) -> str:
        return f"The Storyguide weighs the challenge again: {self.who} needs {needs(self.target)}."


class AdjustChallenge(StoryguidesMove):
    """Change the Advantages or the target, until the dice are thrown (D2.9)."""

    during = (Evening,)
    challenge: int = Field(title="Whose challenge?")
    advantages: int | None = Field(default=None, title="The player’s Advantages")
    against: int | None = Field(default=None, title="The other side’s Advantages")
    target: int | None = Field(default=None, title="Target")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        why = "A challenge can be adjusted only before its dice are thrown."
        if not (challenges := _challenges(game, unrolled=True)):
            raise Refusal(why)
        fields: dict[str, Narrowing] = {
            "challenge": OneOf(challenges, why=why),
            "advantages": _ADVANTAGES,
            "against": _ADVANTAGES,
            "target": _TARGETS,
        }
        return Offer("Adjust a challenge", fields)

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character = _facing(game, self.challenge)
        challenge = character.steps.top.challenge
        if self.advantages is not None:
            challenge.advantages = self.advantages
        if self.against is not None:
            challenge.against = self.against
        challenge.set_target(self.target)
        # Nobody rolls against odds that they have not seen.
        character.move_on(Framed(challenge=challenge))
        table.tell(ChallengeAdjusted(by=seat, who=character.name, target=challenge.target))


class ChallengeCalledOff(Event):
    says = "The challenge to {who} is called off."
    who: str


def call_off(game: Chronicle, character: Character, table: Context) -> None:
    if character.steps.find(Framed):
        for advantage in character.steps.top.challenge.bought:
            refund(character, advantage)
    game.end_challenge(character)
    table.tell(ChallengeCalledOff(who=character.name))


class CallOffChallenge(StoryguidesMove):
    """Drop a challenge with no result. Before the roll, the player gets back what they spent on
    it (D2.9)."""

    during = (Evening,)
    challenge: int = Field(title="Whose challenge?")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        if not (challenges := _challenges(game)):
            raise Refusal("No challenge is on the table.")
        return Offer("Call it off", {"challenge": OneOf(challenges, why="That challenge is over.")})

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        call_off(game, _facing(game, self.challenge), table)


ACTIONS = (FrameChallenge, AdjustChallenge, CallOffChallenge)
