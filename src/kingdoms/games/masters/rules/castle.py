"""The castle: four rooms, a boss and a chest (M9.5). The chest is in `battle.outcome`."""

from kingdoms.engine import Offer, Refusal
from kingdoms.games.masters.lore.foes import CASTLE_ROOMS
from kingdoms.games.masters.pieces.battles import Cause
from kingdoms.games.masters.pieces.boards import Ground
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.steps import InCastle
from kingdoms.games.masters.rules.battle.foes import face_a_beast, face_a_boss
from kingdoms.games.masters.rules.move import Move
from kingdoms.games.masters.rules.movement import pass_a_turn
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.state import World

ROOMS = ("the gatehouse", "the long gallery", "the feast hall", "the armoury", "the throne room")


def is_emptied(game: World, hero: Hero) -> bool:
    return game.day_of(hero) < hero.calendar.castle_day


class EnterCastle(Move):
    """Four rooms, each with a battle, lead to a boss and a chest of gold (M9.5)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if game.ground(hero.place) != Ground.CASTLE:
            raise Refusal("Stand at a castle gate first.")
        if is_emptied(game, hero):
            raise Refusal("You have emptied the castle today. Its boss returns tomorrow.")
        return Offer("Enter the castle")

    def play(self, play: Play, hero: Hero) -> None:
        hero.steps.push(InCastle())
        play.say("{hero} enters the castle.", hero=hero.name)


class OpenDoor(Move):
    """Go on to the next room, and its battle. It takes a turn (M9.5)."""

    during = (InCastle,)

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        raid = hero.steps.get(InCastle)
        occasion = f"{raid.occasion}-{raid.cleared}"
        return Offer(f"Enter {ROOMS[raid.cleared]}", primary=True, occasion=occasion)

    def play(self, play: Play, hero: Hero) -> None:
        room = hero.steps.get(InCastle).cleared
        play.say("{hero} opens the door of {room}.", hero=hero.name, room=ROOMS[room])
        pass_a_turn(play, hero)
        face = face_a_boss if room == CASTLE_ROOMS else face_a_beast
        face(play, hero, Cause.CASTLE).room = room


class LeaveCastle(Move):
    """Go back to the gate. The rooms fill again behind you (M9.5)."""

    during = (InCastle,)

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        return Offer("Leave the castle")

    def play(self, play: Play, hero: Hero) -> None:
        hero.steps.pop()
        play.say("{hero} leaves the castle.", hero=hero.name)


ACTIONS = (OpenDoor, EnterCastle, LeaveCastle)
