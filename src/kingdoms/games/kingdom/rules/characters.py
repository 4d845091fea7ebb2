"""Making characters, in six steps that everyone takes together (K1.4 to K1.10, K11.6)."""

from typing import Self

from pydantic import Field

from kingdoms.engine import (
    Context,
    Event,
    Line,
    Name,
    Offer,
    OneOf,
    Refusal,
    Seat,
    SomeOf,
    Text,
    Tone,
    Words,
    listed,
    phrase,
)
from kingdoms.games.kingdom.pieces.sheets import Bond, Character, Outlook, Role, WishOrFear, alike
from kingdoms.games.kingdom.procedure.move import Move
from kingdoms.games.kingdom.procedure.rounds import Round
from kingdoms.games.kingdom.procedure.tracks import CHARACTERS
from kingdoms.games.kingdom.state import Kingdom

OUTLOOKS = {Outlook.WISH: "I wish the Kingdom would…", Outlook.FEAR: "I fear the Kingdom will…"}


def make_characters(game: Kingdom, seats: list[Seat]) -> None:
    game.newcomers = [seat for seat in game.newcomers if seat not in seats]
    steps = (ChoosingRoles, Naming, Placing, Wishing, Confessing)
    game.steps.push(*(step(seats=seats) for step in steps), Bonding())


class SheetFilled(Event):
    tone = Tone.BOOKKEEPING
    says = "{who} {what}"
    who: str
    what: str


def say_found_at(game: Kingdom, locations: list[int]) -> str:
    return phrase("is found at: {}", places(game, locations))


def say_wish_or_fear(outlook: Outlook, text: str) -> str:
    return phrase("{}… {}", outlook.lead, text)


def say_issue(text: str) -> str:
    return phrase("has an Issue: {}", text)


def say_bond(other: str, text: str) -> str:
    return phrase("has a Bond with {}: {}", other, text)


class CharacterStep(Round):
    title = "making characters"
    seats: list[Seat]

    def takes_part(self, game: Kingdom) -> list[Seat]:
        return [seat for seat in game.seats if seat in self.seats]


def _filled(game: Kingdom, seat: Seat, table: Context, what: str, words: str = "") -> None:
    game.steps.get(Round).answered(seat)
    table.tell(SheetFilled(by=seat, who=game.name(seat), what=what, words=words))


class ChoosingRoles(CharacterStep):
    title = "choosing Roles"
    rule = "K1.5"
    place = CHARACTERS.at("Role")
    ask = "Choose your character’s Role."
    doing = "choose a Role"
    hint = "Any mix will do, except everyone the same. You can Change during play."

    def close(self, game: Kingdom, table: Context) -> None:
        for seat in self.awaited(game):
            take_role(game, seat, min(Role, key=lambda role: len(game.holders(role))))


def take_role(game: Kingdom, seat: Seat, role: Role) -> None:
    if seat not in game.characters:
        game.characters[seat] = Character(id=game.next_id(), role=role)
    game.give_role(seat, role)


def role_choice(game: Kingdom, seat: Seat, undecided: list[Seat]) -> OneOf:
    """Any Role, unless it would leave everyone with the same one (K1.5)."""
    others = {game.characters[other].role for other in game.cast if other != seat}
    barred = others if len(others) == 1 and set(undecided) <= {seat} else set()
    why = "Everyone else has that Role, and you cannot all have the same. Pick another."
    return OneOf({role: role.label for role in Role if role not in barred}, why=why, rule="K1.5")


class ChooseRole(Move):
    """Power decides, Perspective foresees, and Touchstone feels what the people feel (K1.5)."""

    during = (ChoosingRoles,)
    role: Role = Field(title="Your Role")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        step = game.steps.get(ChoosingRoles)
        step.require_part(game, seat)
        choice = role_choice(game, seat, step.awaited(game))
        return Offer("Choose a Role", {"role": choice}, primary=seat not in step.done)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        take_role(game, seat, self.role)
        _filled(game, seat, table, f"will play {self.role.label}.")


class Naming(CharacterStep):
    title = "naming characters"
    rule = "K1.6"
    place = CHARACTERS.at("Who")
    ask = "Who is your character?"
    doing = "say who their character is"
    hint = "Make someone who belongs to the Kingdom, and who cannot simply walk away from it."


class CharacterIntroduced(Event):
    says = "{player} plays {name}, {role}."
    player: str
    name: str
    role: str

    @classmethod
    def of(cls, game: Kingdom, seat: Seat) -> Self:
        sheet, player = game.characters[seat], game.player_name(seat)
        return cls(
            by=seat, player=player, name=sheet.name, role=sheet.role.label, words=sheet.about
        )


class NameCharacter(Move):
    """Give a name, a place in the Kingdom and a look that suits your Role (K1.6)."""

    during = (Naming,)
    name: Name = Field(title="Name")
    about: Text = Field(title="Who are they?", description="What they do, and how they look.")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        game.steps.get(Naming).require_awaited(game, seat)
        return Offer(
            "This is my character",
            primary=True,
            suggestions=game.setting.ideas_for("name_character"),
        )

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        character = game.characters[seat]
        character.take_name(self.name)
        character.about = self.about
        game.steps.get(Naming).answered(seat)
        table.tell(CharacterIntroduced.of(game, seat))


class Placing(CharacterStep):
    title = "picking locations"
    rule = "K1.7"
    place = CHARACTERS.at("Locations")
    ask = "Pick two places where your character is found."
    doing = "pick two locations"
    hint = "They are where you would like to have scenes. Try for one that nobody else has."


def location_choices(game: Kingdom) -> dict[int, str]:
    return dict(enumerate(game.sheet.locations))


def places(game: Kingdom, locations: list[int]) -> str:
    return listed(game.sheet.locations[location] for location in locations)


class PickLocations(Move):
    """Two places where the others can expect to find your character (K1.7)."""

    during = (Placing,)
    locations: list[int] = Field(title="Found at")
    words: Words = Field(default="", title="What do they do there?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        game.steps.get(Placing).require_awaited(game, seat)
        fields = {"locations": SomeOf(location_choices(game), least=2, most=2)}
        return Offer("Pick these two", fields, primary=True)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.characters[seat].locations = self.locations
        _filled(game, seat, table, say_found_at(game, self.locations), self.words)


class Wishing(CharacterStep):
    title = "choosing Wishes and Fears"
    rule = "K1.8"
    place = CHARACTERS.at("Wish or Fear")
    ask = "What does your character wish or fear for the Kingdom?"
    doing = "choose a Wish or a Fear"
    hint = "It is about the Kingdom, never about one character. It tells the others what to aim at."


def check_unique(game: Kingdom, seat: Seat, outlook: Outlook, text: str, field: str) -> None:
    for other in game.cast:
        held = game.characters[other].wish_or_fear
        if other != seat and held and held.outlook is outlook and alike(held.text, text):
            taken = "{} already has that {}. Choose another, or its opposite."
            raise Refusal(phrase(taken, game.name(other), outlook.capitalize()), "K1.8", field)


class ChooseWishOrFear(Move):
    """One hope or one dread about the Kingdom’s future (K1.8)."""

    during = (Wishing,)
    outlook: Outlook = Field(title="Wish or Fear?")
    text: Line = Field(title="…what?")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        game.steps.get(Wishing).require_awaited(game, seat)
        fields, ideas = {"outlook": OneOf(OUTLOOKS)}, game.setting.ideas_for("choose_wish_or_fear")
        return Offer("Write it on my sheet", fields, primary=True, suggestions=ideas)

    def check(self, game: Kingdom, seat: Seat) -> None:
        check_unique(game, seat, self.outlook, self.text, "text")

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.characters[seat].wish_or_fear = WishOrFear(outlook=self.outlook, text=self.text)
        _filled(game, seat, table, say_wish_or_fear(self.outlook, self.text))


class Confessing(CharacterStep):
    title = "choosing Issues"
    rule = "K1.9"
    place = CHARACTERS.at("Issue")
    ask = "What holds your character back?"
    doing = "choose an Issue"
    hint = "A flaw, or a tie that they cannot cut. Choose one that you would enjoy playing."


class ChooseIssue(Move):
    """A personal trouble that gets in your character’s way (K1.9)."""

    during = (Confessing,)
    text: Line = Field(title="Issue")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        game.steps.get(Confessing).require_awaited(game, seat)
        ideas = game.setting.ideas_for("choose_issue")
        return Offer("Write it on my sheet", primary=True, suggestions=ideas)

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        game.characters[seat].issue = self.text
        _filled(game, seat, table, say_issue(self.text))


def neighbour(game: Kingdom, seat: Seat) -> Seat:
    return game.left_of(seat, game.characters)


def bond_of(game: Kingdom, seat: Seat) -> Bond | None:
    """The Bond with whoever now sits to the left."""
    bond = game.characters[seat].bond
    return bond if bond and bond.to == game.characters[neighbour(game, seat)].id else None


def unbonded(game: Kingdom) -> list[Seat]:
    cast = game.cast
    return [seat for seat in cast if not bond_of(game, seat)] if len(cast) > 1 else []


def check_bonds_differ(game: Kingdom, seat: Seat, text: str, field: str) -> None:
    theirs = bond_of(game, neighbour(game, seat)) if len(game.cast) == 2 else None
    if theirs and alike(theirs.text, text):
        raise Refusal("With two players, your two Bonds must be different.", "K1.10", field)


class Bonding(Round):
    """Waits for anyone with a new neighbour, as well as for the new characters."""

    title = "making Bonds"
    rule = "K1.10"
    place = CHARACTERS.at("Bond")
    doing = "make a Bond"
    hint = "Friendly or not, what do you need from them? Agree on it with their player."

    def takes_part(self, game: Kingdom) -> list[Seat]:
        return [*self.done, *unbonded(game)]

    def awaited(self, game: Kingdom) -> list[Seat]:
        return unbonded(game)

    def prompt(self, game: Kingdom, reader: Seat | None) -> str:
        if reader and reader in self.awaited(game):
            return f"What ties you to {game.name(neighbour(game, reader))}, on your left?"
        return super().prompt(game, reader)


class MakeBond(Move):
    """A duty or a relationship with the character to your left (K1.10)."""

    during = (Bonding,)
    text: Line = Field(title="Bond")

    @classmethod
    def offer(cls, game: Kingdom, seat: Seat) -> Offer:
        if seat not in unbonded(game):
            raise Refusal("You have no Bond to make.")
        left = neighbour(game, seat)
        return Offer(
            phrase("Make the Bond with {}", game.name(left)),
            primary=True,
            occasion=f"{game.steps.top.occasion}-{game.characters[left].key}",
            suggestions=game.setting.ideas_for("make_bond"),
        )

    def check(self, game: Kingdom, seat: Seat) -> None:
        check_bonds_differ(game, seat, self.text, "text")

    def apply(self, game: Kingdom, seat: Seat, table: Context) -> None:
        left = neighbour(game, seat)
        game.characters[seat].bond = Bond(to=game.characters[left].id, text=self.text)
        _filled(game, seat, table, say_bond(game.name(left), self.text))


def fill_empty_chairs(game: Kingdom, seats: list[Seat]) -> bool:
    """Have any of these who need a character, or a Bond, make one. Says whether any did."""
    if missing := [seat for seat in seats if game.is_here(seat) and seat not in game.characters]:
        make_characters(game, missing)
        return True
    if any(map(game.is_here, unbonded(game))):
        game.steps.push(Bonding())
        return True
    return False


ACTIONS = (ChooseRole, NameCharacter, PickLocations, ChooseWishOrFear, ChooseIssue, MakeBond)
