"""How far a hero must have come for each deed, and what is missing if they have not (M15.11)."""

from kingdoms.engine import Event, Refusal, Seat, Tone
from kingdoms.games.masters.pieces.boards import square_of
from kingdoms.games.masters.pieces.hall import Throne
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.pet import Pet
from kingdoms.games.masters.rules.move import Move
from kingdoms.games.masters.state import World


class Ascended(Event):
    """The gate, Avatarhood or Nirvana."""

    tone = Tone.MILESTONE
    says = "{deed}"
    deed: str


def require_throne(game: World, hero: Hero) -> Throne:
    throne = game.hall.thrones.get(hero.seat)
    if throne is None:
        raise Refusal("First take your kingdom through a time gate, to the Hall of Time.", "M15.3")
    if throne.banished:
        raise Refusal("Your kingdom is banished. Build a new time gate, and return.", "M15.4")
    return throne


class ThronesMove(Move):
    """Only for a hero whose kingdom is in the Hall of Time."""

    @staticmethod
    def check_seat(game: World, seat: Seat) -> None:
        if seat in game.heroes:
            require_throne(game, game.heroes[seat])


def require_task_one(game: World, hero: Hero) -> None:
    require_throne(game, hero)
    if hero.ascent.blessed:
        raise Refusal("You have your people’s blessing already.")


def require_task_two(game: World, hero: Hero) -> None:
    require_throne(game, hero)
    if not hero.ascent.blessed:
        raise Refusal("The tasks go in order. First win your people’s blessing.", "M15.11")
    if hero.ascent.newcomer:
        raise Refusal(f"You have brought in {hero.ascent.newcomer.name} already.")


def require_task_three(game: World, hero: Hero) -> None:
    require_throne(game, hero)
    if not hero.ascent.newcomer:
        first = "bring in a newcomer" if hero.ascent.blessed else "win your people’s blessing"
        raise Refusal(f"The tasks go in order. First {first}.", "M15.11")


def require_pet(game: World, hero: Hero) -> Pet:
    """One that the hero wishes for or keeps. A banished hero must still feed it."""
    pet = hero.ascent.pet
    if pet is None:
        require_task_three(game, hero)
        raise Refusal("First choose the pet that you will look for.", "M15.8")
    if pet.lives == "given":
        raise Refusal(f"{pet.called} has a new home.", "M15.13")
    return pet


def require_wild_pet(game: World, hero: Hero) -> Pet:
    require_throne(game, hero)
    if (pet := require_pet(game, hero)).lives == "tame":
        raise Refusal(f"{pet.called} is at your side already.")
    return pet


def require_avatar(game: World, hero: Hero) -> Throne:
    throne = require_throne(game, hero)
    if not hero.ascent.avatar:
        require_task_three(game, hero)
        raise Refusal("Only an Avatar can. First catch your pet, the third task.", "M15.11")
    return throne


def require_own_land(game: World, hero: Hero, to: str) -> None:
    if not game.on_own_land(hero, hero.place):
        raise Refusal(f"Stand on your own land to {to}.")


def require_at(hero: Hero, square: str, what: str) -> None:
    if hero.place.key != square:
        raise Refusal(f"Go to {what} first, at {square_of(square)}.")
