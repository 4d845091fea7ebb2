"""The Game Master's characters (C1.9)."""

from pydantic import Field

from kingdoms.engine import (
    Context,
    Event,
    Limit,
    MaybeLine,
    MaybeName,
    Offer,
    OneOf,
    Picture,
    Refusal,
    Seat,
    Tone,
    Words,
)
from kingdoms.evenings.move import revised
from kingdoms.games.court.pieces.characters import Character
from kingdoms.games.court.pieces.stock import STOCK_LABELS, STOCK_TYPES, StockType
from kingdoms.games.court.rules.creation import draw_name
from kingdoms.games.court.rules.move import GmMove, Id, someone
from kingdoms.games.court.rules.withdrawing import withdraw
from kingdoms.games.court.state import Court

MOST_NPCS = Limit("court.npcs", 100)


def wait_unseen(game: Court, stock: StockType, name: str, *, typed: bool) -> Character:
    character = stock.character(game.new_id("npc", circle=()), name)
    character.unseen, character.given_name = True, "" if typed else name
    character.call(name)
    game.characters[character.id] = character
    game.in_circulation += character.wealth
    return character


class Appeared(Event):
    says = "Enter {who}, {role}."
    who: str
    role: str


def bring_on(game: Court, character: Character, table: Context, words: str = "") -> None:
    """Show everyone an unseen character, under an id and a name that count only the seen."""
    if not character.unseen:
        return
    old = character.first_id = character.id
    character.id, character.unseen = game.new_id("npc"), False
    if character.given_name and (number := game.count(f"called {character.given_name}")) > 1:
        character.call(f"{character.given_name} {number}")
    game.characters[character.id] = game.characters.pop(old)
    for side in (side for test in game.tests for side in test.sides if side.character == old):
        side.character = character.id
    for owed in (owed for owed in game.owed if owed.character == old):
        owed.character = character.id
    if game.scene.name or game.scene.place or game.scene.words:
        game.scene.who.append(character.id)
    table.reveal()
    table.tell(Appeared(who=character.name, role=character.role, words=words or character.traits))


class WaitsUnseen(Event):
    tone = Tone.BOOKKEEPING
    says = "{who}, {role}, waits unseen."
    who: str
    role: str


class AddNpc(GmMove):
    """Add a character for you to run, from a stock type. Correct the sheet to taste (C1.9)."""

    stock: Id = Field(title="Type")
    name: MaybeName = Field(default="", title="Name", description="Leave it empty to draw one.")
    unseen: bool = Field(default=False, title="Keep them unseen for now")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        if sum(not one.player for one in game.characters.values()) >= MOST_NPCS:
            raise Refusal(f"The table holds {MOST_NPCS} of these. Dismiss one first.")
        return Offer("Add a character", {"stock": OneOf(STOCK_LABELS)})

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        name = self.name or draw_name(table, "unseen names" if self.unseen else "names")
        character = wait_unseen(game, STOCK_TYPES[self.stock], name, typed=bool(self.name))
        if self.unseen:
            table.tell(WaitsUnseen(who=character.name, role=character.role), to=[seat])
        else:
            bring_on(game, character, table)


class BringOn(GmMove):
    """Let everyone see a character who has waited unseen. Their errand stays secret (C1.9)."""

    character: Id = Field(title="Who")
    words: Words = Field(default="", title="How do they appear?")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        unseen = (character for character in game.living if character.unseen)
        return Offer("Bring on", {"character": someone(unseen, "Nobody is waiting unseen.")})

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        bring_on(game, game.characters[self.character], table, self.words)


class DescribeNpc(GmMove):
    """Say what one of your characters is like. Only you see what they want, and their secret. What
    you leave out stays as it is (C8.4)."""

    character: Id = Field(title="Who")
    about: Words | None = Field(default=None, title="What everyone sees of them")
    picture: Picture | None = Field(default=None, title="Portrait")
    wants: MaybeLine | None = Field(default=None, title="What they want")
    hides: MaybeLine | None = Field(default=None, title="Their secret")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        npcs = (character for character in game.characters.values() if character.seat is None)
        return Offer("Describe", {"character": someone(npcs, "You run no characters.")})

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        one = game.characters[self.character]
        one.traits, one.picture = (
            revised(one.traits, self.about),
            revised(one.picture, self.picture),
        )
        one.wants, one.hides = revised(one.wants, self.wants), revised(one.hides, self.hides)


class Dismissed(Event):
    says = "{who} leaves the story."
    who: str


class DismissNpc(GmMove):
    """Take one of your characters off the table, with all that they own (C1.9)."""

    character: Id = Field(title="Who")

    @classmethod
    def offer(cls, game: Court, seat: Seat) -> Offer:
        npcs = (character for character in game.characters.values() if not character.player)
        return Offer("Dismiss", {"character": someone(npcs, "You run no characters.")})

    def apply(self, game: Court, seat: Seat, table: Context) -> None:
        character = game.characters[self.character]
        withdraw(game, character, table)
        game.pay(character, -character.wealth)
        del game.characters[character.id]
        game.met = {page: id for page, id in game.met.items() if id != character.id}
        for other in game.characters.values():
            other.relationships.pop(character.id, None)
        table.tell(Dismissed(who=character.name), to=game.witnesses(character))


ACTIONS = (AddNpc, BringOn, DescribeNpc, DismissNpc)
