"""Potions, the cart, the rope and the tent (M2.6, M2.9, M2.10)."""

from pydantic import Field

from kingdoms.engine import Offer, OneOf, Refusal, counted
from kingdoms.games.masters.lore.goods import GOODS, TENT_HEALS, Good, Kind
from kingdoms.games.masters.lore.growth import Stat
from kingdoms.games.masters.pieces.battles import Cause
from kingdoms.games.masters.pieces.boards import Ground
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.steps import AT_ANY_TIME, Fighting
from kingdoms.games.masters.rules import sums
from kingdoms.games.masters.rules.battle.foes import battle_of, withdraw
from kingdoms.games.masters.rules.carrying import of_kind, take
from kingdoms.games.masters.rules.move import Move
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.whereabouts import carry_to
from kingdoms.games.masters.state import World


def _require(hero: Hero, supply: str) -> None:
    if supply not in hero.pack:
        raise Refusal(f"You carry no {supply}. The store sells them.")


def drink(play: Play, hero: Hero, potion: Good) -> None:
    take(hero.pack, potion.id)
    healed = sums.heal(play.game, hero, potion.power)
    play.say(
        "{hero} drinks a {potion}, and heals {healed}.",
        hero=hero.name,
        potion=potion.name.lower(),
        healed=healed,
    )


def drink_by_habit(play: Play, hero: Hero) -> None:
    """While below the standing limit: the largest that is not wasted, or else the smallest."""
    while potions := of_kind(hero.pack, Kind.POTION):
        most = sums.most_health(play.game, hero)
        if hero.health * 100 >= hero.habits.drink_below * most:
            return
        potions.sort(key=lambda potion: -potion.power)
        drink(play, hero, next((p for p in potions if p.power <= most - hero.health), potions[-1]))


class Drink(Move):
    """A potion heals what it cost, at any time, even between flips (M2.6)."""

    during = AT_ANY_TIME
    potion: str = Field(title="Which")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        potions = {potion.id: potion.name for potion in of_kind(hero.pack, Kind.POTION)}
        if not potions:
            raise Refusal("You carry no potion. The store sells them.")
        if hero.health >= hero.vigour and hero.health >= sums.most_health(game, hero):
            raise Refusal("You are in full health, so it would be wasted.")
        return Offer("Drink", {"potion": OneOf(potions)}, occasion="any")

    def play(self, play: Play, hero: Hero) -> None:
        drink(play, hero, GOODS[self.potion])


class RideCart(Move):
    """The cart takes you home, and is used up (M2.9)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        _require(hero, "cart")
        if hero.at_home:
            raise Refusal("You are at home already.")
        return Offer("Ride the cart home")

    def play(self, play: Play, hero: Hero) -> None:
        take(hero.pack, "cart")
        play.say("The cart rattles {hero} home.", hero=hero.name)
        carry_to(play, hero, hero.home)


class ClimbRope(Move):
    """The rope brings you near the cave’s exit, and is used up (M2.10)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        _require(hero, "rope")
        if not game.in_cave(hero):
            raise Refusal("A rope is for getting out of caves.")
        return Offer("Climb the rope")

    def play(self, play: Play, hero: Hero) -> None:
        cave, dexterity = (
            play.game.boards[hero.place.board],
            sums.stat(play.game, hero, Stat.DEXTERITY),
        )
        squares = 3 if dexterity <= 50 else 2 if dexterity < 75 else 1
        way_out = cave.way_out
        take(hero.pack, "rope")
        play.say(
            "{hero} climbs to {squares} from the exit.",
            hero=hero.name,
            squares=counted(squares, "square"),
        )
        carry_to(
            play, hero, next(p for p in cave.find(Ground.FLOOR) if p.steps_to(way_out) == squares)
        )


class PitchTent(Move):
    """Sleep instead of fighting, and heal 20. The tent is used up (M2.9)."""

    during = (Fighting,)

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        _require(hero, "tent")
        battle = battle_of(game, hero)
        if battle.begun or battle.cause is not Cause.WILD:
            raise Refusal("A tent only replaces a battle that came by a flip, before it begins.")
        return Offer("Pitch the tent")

    def play(self, play: Play, hero: Hero) -> None:
        take(hero.pack, "tent")
        withdraw(play.game, hero)
        healed = sums.heal(play.game, hero, TENT_HEALS)
        play.say(
            "{hero} sleeps in the tent until the danger is past, and heals {healed}.",
            hero=hero.name,
            healed=healed,
        )


ACTIONS = (Drink, PitchTent, RideCart, ClimbRope)
