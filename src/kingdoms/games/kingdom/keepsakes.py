"""What the chronicle and an export need to know of Kingdom."""

from kingdoms.engine import Portrait, Seat, listed
from kingdoms.games.kingdom.procedure.ballots import Ballot
from kingdoms.games.kingdom.rules.scenes import SceneFramed
from kingdoms.games.kingdom.state import Kingdom

SCENES = (SceneFramed,)


def hides_from(game: Kingdom, seat: Seat) -> bool:
    """Another player's answer given ahead (K0.7), or their sealed vote or number (K10.3, K11.3)."""
    planning = {planner for planner, plans in game.plans.items() if plans}
    ballots = (step for step in game.steps.steps if isinstance(step, Ballot))
    return bool(planning.union(*(ballot.sealed for ballot in ballots)) - {seat})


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
