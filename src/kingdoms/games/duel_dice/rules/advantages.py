"""Paying for Advantages before the roll, with ranks or with Momentum (D2.2, D2.10, D5.2)."""

from pydantic import Field

from kingdoms.engine import Context, Event, MaybeName, Offer, OneOf, Refusal, Seat, Tone
from kingdoms.games.duel_dice.pieces.challenges import Advantage, needs
from kingdoms.games.duel_dice.pieces.dice import EASIEST
from kingdoms.games.duel_dice.pieces.sheets import Character
from kingdoms.games.duel_dice.pieces.steps import Framed
from kingdoms.games.duel_dice.pieces.traits import Rank
from kingdoms.games.duel_dice.rules.move import Move, require_momentum
from kingdoms.games.duel_dice.state import Chronicle


def _require_room(character: Character) -> None:
    if character.steps.top.challenge.target == EASIEST:
        raise Refusal(f"No target is lower than {EASIEST}, so that would be wasted.", "D2.10")


def refund(character: Character, advantage: Advantage) -> None:
    if advantage.trait is None:
        character.momentum += 1
    elif trait := character.trait(advantage.trait):
        trait.turn(Rank.SPENT, Rank.READY)


class AdvantageChanged(Event):
    tone = Tone.BOOKKEEPING
    who: str
    name: str
    target: int

    def headline(self) -> str:
        return f"{super().headline()}, and needs {needs(self.target)}."


class RankSpent(AdvantageChanged):
    says = "{who} spends a rank of {name}"


class SpendRank(Move):
    """Spend a ready rank of a Trait for one Advantage (D2.2)."""

    during = (Framed,)
    trait: int = Field(title="Trait")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        character = game.characters[seat]
        _require_room(character)
        why = "Only a ready rank of your own can be spent. Momentum refreshes a Spent one."
        ready = {trait.id: trait.name for trait in character.traits if Rank.READY in trait.ranks}
        if not ready:
            raise Refusal(why)
        return Offer("Spend a rank", {"trait": OneOf(ready, why=why)})

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character, trait = game.trait(self.trait)
        challenge = character.steps.top.challenge
        trait.turn(Rank.READY, Rank.SPENT)
        challenge.bought.append(Advantage(id=game.next_id(), name=trait.name, trait=trait.id))
        table.tell(RankSpent(by=seat, who=character.name, name=trait.name, target=challenge.target))


class ManeuverBought(AdvantageChanged):
    says = "{who} spends 1 Momentum on {name}"


class BuyManeuver(Move):
    """Spend 1 Momentum on a Maneuver: one Advantage in this challenge, and then it is gone
    (D5.2)."""

    during = (Framed,)
    name: MaybeName = Field(default="", title="What is the Maneuver?")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        require_momentum(game.characters[seat])
        _require_room(game.characters[seat])
        return Offer("Buy a Maneuver")

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character, name = game.characters[seat], self.name or "a Maneuver"
        challenge = character.steps.top.challenge
        character.momentum -= 1
        challenge.bought.append(Advantage(id=game.next_id(), name=name))
        table.tell(ManeuverBought(by=seat, who=character.name, name=name, target=challenge.target))


class TakenBack(AdvantageChanged):
    says = "{who} takes back {name}"


class TakeBack(Move):
    """Until you roll, you can take back a rank or a Maneuver (D2.10)."""

    during = (Framed,)
    advantage: int = Field(title="Which?")

    @classmethod
    def offer(cls, game: Chronicle, seat: Seat) -> Offer:
        bought = game.characters[seat].steps.top.challenge.bought
        if not bought:
            raise Refusal("You have spent nothing on this challenge.")
        return Offer("Take it back", {"advantage": OneOf({a.id: a.name for a in bought})})

    def apply(self, game: Chronicle, seat: Seat, table: Context) -> None:
        character = game.characters[seat]
        challenge = character.steps.top.challenge
        advantage = next(a for a in challenge.bought if a.id == self.advantage)
        challenge.bought.remove(advantage)
        refund(character, advantage)
        table.tell(
            TakenBack(by=seat, who=character.name, name=advantage.name, target=challenge.target)
        )


ACTIONS = (SpendRank, BuyManeuver, TakeBack)
