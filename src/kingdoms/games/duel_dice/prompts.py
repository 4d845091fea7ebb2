"""Whom play is waiting for, and the line that says so."""

from kingdoms.engine import Seat, listed
from kingdoms.evenings.pages import Scene
from kingdoms.evenings.staging import to_be_taken
from kingdoms.games.duel_dice.options import Dice
from kingdoms.games.duel_dice.pieces.challenges import Result, needs
from kingdoms.games.duel_dice.pieces.dice import FAILURE, Die, Price
from kingdoms.games.duel_dice.pieces.sheets import Character
from kingdoms.games.duel_dice.pieces.steps import Framed, Rolled, Throwing
from kingdoms.games.duel_dice.rules.disasters import unwritten, warning
from kingdoms.games.duel_dice.state import Chronicle


def waiting_on(game: Chronicle) -> list[Seat]:
    if game.finished:
        return []
    challenged = game.challenged
    if not game.is_here(game.storyguide):
        return challenged or game.present
    players = challenged + _making_characters(game)
    to_lead = not game.in_play or not players or (not challenged and game.free)
    return [game.storyguide, *players] if to_lead or unwritten(game) else players


def _making_characters(game: Chronicle) -> list[Seat]:
    return [s for s in game.present if s not in game.characters and s != game.storyguide]


def prompt(game: Chronicle, reader: Seat | None) -> str:
    if game.finished:
        return "The chronicle is over."
    if reader not in game.characters and reader in game.newcomers:
        return (
            "Take a character, or make your own." if to_be_taken(game) else "Make your character."
        )
    if reader == game.storyguide:
        return _for_storyguide(game)
    character = game.characters.get(reader) if reader else None
    if character and character.steps:
        return _in_challenge(game, character)
    if character and character.pasted:
        return "Look over your Traits, and put them on your sheet."
    if character and character.result:
        return f"You {_verdict(character.result)}. {_for_onlooker(game, character)}"
    return _for_onlooker(game, character)


def _verdict(result: Result) -> str:
    return "fail" if result.outcome == FAILURE else "succeed"


def _for_storyguide(game: Chronicle) -> str:
    if owed := unwritten(game):
        return f"{game.name(owed[0])} has accepted a Disaster. Write what it is."
    if not game.in_play:
        return "Begin the next evening when everyone is ready."
    if game.challenged:
        return _waiting_for_dice(game)
    if game.free:
        decided = [(each.name, each.result) for each in game.characters.values() if each.result]
        if len(decided) == 1:
            [(name, result)] = decided
            return f"{name} {_verdict(result)}s. Tell what follows, then frame a challenge."
        if not game.scene.number and game.binder.pages(Scene):
            return "Read out the story so far, then open a scene."
        return "Tell the story, and frame a challenge when something is at stake."
    if making := [game.player_name(seat) for seat in _making_characters(game)]:
        return f"Waiting for {listed(making)} to make a character. You could set the scene."
    return "No player is here. Set the scene for them, or send the invite link."


def _for_onlooker(game: Chronicle, character: Character | None) -> str:
    if not game.is_here(game.storyguide) and character:
        then = "frame a challenge of your own" if game.in_play else "begin the next evening"
        return f"The Storyguide is away. You can wait, or {then}."
    if game.challenged:
        return _waiting_for_dice(game)
    if not game.is_here(game.storyguide):
        return "The Storyguide is away."
    storyguide = game.player_name(game.storyguide)
    if owed := unwritten(game):
        return f"Waiting for {storyguide} to write the Disaster of {game.name(owed[0])}."
    if not game.in_play:
        return f"Waiting for {storyguide} to begin the next evening."
    lead = f"{storyguide} will call for a roll when something is at stake."
    if character is None:
        return lead
    if character.result:
        return f"Say how, and {storyguide} will tell what follows."
    return f"{'Say what you do' if character.traits else 'Add any Traits to your sheet'}. {lead}"


def _waiting_for_dice(game: Chronicle) -> str:
    seats = game.challenged
    deeds = {"choose" if game.characters[seat].steps.find(Rolled) else "roll" for seat in seats}
    who = listed(game.names(seats).values())
    return f"Waiting for {who} to {listed(sorted(deeds, reverse=True), 'or')}."


def _in_challenge(game: Chronicle, character: Character) -> str:
    if step := character.steps.find(Framed):
        real, need = game.options.dice is Dice.REAL, needs(step.challenge.target)
        roll = "Throw your dice and tap their faces" if real else "Roll"
        reckless = f", or {'first ' * real}go Reckless" if game.price_for(character) else ""
        return f"You need {need}. {roll}{reckless}."
    if character.steps.find(Throwing):
        return "Throw your dice, and tap the faces that they show."
    cheapest, *others = game.outcomes_for(character)
    price = warning(game) if game.price_for(character) is Price.DISASTER else "a Complication"
    or_again = ", or re-roll" if character.may_reroll else ""
    if cheapest.relied_on is Die.OPPOSED:
        return f"You were Reckless. Succeed at the cost of {price}{or_again}."
    if cheapest == FAILURE:
        if others:
            return f"Choose a die: fail, or succeed at the cost of {price}."
        if character.may_reroll:
            return "You fail, unless you spend Momentum to re-roll."
        return "You fail. Accept it, and owe nothing."
    if others:
        return f"You succeed. Take 1 Momentum, or 2 at the cost of {price}."
    return f"You succeed. Take the Favored die{or_again}."
