"""The end of a character's first shopping (C1.7)."""

from kingdoms.engine import Context, Event
from kingdoms.games.court.pieces.characters import Character
from kingdoms.games.court.pieces.gear import Kind
from kingdoms.games.court.state import Court


class GearChanged(Event):
    says = "{who} {does} the {item}."
    who: str
    does: str
    item: str


def dress(game: Court, character: Character, table: Context) -> None:
    """A newcomer wears the best armour that they have, since a fight leaves no time (C5.2)."""
    suits = [ware for ware in map(game.ware, character.carried) if ware.kind is Kind.ARMOUR]
    fighting = game.is_fighting(character)
    if suits and character.outfitting and Kind.ARMOUR not in character.readied and not fighting:
        best = max(suits, key=lambda suit: suit.armour)
        character.unpack(best.id)
        character.readied[Kind.ARMOUR] = best.id
        table.reveal()
        table.tell(GearChanged(who=character.name, does="puts on", item=best.name))


def arrive(game: Court, character: Character, table: Context) -> None:
    dress(game, character, table)
    character.outfitting, character.bought = False, None
