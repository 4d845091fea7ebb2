"""Having a location or a character ready before its step comes (K0.7)."""

from collections.abc import Iterator

from pydantic import Field

from kingdoms.engine import (
    Line,
    MaybeLine,
    MaybeName,
    Narrowing,
    Offer,
    Omitted,
    OneOf,
    Refusal,
    Seat,
    SomeOf,
    Words,
    clipped,
    phrase,
)
from kingdoms.games.kingdom.pieces.plans import Plan
from kingdoms.games.kingdom.pieces.sheets import ROLE_LABELS, Outlook, Role
from kingdoms.games.kingdom.procedure.ahead import Ahead, plan
from kingdoms.games.kingdom.procedure.move import Move
from kingdoms.games.kingdom.procedure.rounds import Round
from kingdoms.games.kingdom.rules import characters as making
from kingdoms.games.kingdom.rules.founding import AddLocation, FirstLocations, SecondLocations
from kingdoms.games.kingdom.state import Kingdom

_ROUNDS = {1: (FirstLocations, "The first"), 2: (SecondLocations, "The second")}
_PARTS: dict[type[Round], tuple[str, ...]] = {
    making.ChoosingRoles: ("role",),
    making.Naming: ("name", "about"),
    making.Placing: ("locations",),
    making.Wishing: ("outlook", "wish_or_fear"),
    making.Confessing: ("issue",),
    making.Bonding: ("bond",),
}
_OVER = Omitted("That step is over for you, so it cannot be answered ahead.")


class PlanLocation(Ahead):
    """Have a location ready for when its round comes (K0.7)."""

    which: int = Field(title="For which round?")
    name: Line = Field(title="Location")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        rounds = {} if game.turn else _ROUNDS
        to_come = {
            which: label
            for which, (kind, label) in rounds.items()
            if (step := game.steps.find(kind)) and not step.opened
        }
        if not to_come:
            raise Refusal("No round of locations is still to come.")
        return Offer(
            "Have a location ready",
            {"which": OneOf(to_come)},
            suggestions=game.setting.ideas_for("plan_location"),
        )

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        moment = FirstLocations if self.which == 1 else SecondLocations
        label = phrase("Add the location “{}”", clipped(self.name))
        action = AddLocation(name=self.name)
        return {moment.slug: plan(label, action, moment, lapses_with=moment.slug)}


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
            "role": OneOf({None: "Not yet", **ROLE_LABELS}, required=False),
            "locations": SomeOf(making.location_choices(game), most=2),
            "outlook": OneOf(making.OUTLOOKS, default=Outlook.WISH, required=False),
        }
        for moment, names in _PARTS.items():
            if not _is_to_come(game, seat, moment):
                fields |= dict.fromkeys(names, _OVER)
        return Offer(
            "Have your character ready",
            fields,
            suggestions=game.setting.ideas_for("plan_character"),
        )

    def check(self, game: Kingdom, seat: Seat) -> None:
        if bool(self.name) != bool(self.about):
            field = "about" if self.name else "name"
            raise Refusal("Give the name and who they are together.", "K1.6", field)
        if len(self.locations) == 1:
            raise Refusal("Pick two locations, or none yet.", "K1.7", "locations")

    def plans(self, game: Kingdom, seat: Seat) -> dict[str, Plan]:
        return {
            moment.slug: plan(clipped(label), action, moment)
            for moment, label, action in self._answers(game)
        }

    def _answers(self, game: Kingdom) -> Iterator[tuple[type[Round], str, Move]]:
        """Each part that was filled in: its step, how it reads, and the move that gives it."""
        if self.role:
            choosing = making.ChooseRole(role=self.role)
            yield making.ChoosingRoles, f"Role: {self.role.label}", choosing
        if self.name:
            naming = making.NameCharacter(name=self.name, about=self.about)
            yield making.Naming, phrase("Name: {}", self.name), naming
        if self.locations:
            label = phrase("Found at: {}", making.places(game, self.locations))
            yield making.Placing, label, making.PickLocations(locations=self.locations)
        if self.wish_or_fear:
            wishing = making.ChooseWishOrFear(outlook=self.outlook, text=self.wish_or_fear)
            label = phrase("{}: {}", self.outlook.capitalize(), self.wish_or_fear)
            yield making.Wishing, label, wishing
        if self.issue:
            label = phrase("Issue: {}", self.issue)
            yield making.Confessing, label, making.ChooseIssue(text=self.issue)
        if self.bond:
            yield making.Bonding, phrase("Bond: {}", self.bond), making.MakeBond(text=self.bond)


def _is_to_come(game: Kingdom, seat: Seat, moment: type[Round]) -> bool:
    step = game.steps.find(moment)
    return seat not in game.characters or (step is not None and seat not in step.done)


ACTIONS = (PlanLocation, PlanCharacter)
