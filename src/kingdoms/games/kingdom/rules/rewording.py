"""Putting a character's sheet, or the Kingdom's, into better words (K0.9)."""

from collections.abc import Iterator

from pydantic import Field

from kingdoms.engine import (
    Context,
    Line,
    MaybeLine,
    MaybeName,
    Name,
    Narrowing,
    Offer,
    Omitted,
    OneOf,
    Prefilled,
    Refusal,
    Seat,
    SomeOf,
    Text,
    Words,
)
from kingdoms.games.kingdom.pieces.sheets import Outlook, WishOrFear
from kingdoms.games.kingdom.procedure.move import Move
from kingdoms.games.kingdom.procedure.proposals import require_no_proposal
from kingdoms.games.kingdom.rules.characters import (
    OUTLOOKS,
    CharacterStep,
    Confessing,
    Naming,
    Placing,
    Wishing,
    bond_of,
    check_bonds_differ,
    check_unique,
    location_choices,
    places,
)
from kingdoms.games.kingdom.rules.corrections import Corrected, Correction
from kingdoms.games.kingdom.rules.founding import Threats, check_new_location, describe
from kingdoms.games.kingdom.state import Kingdom

_FILLED_IN = {
    "name": Naming,
    "about": Naming,
    "locations": Placing,
    "outlook": Wishing,
    "wish_or_fear": Wishing,
    "issue": Confessing,
}
"""The step that first fills in each field, which rewording must not get ahead of (K1.4)."""


class RewordSheet(Move):
    """Put your own sheet into better words. The change is recorded (K0.9)."""

    name: MaybeName = Field(default="", title="Name")
    about: Words = Field(default="", title="Who are they?")
    locations: list[int] = Field(default_factory=list, title="Found at")
    outlook: Outlook | None = Field(default=None, title="Wish or Fear?")
    wish_or_fear: MaybeLine = Field(default="", title="…what?")
    issue: MaybeLine = Field(default="", title="Issue")
    bond: MaybeLine = Field(default="", title="Bond with the character to your left")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        sheet, bond = game.character(seat), bond_of(game, seat)
        held = sheet.wish_or_fear
        fields: dict[str, Narrowing] = {
            "name": Prefilled(sheet.name),
            "about": Prefilled(sheet.about),
            "locations": SomeOf(location_choices(game), most=2, default=sheet.locations),
            "outlook": OneOf(OUTLOOKS, default=held and held.outlook, required=False),
            "wish_or_fear": Prefilled(held.text if held else ""),
            "issue": Prefilled(sheet.issue),
            "bond": Prefilled(bond.text) if bond else Omitted("You have no Bond to reword yet."),
        }
        being_made = _FILLED_IN if game.steps.find(CharacterStep) else {}
        for field, kind in being_made.items():
            if (step := game.steps.find(kind)) and seat in step.awaited(game):
                fields[field] = Omitted("That step of your character is still to come.", "K1.4")
        if isinstance(fields["name"], Omitted):
            raise Refusal("There is nothing on your sheet to reword yet.")
        return Offer("Reword your sheet", fields)

    def _wish_or_fear(self, game: Kingdom, seat: Seat) -> WishOrFear | None:
        held = game.characters[seat].wish_or_fear
        text = self.wish_or_fear or (held.text if held else "")
        outlook = self.outlook or (held.outlook if held else Outlook.WISH)
        return WishOrFear(outlook=outlook, text=text) if text else None

    def check(self, game: Kingdom, seat: Seat) -> None:
        if len(self.locations) == 1:
            raise Refusal("Pick two locations.", "K1.7", "locations")
        if held := self._wish_or_fear(game, seat):
            check_unique(game, seat, held.outlook, held.text, "wish_or_fear")
        check_bonds_differ(game, seat, self.bond, "bond")

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        before = set(_lines(game, seat))
        self._write(game, seat)
        if changed := [line for line in _lines(game, seat) if line not in before]:
            change = "\n".join([f"{game.name(seat)}’s sheet now reads:", *changed])
            table.tell(Corrected(by=seat, player=game.player_name(seat), change=change))

    def _write(self, game: Kingdom, seat: Seat) -> None:
        sheet = game.characters[seat]
        sheet.name = self.name or sheet.name
        sheet.about = self.about or sheet.about
        sheet.locations = self.locations or sheet.locations
        sheet.wish_or_fear = self._wish_or_fear(game, seat)
        sheet.issue = self.issue or sheet.issue
        if sheet.bond:
            sheet.bond.text = self.bond or sheet.bond.text
        for item in game.items:
            if item.owner == seat:
                item.author = game.name(seat)


def _lines(game: Kingdom, seat: Seat) -> Iterator[str]:
    sheet = game.characters[seat]
    yield f"Name: {sheet.name}"
    yield f"About: {sheet.about}"
    yield f"Found at: {places(game, sorted(sheet.locations))}"
    if held := sheet.wish_or_fear:
        yield f"{held.outlook.capitalize()}: {held.text}"
    yield f"Issue: {sheet.issue}"
    if sheet.bond:
        yield f"Bond: {sheet.bond.text}"


class RewordKingdom(Correction):
    """Put the Kingdom’s name, concept and threats into better words (K0.9)."""

    name: Name = Field(title="The Kingdom’s name")
    concept: Text = Field(title="What is it?")
    threats: Threats

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        require_no_proposal(game)
        if not game.sheet.name:
            raise Refusal("The Kingdom has no sheet yet.")
        sheet = game.sheet
        fields = {
            "name": Prefilled(sheet.name),
            "concept": Prefilled(sheet.concept),
            "threats": Prefilled(sheet.threats),
        }
        return Offer("Reword the Kingdom", fields)

    def summary(self, game: Kingdom) -> str:
        return f"The Kingdom is {self.name}.\n{describe(self.concept, self.threats)}"

    def correct(self, game: Kingdom, seat: Seat) -> None:
        sheet = game.sheet
        sheet.name, sheet.concept, sheet.threats = self.name, self.concept, self.threats


class RewordLocation(Correction):
    """Put a location into better words (K0.9)."""

    location: int = Field(title="Which location?")
    name: Line = Field(title="It should read")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        require_no_proposal(game)
        if not game.sheet.locations:
            raise Refusal("The Kingdom has no locations yet.")
        return Offer("Reword a location", {"location": OneOf(location_choices(game))})

    def check(self, game: Kingdom, seat: Seat) -> None:
        others = [name for id, name in location_choices(game).items() if id != self.location]
        check_new_location(self.name, others)

    def summary(self, game: Kingdom) -> str:
        return f"The location “{game.sheet.locations[self.location]}” reads: {self.name}"

    def correct(self, game: Kingdom, seat: Seat) -> None:
        game.sheet.locations[self.location] = self.name


ACTIONS = (RewordSheet, RewordKingdom, RewordLocation)
