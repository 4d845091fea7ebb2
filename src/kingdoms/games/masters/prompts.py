"""What to do now, and whom we are waiting for."""

from kingdoms.engine import Seat, counted
from kingdoms.games.masters.lore.foes import CASTLE_ROOMS, Breed
from kingdoms.games.masters.pieces.battles import Battle
from kingdoms.games.masters.pieces.boards import Ground
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.steps import InCastle, Meeting, Moving, WizardMeeting
from kingdoms.games.masters.rules.battle.foes import whose_round
from kingdoms.games.masters.rules.castle import is_emptied
from kingdoms.games.masters.rules.celestial import course as celestial
from kingdoms.games.masters.rules.movement import stride_in_words
from kingdoms.games.masters.rules.war import course as war
from kingdoms.games.masters.state import World

_AT_A_MEETING = {
    "dwarf": "A Dwarf opens his sack. Trade, or take your leave.",
    "elves": "The Elves welcome you. Trade, or take your leave.",
    "riders": "Two Dark Riders ask for knowledge. Tell them, or fight both.",
    "hideout": "You have found the hideout. Storm it, or slip away.",
}
_ON_A_SQUARE: dict[str, str] = {
    Ground.STORE: "Shop at the store, or flip to move.",
    Ground.CAVE: "Enter the cave, or flip to move.",
    Ground.CASTLE: "Enter the castle, or flip to move.",
    Ground.EXIT: "Leave the cave, or flip to go deeper.",
}


def _battle_prompt(game: World, battle: Battle, hero: Hero) -> str:
    if (seat := whose_round(game, battle)) != hero.seat:
        return f"Waiting for {game.heroes[seat].name} to flip a round."
    if battle.foe is None:
        return f"Your round against {game.heroes[battle.rival_of(seat)].name}."
    boss = "A boss! " if battle.foe.breed is Breed.BOSS else ""
    return f"{boss}Fight the {battle.foe.name}."


def _meeting_prompt(meeting: Meeting) -> str:
    if isinstance(meeting, WizardMeeting):
        return f"The Master of {meeting.master_of.title()} receives you. Trade, or take your leave."
    if meeting.creature == "elves" and not meeting.stall:
        return "You have trespassed on the Elves’ ground. Leave, or fight."
    return _AT_A_MEETING[meeting.creature]


def _scene_prompt(game: World, hero: Hero) -> str:
    step = hero.steps.top
    if hero.is_roaming:
        if asking := next((deal.by for deal in game.deals.values() if deal.to == hero.seat), None):
            return f"Answer {game.heroes[asking].name}’s offer, or play on."
        if offering := next((d.by for d in game.deals.values() if d.is_open_to(hero.seat)), None):
            return f"{game.heroes[offering].name} has an offer for anyone. Take it, or play on."
        ground = game.ground(hero.place)
        if ground == Ground.CASTLE and is_emptied(game, hero):
            return "The castle is empty until tomorrow. Flip to move."
        return _ON_A_SQUARE.get(ground, "Flip to move, or give an order.")
    if battle := game.battle_of(hero):
        return _battle_prompt(game, battle, hero)
    if isinstance(step, Moving):
        return f"Go {stride_in_words(game, hero, step.coins)}."
    if isinstance(step, Meeting):
        return _meeting_prompt(step)
    if left := CASTLE_ROOMS - hero.steps.get(InCastle).cleared:
        return f"{counted(left, 'room')} to go before the boss. Open the next door, or leave."
    return "The boss waits behind the last door. Open it, or leave."


def _last_words(game: World, reader: Seat) -> str:
    name = game.hall.legends[reader].name
    if left := len(game.heroes):
        return f"{name} is in Nirvana, and watches over {counted(left, 'hero', 'heroes')} below."
    return f"{name} is in Nirvana. The story is told."


def prompt(game: World, reader: Seat | None) -> str:
    if reader is None and celestial.finished(game):
        return "The Wheel has come full circle. The story is told."
    if reader is None:
        return f"{counted(len(game.heroes), 'hero', 'heroes')} on the road."
    if reader in game.hall.legends:
        return _last_words(game, reader)
    if reader not in game.heroes:
        return "Make your hero. A name is enough."
    hero = game.heroes[reader]
    calling = hero.is_roaming and (
        war.ultimatum(game, hero)
        or hero.alarm
        or war.prompt(game, hero)
        or celestial.prompt(game, hero)
    )
    return calling or _scene_prompt(game, hero)


def waiting_on(game: World) -> list[Seat]:
    """Nobody waits for another, except in a shared fight, a deal, a war or a vote (M0.6)."""
    asked = {deal.to for deal in game.deals.values() if deal.to}
    awaited = {seat for seat in asked if game.heroes[seat].is_roaming}
    awaited |= {whose_round(game, b) for b in game.battles.values() if len(b.fighters) > 1}
    awaited |= war.waiting_on(game) | celestial.waiting_on(game)
    return [seat for seat in game.present if seat in awaited] if awaited else []
