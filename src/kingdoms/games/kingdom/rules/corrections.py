"""Rewording sheets and putting mistakes right (K0.9), and switching pace (K0.1)."""

from pydantic import Field

from kingdoms.engine import (
    Between,
    Context,
    Event,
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
    Tone,
    Words,
    listed,
)
from kingdoms.games.kingdom.options import Pace
from kingdoms.games.kingdom.pieces.cards import CardName, Side
from kingdoms.games.kingdom.pieces.items import Fate, Kind, labels
from kingdoms.games.kingdom.pieces.sheets import Outlook, Role, WishOrFear
from kingdoms.games.kingdom.procedure.action import Move
from kingdoms.games.kingdom.procedure.proposals import Proposal, require_no_proposal
from kingdoms.games.kingdom.rules.characters import (
    OUTLOOKS,
    Confessing,
    Naming,
    Placing,
    Wishing,
    bond_of,
    check_bonds_differ,
    check_unique,
    location_choices,
)
from kingdoms.games.kingdom.rules.crossroads import MakingCrossroad
from kingdoms.games.kingdom.rules.founding import Threats, describe
from kingdoms.games.kingdom.rules.reactions import Reactions
from kingdoms.games.kingdom.rules.scenes import Framing, Scene
from kingdoms.games.kingdom.rules.turn import Checking
from kingdoms.games.kingdom.state import Kingdom

MOST_BOXES = 60
_BETWEEN_STEPS = (MakingCrossroad, Framing, Scene, Reactions, Checking)
_FILLED_IN = {
    "name": Naming,
    "about": Naming,
    "locations": Placing,
    "outlook": Wishing,
    "wish_or_fear": Wishing,
    "issue": Confessing,
}


class Corrected(Event):
    tone = Tone.BOOKKEEPING
    says = "{player} makes a correction. {change}"
    player: str
    change: str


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
        for field, kind in _FILLED_IN.items():
            if (step := game.steps.find(kind)) and seat in step.awaited(game):
                fields[field] = Omitted("That step of your character is still to come.", "K1.4")
        if isinstance(fields["name"], Omitted):
            raise Refusal("There is nothing on your sheet to reword yet.")
        return Offer("Reword your sheet", fields)

    def _wish_or_fear(self, game: Kingdom, seat: Seat) -> WishOrFear | None:
        held = game.characters[seat].wish_or_fear
        text = self.wish_or_fear if self.wish_or_fear.strip() else held and held.text
        outlook = self.outlook or (held.outlook if held else Outlook.WISH)
        return WishOrFear(outlook=outlook, text=text) if text else None

    def check(self, game: Kingdom, seat: Seat) -> None:
        if len(self.locations) == 1:
            raise Refusal("Pick two locations.", "K1.7", "locations")
        if held := self._wish_or_fear(game, seat):
            check_unique(game, seat, held.outlook, held.text, "wish_or_fear")
        check_bonds_differ(game, seat, self.bond, "bond")

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        sheet, changes = game.characters[seat], []
        for field in ("name", "about", "issue"):
            if (text := getattr(self, field)).strip() and text != getattr(sheet, field):
                setattr(sheet, field, text)
                changes.append(f"{field.capitalize()}: {text}")
        if self.locations and set(self.locations) != set(sheet.locations):
            sheet.locations = self.locations
            changes.append(f"Found at: {listed(game.sheet.locations[n] for n in self.locations)}")
        if (held := self._wish_or_fear(game, seat)) and held != sheet.wish_or_fear:
            sheet.wish_or_fear = held
            changes.append(f"{held.outlook.capitalize()}: {held.text}")
        if sheet.bond and self.bond.strip() and self.bond != sheet.bond.text:
            sheet.bond.text = self.bond
            changes.append(f"Bond: {self.bond}")
        for item in game.items:
            if item.owner == seat:
                item.author = game.name(seat)
        if changes:
            change = "\n".join([f"{game.name(seat)}’s sheet now reads:", *changes])
            table.tell(Corrected(by=seat, player=game.player_name(seat), change=change))


class Correction(Proposal):
    def correct(self, game: Kingdom, seat: Seat) -> None:
        raise NotImplementedError

    def stand(self, game: Kingdom, seat: Seat, table: Context) -> None:
        table.tell(Corrected(by=seat, player=game.player_name(seat), change=self.summary(game)))
        self.correct(game, seat)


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
        fields = {field: Prefilled(getattr(game.sheet, field)) for field in cls.model_fields}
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

    def summary(self, game: Kingdom) -> str:
        return f"The location “{game.sheet.locations[self.location]}” reads: {self.name}"

    def correct(self, game: Kingdom, seat: Seat) -> None:
        game.sheet.locations[self.location] = self.name


class RewordCrossroad(Correction):
    """Put the question and its two sides into better words (K0.9)."""

    during = _BETWEEN_STEPS
    question: Line = Field(title="The question")
    yes_label: MaybeName = Field(default="", title="Yes means")
    no_label: MaybeName = Field(default="", title="No means")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        fields = {field: Prefilled(getattr(game.crossroad, field)) for field in cls.model_fields}
        return Offer("Reword the Crossroad", fields)

    def summary(self, game: Kingdom) -> str:
        sides = (f"Yes: {self.yes_label or '—'}", f"No: {self.no_label or '—'}")
        return "\n".join([f"The Crossroad reads: {self.question}", *sides])

    def correct(self, game: Kingdom, seat: Seat) -> None:
        for field in self.model_fields_set:
            setattr(game.crossroad, field, getattr(self, field))


class CorrectBoxes(Correction):
    """Set a card’s checks right. A card that this fills resolves at the end of the turn (K0.9)."""

    during = _BETWEEN_STEPS
    card: CardName = Field(title="Which card?")
    checks: int = Field(title="Checks")
    boxes: int | None = Field(default=None, title="Boxes, if those are wrong too")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        fields: dict[str, Narrowing] = {
            "card": OneOf({name: name.label for name in game.cards}),
            "checks": Between(0, MOST_BOXES),
            "boxes": Between(1, MOST_BOXES, required=False),
        }
        return Offer("Correct a card’s boxes", fields)

    def _boxes(self, game: Kingdom) -> int:
        return self.boxes or game.cards[self.card].boxes

    def check(self, game: Kingdom, seat: Seat) -> None:
        if self.checks > (boxes := self._boxes(game)):
            raise Refusal(f"That card has only {boxes} boxes.", "K2.8", "checks")

    def summary(self, game: Kingdom) -> str:
        return f"{self.card.label} has {self.checks} of {self._boxes(game)} boxes checked."

    def correct(self, game: Kingdom, seat: Seat) -> None:
        card = game.cards[self.card]
        card.boxes, card.checks, card.filled_by = self._boxes(game), self.checks, None


class CorrectItem(Correction):
    """Reword a prediction or an order, move it, strike it out or restore it (K0.9)."""

    during = _BETWEEN_STEPS
    item: int = Field(title="Which?")
    text: MaybeLine = Field(default="", title="It should read", description="Empty to keep it.")
    side: Side | None = Field(default=None, title="Its side")
    struck: bool | None = Field(default=None, title="Struck out?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        items = [item for item in game.items if item.kind in {Kind.PREDICTION, Kind.ORDER}]
        if not items:
            raise Refusal("Nothing is written on the Crossroad card yet.")
        struck = {None: "As it is", True: "Strike it out", False: "Restore it"}
        fields = {
            "item": OneOf(labels(items)),
            "side": OneOf({None: "As it is", **game.crossroad.sides}, required=False),
            "struck": OneOf(struck, required=False),
        }
        return Offer("Correct a prediction or order", fields)

    def summary(self, game: Kingdom) -> str:
        changes = [
            f"reads “{self.text}”" if self.text.strip() else "",
            f"is on the {self.side.capitalize()} side" if self.side else "",
            {None: "", True: "is struck out", False: "stands"}[self.struck],
        ]
        return f"{game.item(self.item).label} {listed(filter(None, changes)) or 'is as it was'}."

    def correct(self, game: Kingdom, seat: Seat) -> None:
        item = game.item(self.item)
        item.text = self.text if self.text.strip() else item.text
        item.side = self.side or item.side
        if self.struck is not None:
            item.fate = Fate.CANCELLED if self.struck else Fate.STANDING


class CorrectRole(Correction):
    """Set a Role right after a slip. Unlike a Change, it has no price and loses nothing (K0.9)."""

    during = _BETWEEN_STEPS
    who: Seat = Field(title="Whose?")
    role: Role = Field(title="Their Role is")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        fields = {"who": OneOf(game.names(game.cast)), "role": OneOf({r: r.label for r in Role})}
        return Offer("Correct a Role", fields)

    def summary(self, game: Kingdom) -> str:
        return f"{game.name(self.who)} is {self.role.label}."

    def correct(self, game: Kingdom, seat: Seat) -> None:
        character = game.characters[self.who]
        if character.role is not self.role:
            character.role, character.pawn_of = self.role, ""
            for item in game.items:
                if item.owner == self.who and item.role:
                    item.controlled = item.role is self.role


class PaceChanged(Event):
    tone = Tone.BOOKKEEPING
    says = "The table now plays by {pace}."
    pace: str


class SwitchPace(Move):
    """By voice you talk and type little. By text everything is written, and play waits for
    everyone (K0.1)."""

    pace: Pace = Field(title="Pace")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        if seat != game.host:
            raise Refusal(f"{game.player_name(game.host)}, the host, sets the pace.")
        other = Pace.TEXT if game.pace is Pace.VOICE else Pace.VOICE
        return Offer(f"Play by {other}", {"pace": OneOf({other: f"By {other}"})})

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.pace = self.pace
        table.tell(PaceChanged(by=seat, pace=self.pace))


ACTIONS = (
    RewordSheet,
    RewordKingdom,
    RewordLocation,
    RewordCrossroad,
    CorrectBoxes,
    CorrectItem,
    CorrectRole,
    SwitchPace,
)
