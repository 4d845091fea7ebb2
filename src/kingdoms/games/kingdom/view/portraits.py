"""The cast of the written chronicle."""

from kingdoms.engine import Portrait, Seat, listed
from kingdoms.games.kingdom.state import Kingdom


def cast(game: Kingdom) -> list[Portrait]:
    """Every sheet lies face up, so all readers get the same."""
    main = [_portrait(game, seat) for seat in game.cast if game.characters[seat].name]
    return main + [Portrait(each.name, about=each.about) for each in game.sheet.supporting]


def _portrait(game: Kingdom, seat: Seat) -> Portrait:
    character, facts = game.characters[seat], {}
    if outlook := character.wish_or_fear:
        facts[outlook.outlook.capitalize()] = outlook.text
    facts["Issue"] = character.issue
    if bond := character.bond:
        names = {other.id: other.name for other in game.characters.values()}
        facts[f"Bond with {names[bond.to]}" if names.get(bond.to) else "Bond"] = bond.text
    facts["Found at"] = listed(game.sheet.locations[place] for place in character.locations)
    player = game.player_name(seat)
    return Portrait(character.name, character.role.label, player, character.about, facts)
