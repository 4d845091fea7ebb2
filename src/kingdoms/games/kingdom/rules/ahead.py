"""Answering ahead, so that play by post moves (K0.7). `flow` plays each answer at its moment."""

from typing import Any

from pydantic import Field

from kingdoms.engine import (
    Context,
    Line,
    MaybeLine,
    MaybeName,
    Narrowing,
    Offer,
    OneOf,
    Refusal,
    Seat,
    SomeOf,
    Words,
    clipped,
    listed,
)
from kingdoms.games.kingdom.pieces.cards import CardName
from kingdoms.games.kingdom.pieces.hands import Plan
from kingdoms.games.kingdom.pieces.items import Kind, labels
from kingdoms.games.kingdom.pieces.sheets import Outlook, Role
from kingdoms.games.kingdom.procedure.action import Move, narrated
from kingdoms.games.kingdom.procedure.rounds import Round
from kingdoms.games.kingdom.procedure.step import KingdomStep
from kingdoms.games.kingdom.procedure.windows import Pass
from kingdoms.games.kingdom.rules import characters as making
from kingdoms.games.kingdom.rules.ending import require_in_play
from kingdoms.games.kingdom.rules.founding import AddLocation, FirstLocations, SecondLocations
from kingdoms.games.kingdom.rules.reactions import Reactions
from kingdoms.games.kingdom.rules.resolution.consequences import (
    CallOff,
    LetHappen,
    Orders,
    Predictions,
)
from kingdoms.games.kingdom.rules.resolution.decision import Decision, Stalemate
from kingdoms.games.kingdom.rules.resolution.history import Recording
from kingdoms.games.kingdom.rules.resolution.interrupts import Resolution
from kingdoms.games.kingdom.rules.resolution.popular_reaction import PopularReaction
from kingdoms.games.kingdom.rules.resolution.reflection import KeepWishOrFear, Reflection
from kingdoms.games.kingdom.rules.time_passes import GoodAndBad
from kingdoms.games.kingdom.rules.turn import CheckCard, Checking
from kingdoms.games.kingdom.state import Kingdom


def _plan(label: str, action: type[Move], *moments: type[KingdomStep], **fields: Any) -> Plan:
    move = {"type": action.slug, **fields}
    return Plan(label=label, move=move, moments=[moment.slug for moment in moments])


def _require_unplanned(game: Kingdom, seat: Seat, key: str) -> None:
    if key in game.plans.get(seat, {}):
        raise Refusal("You have given that answer already.")


class Ahead(Move):
    secret = True

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        """By what each answers, so that a later answer replaces an earlier one."""
        raise NotImplementedError

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.plans.setdefault(seat, {}).update(self.plans(game, seat))


class PlanLocation(Ahead):
    """Have a location ready for when its round comes (K0.7)."""

    which: int = Field(title="For which round?")
    name: Line = Field(title="Location")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        rounds = {1: (FirstLocations, "The first"), 2: (SecondLocations, "The second")}
        to_come = {
            which: label
            for which, (kind, label) in rounds.items()
            if (step := game.steps.find(kind)) and not step.opened
        }
        if not to_come:
            raise Refusal("No round of locations is still to come.")
        return Offer("Have a location ready", {"which": OneOf(to_come)})

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        moment = FirstLocations if self.which == 1 else SecondLocations
        plan = _plan(
            f"Add the location “{clipped(self.name)}”", AddLocation, moment, name=self.name
        )
        plan.lapses_with = moment.slug
        return {moment.slug: plan}


class PlanCharacter(Ahead):
    """Fill in as much as you like. Each part goes on your sheet when its step comes (K0.7)."""

    role: Role | None = Field(default=None, title="Role")
    name: MaybeName = Field(default="", title="Name")
    about: Words = Field(default="", title="Who are they?")
    locations: list[int] = Field(default_factory=list, title="Found at (two)")
    outlook: Outlook = Field(default=Outlook.WISH, title="Wish or Fear?")
    wish_or_fear: MaybeLine = Field(default="", title="…what?")
    issue: MaybeLine = Field(default="", title="Issue")
    bond: MaybeLine = Field(default="", title="Bond with the character to your left")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        last = game.steps.find(making.Confessing)
        if seat in game.characters and not (last and seat in last.seats):
            raise Refusal("Your character is made.")
        fields: dict[str, Narrowing] = {
            "role": OneOf({None: "Not yet", **{r: r.label for r in Role}}, required=False),
            "locations": SomeOf(making.location_choices(game), most=2),
            "outlook": OneOf(making.OUTLOOKS, default=Outlook.WISH, required=False),
        }
        return Offer("Have your character ready", fields)

    def check(self, game: Kingdom, seat: Seat) -> None:
        if bool(self.name) != bool(self.about.strip()):
            field = "about" if self.name else "name"
            raise Refusal("Give the name and who they are together.", "K1.6", field)
        if len(self.locations) == 1:
            raise Refusal("Pick two locations, or none yet.", "K1.7", "locations")

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        places = listed(game.sheet.locations[location] for location in self.locations)
        wish = {"outlook": self.outlook, "text": self.wish_or_fear}
        parts: list[tuple[str, str, type[Move], type[Round], dict[str, Any]]] = [
            (
                "Role",
                self.role.label if self.role else "",
                making.ChooseRole,
                making.ChoosingRoles,
                {"role": self.role},
            ),
            (
                "Name",
                self.name,
                making.NameCharacter,
                making.Naming,
                {"name": self.name, "about": self.about},
            ),
            (
                "Found at",
                places,
                making.PickLocations,
                making.Placing,
                {"locations": self.locations},
            ),
            (
                self.outlook.capitalize(),
                self.wish_or_fear,
                making.ChooseWishOrFear,
                making.Wishing,
                wish,
            ),
            ("Issue", self.issue, making.ChooseIssue, making.Confessing, {"text": self.issue}),
            ("Bond", self.bond, making.MakeBond, making.Bonding, {"text": self.bond}),
        ]
        return {
            moment.slug: _plan(f"{title}: {clipped(given)}", action, moment, **fields)
            for title, given, action, moment, fields in parts
            if given.strip() and _is_to_come(game, seat, moment)
        }


def _is_to_come(game: Kingdom, seat: Seat, moment: type[Round]) -> bool:
    step = game.steps.find(moment)
    return seat not in game.characters or (step is not None and seat not in step.done)


class PlanPass(Ahead):
    """Pass on the coming reactions, or on the rest of this resolution. A vote or another duty
    of your Role still waits for you (K0.7)."""

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        require_in_play(game)
        game.character(seat)
        _require_unplanned(game, seat, Pass.slug)
        if resolution := game.steps.find(Resolution):
            return Offer("Pass on the rest of this resolution", occasion=resolution.occasion)
        if (reactions := game.steps.find(Reactions)) and not reactions.opened:
            return Offer("Pass on the coming reactions", occasion=reactions.occasion)
        raise Refusal("No reactions or resolution lie ahead just now.")

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        if game.steps.find(Resolution):
            windows = Decision, Stalemate, Orders, Predictions, PopularReaction
            plan = _plan("Pass on the rest of this resolution", Pass, *windows)
            plan.lapses_with, plan.repeats = Resolution.slug, True
        else:
            plan = _plan("Pass on the coming reactions", Pass, Reactions)
            plan.lapses_with = Reactions.slug
        return {Pass.slug: plan}


class PlanCheck(Ahead):
    """Choose now which card you will check at the end of your turn (K0.7)."""

    card: CardName = Field(title="Which card?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        require_in_play(game)
        game.character(seat)
        return Offer("Choose your next check", {"card": OneOf({c: c.label for c in CardName})})

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        label = f"Check {self.card.label} at the end of your turn"
        return {CheckCard.slug: _plan(label, CheckCard, Checking, card=self.card)}


class PlanOutcome(Ahead):
    """Say now what becomes of your order or prediction if its side wins (K0.7)."""

    item: int = Field(title="Which?")
    happens: bool = Field(default=True, title="It happens")
    words: Words = Field(default="", title="What does your character see?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        written = game.standing(Kind.ORDER, Kind.PREDICTION)
        mine = [item for item in written if item.controller == seat and item.happens is None]
        if not mine:
            raise Refusal("You control no order or prediction that is still to be settled.")
        fields = {"item": OneOf(labels(mine)), **narrated(game, "words")}
        return Offer("Settle an order or prediction ahead", fields)

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        item = game.item(self.item)
        label = f"“{clipped(item.text)}” {'happens' if self.happens else 'does not happen'}"
        action = LetHappen if self.happens else CallOff
        moment = Orders if item.kind is Kind.ORDER else Predictions
        plan = _plan(label, action, moment, item=self.item, words=self.words)
        plan.lapses_with = Recording.slug
        return {f"item-{self.item}": plan}


class PlanKeep(Ahead):
    """Keep your Wish or Fear the next time that you are asked (K0.7)."""

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        require_in_play(game)
        game.character(seat)
        _require_unplanned(game, seat, KeepWishOrFear.slug)
        return Offer("Keep your Wish or Fear next time")

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        plan = _plan("Keep your Wish or Fear", KeepWishOrFear, Reflection, GoodAndBad)
        return {KeepWishOrFear.slug: plan}


class DropPlan(Move):
    """Take back an answer that you gave ahead (K0.7)."""

    secret = True
    plan: str = Field(title="Which?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        plans = game.plans.get(seat)
        if not plans:
            raise Refusal("You have given no answer ahead.")
        return Offer("Take back", {"plan": OneOf({key: p.label for key, p in plans.items()})})

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        del game.plans[seat][self.plan]


ACTIONS = (PlanLocation, PlanCharacter, PlanPass, PlanCheck, PlanOutcome, PlanKeep, DropPlan)
