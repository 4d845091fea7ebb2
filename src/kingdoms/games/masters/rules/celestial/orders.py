"""The three tasks' chores, as orders (M0.7). Their flips are the ordinary ones."""

from collections.abc import Callable
from math import inf

from pydantic import Field

from kingdoms.engine import Between, Offer, Omitted, Refusal, counted, listed
from kingdoms.games.masters.lore.goods import GOODS
from kingdoms.games.masters.lore.pets import CROSSINGS_TO_TRAPPER, FOOD
from kingdoms.games.masters.lore.runes import CARVING_SKILL, MOST_AGATES
from kingdoms.games.masters.pieces.boards import Place, square_of
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.pet import Pet
from kingdoms.games.masters.rules.calendar import settle_what_is_due
from kingdoms.games.masters.rules.celestial import stages, taming
from kingdoms.games.masters.rules.celestial.blessing import OFFERING
from kingdoms.games.masters.rules.celestial.stages import ThronesMove
from kingdoms.games.masters.rules.celestial.vows import is_kept
from kingdoms.games.masters.rules.crafting import skill_lacking
from kingdoms.games.masters.rules.move import Move
from kingdoms.games.masters.rules.orders.runner import OrderRunner
from kingdoms.games.masters.rules.orders.ways import to_far_edge
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.runes import Carve
from kingdoms.games.masters.state import DAYS_A_MONTH, World

MOST_FOOD = 99
"""That one order gathers."""


def _require_daylight(game: World, hero: Hero) -> None:
    if game.in_cave(hero):
        raise Refusal("Leave the cave first. That is done above ground.", "M3.7")


def _cross_until(play: Play, hero: Hero, found: Callable[[], str | None]) -> None:
    runner, distance = OrderRunner(play, hero, "searches"), to_far_edge(play.game, hero)
    runner.carry_out(lambda: found() and "The search is over.", distance)


def _to_haunts(game: World, hero: Hero, pet: Pet) -> Callable[[Place], float]:
    """Towards the pet's terrain, and within it to where it is widest and safest."""
    haunts = list(game.boards[hero.place.board].find(taming.GROUNDS[pet.terrain]))
    distances: dict[Place, float] = {}

    def distance(place: Place) -> float:
        if place.board != haunts[0].board:
            return inf
        if place not in distances:
            steps = [place.steps_to(haunt) for haunt in haunts]
            distances[place] = min(steps) - (steps.count(1) + game.on_own_land(hero, place)) / 6
        return distances[place]

    return distance


def _require_haunts(game: World, hero: Hero, pet: Pet) -> None:
    if not any(game.boards[hero.place.board].find(taming.GROUNDS[pet.terrain])):
        raise Refusal(f"{pet.name} lives in the {pet.terrain}, and there is none on this board.")


def _pass_time(play: Play, hero: Hero, until: int) -> bool:
    """Under `turns`. Says whether the hero can wait on."""
    hero.calendar.minute = max(hero.calendar.minute, until)
    settle_what_is_due(play, hero)
    return hero.is_roaming and not hero.alarm


class SeekSpiritGate(ThronesMove):
    """Cross the board until a crossing’s coin is tails, which finds the spirit gate (M15.5)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        stages.require_task_one(game, hero)
        if square := hero.ascent.rite.spirit_gate:
            raise Refusal(f"You have found the spirit gate. It is at {square_of(square)}.")
        _require_daylight(game, hero)
        return Offer("Seek the spirit gate")

    def play(self, play: Play, hero: Hero) -> None:
        rite = hero.ascent.rite
        _cross_until(play, hero, lambda: rite.spirit_gate)


def _is_carved(hero: Hero) -> bool:
    """Whether the hero has the rune that the rite asks for, or that their vow does."""
    if vow := hero.ascent.vow:
        return vow.feat != "craft" or vow.tally is None or is_kept(hero, vow)
    return bool(hero.ascent.blessed) or hero.ascent.rite.offered or OFFERING in hero.pack


class DigAndCarve(ThronesMove):
    """Dig for agates, on your land if it is near, and carve each ten until you have the rune that
    you need (M15.5)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        stages.require_throne(game, hero)
        if _is_carved(hero):
            raise Refusal("Neither the spirit gate nor a vow asks a rune of you now.")
        tools = [GOODS[tool].name for tool in ("shovel", "carving_blade") if tool not in hero.pack]
        if lacking := tools + skill_lacking(game, hero, CARVING_SKILL):
            raise Refusal(f"To dig and carve you still need: {listed(lacking)}.", "M7.1")
        _require_daylight(game, hero)
        return Offer("Dig and carve")

    def play(self, play: Play, hero: Hero) -> None:
        game, start, habit = play.game, hero.place, hero.habits.dig_for
        realm = game.realm_of(hero)
        land = [at for at in (realm.land if realm else ()) if at.board == start.board]
        fields = [at for at in land if at != hero.home] or [start]

        def carve() -> bool:
            ready = hero.pack.get("agate", 0) >= MOST_AGATES and "petrified_wood" in hero.pack
            if ready := ready and not skill_lacking(game, hero, CARVING_SKILL):
                Carve(agates=MOST_AGATES).play(play, hero)
            return ready

        hero.habits.dig_for = "agates"
        OrderRunner(play, hero, "digs").carry_out(
            lambda: "That is the rune." if _is_carved(hero) else None,
            lambda at: min(map(at.steps_to, fields)) if at.board == start.board else inf,
            carve,
        )
        hero.habits.dig_for = habit


class Forage(Move):
    """Walk where your pet lives. Each turn there, heads finds a day’s meals (M15.10)."""

    days: int = Field(default=7, ge=1, le=MOST_FOOD, title="For how many more days")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        _require_haunts(game, hero, stages.require_pet(game, hero))
        return Offer("Forage")

    def play(self, play: Play, hero: Hero) -> None:
        enough = hero.pack.get(FOOD, 0) + self.days
        OrderRunner(play, hero, "forages").carry_out(
            lambda: "That is food enough." if hero.pack.get(FOOD, 0) >= enough else None,
            _to_haunts(play.game, hero, stages.require_pet(play.game, hero)),
        )


class SeekTracks(ThronesMove):
    """Go where your pet lives, and flip each hour until heads finds its tracks (M15.8)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        pet = stages.require_wild_pet(game, hero)
        if pet.tracks:
            raise Refusal(f"You have found the tracks. They are at {square_of(pet.tracks)}.")
        if pet.tracking and game.real_time:
            left = counted(pet.tracks_minute - game.minute, "minute")
            raise Refusal(f"Stay in the {pet.terrain}. The next flip is made for you in {left}.")
        _require_haunts(game, hero, pet)
        return Offer("Look for tracks")

    def play(self, play: Play, hero: Hero) -> None:
        game, pet = play.game, stages.require_wild_pet(play.game, hero)

        def arrived() -> str | None:
            return f"Here is the {pet.terrain}." if taming.is_haunt(game, pet, hero.place) else None

        if not arrived():
            OrderRunner(play, hero, "travels").carry_out(arrived, _to_haunts(game, hero, pet))
            if not hero.is_roaming or not arrived():
                return
        pet.tracking, pet.tracks_minute = True, max(pet.tracks_minute, game.minute_of(hero))
        play.say("{hero} kneels, and studies the ground.", hero=hero.name)
        taming.keep_tracking(play, hero, pet)
        while pet.tracking and not game.real_time and _pass_time(play, hero, pet.tracks_minute):
            pass
        if play.summary:
            play.summary.append(play.beats[-1].text)


class SeekTrapper(ThronesMove):
    """With tracks found and food in your pack, cross the board ten times (M15.8)."""

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        pet = stages.require_wild_pet(game, hero)
        if pet.trapper:
            raise Refusal(f"You have found the trapper. His hut is at {square_of(pet.trapper)}.")
        if pet.tracks is None:
            raise Refusal(f"First find {pet.name}’s tracks, in the {pet.terrain}.")
        if FOOD not in hero.pack:
            raise Refusal(f"First get food for {pet.name}. Forage in the {pet.terrain}.")
        _require_daylight(game, hero)
        left = counted(CROSSINGS_TO_TRAPPER - pet.crossings, "crossing")
        return Offer(f"Seek the trapper: {left}")

    def play(self, play: Play, hero: Hero) -> None:
        pet = stages.require_wild_pet(play.game, hero)
        _cross_until(play, hero, lambda: pet.trapper)


class CatchPet(ThronesMove):
    """One try a day, at the tracks. While you stay there, each is made for you (M15.9)."""

    days: int = Field(default=1, title="Lie in wait for at most this many days")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        pet = stages.require_wild_pet(game, hero)
        if not pet.hired or pet.tracks is None:
            raise Refusal("First find the trapper, and hire him for four Rubies.", "M15.8")
        if FOOD not in hero.pack:
            raise Refusal(
                f"The trap needs food in your pack. Forage in the {pet.terrain}.", "M15.8"
            )
        stages.require_at(hero, pet.tracks, "the tracks")
        if not game.real_time:
            return Offer("Set the trap", {"days": Between(1, DAYS_A_MONTH, 1, required=False)})
        if pet.lying_in_wait:
            raise Refusal("You have had today’s try. Stay here, and tomorrow’s is made for you.")
        return Offer("Set the trap", {"days": Omitted("Days pass by the wall clock.", "M0.3")})

    def play(self, play: Play, hero: Hero) -> None:
        game, pet = play.game, stages.require_wild_pet(play.game, hero)
        pet.lying_in_wait, pet.catch_day = True, max(pet.catch_day, game.day_of(hero))
        last = pet.catch_day + self.days
        play.say("{hero} and the trapper bait the trap, and lie low.", hero=hero.name)
        taming.keep_lying_in_wait(play, hero, pet)
        while pet.lying_in_wait and pet.catch_day < last and not game.real_time:
            if not _pass_time(play, hero, pet.catch_day * game.day_length):
                break


ACTIONS = (SeekSpiritGate, DigAndCarve, Forage, SeekTracks, SeekTrapper, CatchPet)
