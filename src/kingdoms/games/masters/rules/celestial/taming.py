"""Task three: choosing a pet, and its tracks, trapper and catch (M15.8, M15.9, M15.11, M16.4)."""

from pydantic import Field

from kingdoms.engine import Name, Offer, OneOf, Prefilled, Refusal, counted, named, phrase
from kingdoms.games.masters.lore import pets
from kingdoms.games.masters.lore.goods import described
from kingdoms.games.masters.lore.pets import FOOD, SIZES, Size, Terrain
from kingdoms.games.masters.pieces.boards import Ground, Place
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.pet import Pet
from kingdoms.games.masters.rules.carrying import shortfall, take_all
from kingdoms.games.masters.rules.celestial.stages import (
    Ascended,
    ThronesMove,
    require_at,
    require_task_three,
    require_wild_pet,
)
from kingdoms.games.masters.rules.play import HEADS, Play
from kingdoms.games.masters.state import World

GROUNDS: dict[Terrain, Ground] = {
    "meadow": Ground.MEADOW,
    "forest": Ground.FOREST,
    "lakeside": Ground.LAKESIDE,
}
_SIZES = {
    size: f"{size.title()}, like {build.like}: 1 try in {2 ** len(build.catch)} catches it"
    for size, build in SIZES.items()
}


def is_haunt(game: World, pet: Pet, place: Place) -> bool:
    return game.ground(place) == GROUNDS[pet.terrain]


def keep_tracking(play: Play, hero: Hero, pet: Pet) -> None:
    """Each hour's flip, while the hero stays where the pet lives."""
    game = play.game
    if not is_haunt(game, pet, hero.place):
        pet.tracking = False
    while pet.tracking and pet.tracks_minute <= game.minute_of(hero):
        pet.tracks_minute += pets.MINUTES_BETWEEN_TRACKS
        coin = play.flip(hero)
        if coin == HEADS:
            pet.tracking, pet.tracks = False, hero.place.key
            play.note(hero, "found_tracks")
            play.proclaim(
                "{hero} finds {pet}’s tracks at {square}.",
                coin,
                hero=hero.name,
                pet=pet.name,
                square=hero.place.square,
            )
        else:
            play.say("No sign of {pet} this hour.", coin, pet=pet.called)


def look_for_trapper(play: Play, hero: Hero, pet: Pet) -> None:
    """After a crossing."""
    pet.crossings += 1
    if left := pets.CROSSINGS_TO_TRAPPER - pet.crossings:
        play.say(f"The trapper is {counted(left, 'crossing')} away.")
    else:
        pet.trapper = hero.place.key
        play.note(hero, "found_trapper")
        play.proclaim(
            "{hero} finds the hermit trapper’s hut at {square}.",
            hero=hero.name,
            square=hero.place.square,
        )


def keep_lying_in_wait(play: Play, hero: Hero, pet: Pet) -> None:
    """Each day's try, while the hero stays by the tracks with food."""
    today, needed = play.game.day_of(hero), SIZES[pet.size].catch
    if hero.place.key != pet.tracks or FOOD not in hero.pack:
        pet.lying_in_wait = False
    while pet.lying_in_wait and pet.catch_day <= today:
        pet.catch_day += 1
        coins = play.flip(hero, len(needed))
        if coins != needed:
            play.say("{pet} sniffs at the trap, and slips away.", coins, pet=pet.called)
            continue
        pet.lives, pet.lying_in_wait, pet.fed_day, pet.unfed = "tame", False, today, 0
        play.proclaim(
            "{pet} eats from {hero}’s hand, and stays.", coins, pet=pet.called, hero=hero.name
        )


def anoint(play: Play, hero: Hero) -> None:
    hero.ascent.avatar = play.game.hall.awake = True
    play.note(hero, "became_avatar")
    play.table.tell(
        Ascended(by=hero.seat, deed=phrase("{hero} becomes an Avatar.", hero=hero.name))
    )
    if hero.plaid:
        hero.plaid = hero.plaid._replace(white_bar=True)
    play.proclaim(
        "The three tasks are done. A white bar shines in {hero}’s plaid, the Hall lies "
        "open, and far off a great Wheel creaks.",
        hero=hero.name,
    )


class ChoosePet(ThronesMove):
    """Say which animal you will befriend. A larger one is harder to catch (M15.8)."""

    name: Name = Field(title="Its name")
    animal: Name = Field(title="What it is")
    size: Size = Field(default="small", title="Its size")
    terrain: Terrain = Field(title="Where it lives")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        require_task_three(game, hero)
        if (pet := hero.ascent.pet) and pet.tracks:
            raise Refusal(f"You have found the tracks of {pet.called}, and want no other.")
        home = game.boards[hero.home.board]
        terrains = {t: t.title() for t, ground in GROUNDS.items() if any(home.find(ground))}
        why = "Choose a terrain that your home board has."
        return Offer(
            "Choose another pet" if pet else "Choose your pet",
            {
                "name": Prefilled("Pip", required=True),
                "animal": Prefilled("cat", required=True),
                "size": OneOf(_SIZES, "small", required=False),
                "terrain": OneOf(terrains, next(iter(terrains)), why, "M15.10"),
            },
            suggestions={"animal": tuple(pets.SUGGESTED)},
        )

    def play(self, play: Play, hero: Hero) -> None:
        name = named(f"pet-{play.game.next_number()}", self.name)
        pet = Pet(name=name, animal=self.animal, size=self.size, terrain=self.terrain)
        if former := hero.ascent.pet:
            pet.tracks_minute = former.tracks_minute
        hero.ascent.pet = pet
        play.narrate(
            "{hero} dreams of {pet}, somewhere in the {terrain}.",
            hero=hero.name,
            pet=pet.called,
            terrain=pet.terrain,
        )


class HireTrapper(ThronesMove):
    """For four Rubies, the trapper follows you back to the tracks (M15.8)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        pet = require_wild_pet(game, hero)
        if pet.hired:
            raise Refusal("The trapper is paid, and asks no further fee.", "M15.9")
        if pet.trapper is None:
            raise Refusal("First find the trapper: ten crossings, once you have tracks and food.")
        if short := shortfall(pets.TRAPPER_FEE, hero.pack):
            raise Refusal(f"He asks four Rubies, and your pack lacks {described(short)}.")
        require_at(hero, pet.trapper, "the trapper’s hut")
        return Offer("Hire the trapper")

    def play(self, play: Play, hero: Hero) -> None:
        take_all(hero.pack, pets.TRAPPER_FEE)
        require_wild_pet(play.game, hero).hired = True
        play.narrate("The trapper bites each of four Rubies, and follows {hero}.", hero=hero.name)


ACTIONS = (ChoosePet, HireTrapper)
