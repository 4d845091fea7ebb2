"""Laying out a building, and the villagers who raise it (M10.3)."""

from collections.abc import Iterable, Iterator

from pydantic import Field

from kingdoms.engine import (
    Limit,
    MaybeName,
    Name,
    Offer,
    Prefilled,
    Refusal,
    Seat,
    counted,
    listed,
    named,
)
from kingdoms.games.masters.lore.realm import (
    COURSES,
    DAYS_A_WEEK,
    DESIGNS,
    INDUSTRIES,
    SQUARE_PRICE,
    Graduate,
    Job,
    Product,
    Purpose,
)
from kingdoms.games.masters.lore.wheel import DILIGENCE
from kingdoms.games.masters.pieces.boards import LARGEST, OPEN_GROUND, Place
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import (
    Building,
    Industry,
    Realm,
    University,
    block_at,
    squares_from,
)
from kingdoms.games.masters.rules.karma import wait_days
from kingdoms.games.masters.rules.move import Decree
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.crown import (
    RulersMove,
    buy,
    cannot_afford,
    require_realm,
    too_young,
)
from kingdoms.games.masters.rules.realm.land import houses_and_holy_places
from kingdoms.games.masters.state import World

MOST_BUILDINGS = Limit("masters.buildings", 100)
UNIVERSITIES_WITHOUT_FARMS = 2
AGRICULTURE = "agriculture (a well and a farmer)"
_GRADUATE_NEEDED = {
    Purpose.LIBRARY: Graduate.WRITER,
    Purpose.SCHOOL: Graduate.QI_INSTRUCTOR,
    Purpose.MILITARY_INDUSTRY: Graduate.METALSMITH,
}


def building_on(game: World, place: Place) -> Building | None:
    owner = game.owner_of(place)
    return next((b for b in owner.buildings if place in b.squares), None) if owner else None


def unbuilt(realm: Realm) -> list[Place]:
    built_on = {square for building in realm.buildings for square in building.squares}
    return [at for corner in realm.blocks for at in block_at(corner) if at not in built_on]


def plots(game: World, realm: Realm, among: Iterable[Place] | None = None) -> Iterator[Place]:
    """The kingdom's squares of open ground on which nothing stands. `among` is its `unbuilt`."""
    taken = houses_and_holy_places(game)
    for at in unbuilt(realm) if among is None else among:
        if at in taken or game.ground(at) not in OPEN_GROUND:
            continue
        if at.square not in game.boards[at.board].sights:
            yield at


def days_to_next_university(game: World, realm: Realm) -> int:
    if realm.founded_on is None:
        return 0
    return realm.founded_on + wait_days(game, realm, DAYS_A_WEEK) - realm.age


def _no_university(game: World, realm: Realm) -> Refusal | None:
    founded = sum([building.university is not None for building in realm.buildings])
    if founded >= UNIVERSITIES_WITHOUT_FARMS and not realm.has_agriculture:
        return Refusal(f"A third university needs {AGRICULTURE}.", "M10.7")
    if (days := days_to_next_university(game, realm)) > 0:
        return Refusal(f"The next university can be founded in {counted(days, 'day')}.", "M12.1")
    return None


def _lacking(realm: Realm, purpose: Purpose) -> Iterator[str]:
    if purpose in INDUSTRIES:
        founded = sum([building.industry is not None for building in realm.buildings])
        if not founded and Graduate.ADVANCED_ENGINEER not in realm.graduates:
            yield Graduate.ADVANCED_ENGINEER.one
        elif sum(realm.graduates.values()) <= founded:
            yield "a graduate of its own"
    if (graduate := _GRADUATE_NEEDED.get(purpose)) and graduate not in realm.graduates:
        yield graduate.one
    if purpose is Purpose.MILITARY_INDUSTRY and not realm.military_graduates:
        yield "a Military graduate"
    if purpose is Purpose.FOOD_INDUSTRY and not realm.has_agriculture:
        yield AGRICULTURE


def cannot_build(game: World, realm: Realm, purpose: Purpose) -> Refusal | None:
    """Whatever it lacks, other than gold and a plot."""
    if (purpose in COURSES or purpose in INDUSTRIES) and (refusal := too_young(realm)):
        return refusal
    if purpose in COURSES:
        return _no_university(game, realm)
    if lacking := listed(_lacking(realm, purpose)):
        rule = "M13.1" if purpose in INDUSTRIES else DESIGNS[purpose].rule
        return Refusal(f"It needs {lacking}.", rule)
    return None


def begin_building(
    game: World, realm: Realm, purpose: Purpose, corner: Place, name: str = ""
) -> Building:
    """One that is paid for."""
    id = game.next_number()
    name = named(f"building-{id}", name) if name else DESIGNS[purpose].name
    building = Building(id=id, purpose=purpose, name=name, corner=corner)
    if purpose in COURSES:
        building.university, realm.founded_on = University(), realm.age
    elif purpose in INDUSTRIES:
        is_food = purpose is Purpose.FOOD_INDUSTRY
        building.industry = Industry(product=Product.FSU if is_food else Product.BULLETS)
    realm.buildings.append(building)
    return building


def squares_a_day(game: World, realm: Realm) -> int:
    return realm.people[Job.BUILDER] * (2 if game.hall.focus is DILIGENCE else 1)


def raise_buildings(play: Play, realm: Realm) -> None:
    """A day's work: a square for each builder, on the oldest site first."""
    hands = squares_a_day(play.game, realm)
    for building in realm.buildings:
        if not (squares := min(hands, building.size - building.built)):
            continue
        hands -= squares
        building.built += squares
        if building.is_finished:
            play.proclaim("{realm} finishes: {building}.", realm=realm.name, building=building.name)
            if building.university:
                building.university.opened = realm.age
            if ruler := play.game.ruler_of(realm):
                play.note(ruler, "built")
                if building.purpose is Purpose.TEMPLE:
                    play.note(ruler, "built_temple")


class Build(RulersMove, Decree):
    """A building costs 1500 gold a square. Each builder raises one square a day (M10.3)."""

    purpose: Purpose = Field(
        default=Purpose.HALL,
        title="What",
        json_schema_extra={"x-labels": {id: design.name for id, design in DESIGNS.items()}},
    )
    at: Name = Field(title="Its top left square", description="As 1:B2, board first.")
    name: MaybeName = Field(default="", title="Its name")
    width: int = Field(default=1, ge=1, le=LARGEST, title="Squares across")
    height: int = Field(default=1, ge=1, le=LARGEST, title="Squares down")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        realm = require_realm(game, hero)
        if refusal := cannot_afford(hero, SQUARE_PRICE, "A square of building"):
            raise refusal
        if len(realm.buildings) >= MOST_BUILDINGS:
            raise Refusal(f"A kingdom holds at most {MOST_BUILDINGS} buildings.")
        if not (plot := next(plots(game, realm), None)):
            raise Refusal("None of your squares is free to build on. Claim more land.")
        return Offer("Build", {"at": Prefilled(plot.key, required=True)})

    def check(self, game: World, seat: Seat) -> None:
        hero = game.heroes[seat]
        realm, corner = require_realm(game, hero), game.locate(self.at, "at")
        if refusal := cannot_build(game, realm, self.purpose):
            raise refusal
        if not game.boards[corner.board].holds(
            corner.x + self.width - 1, corner.y + self.height - 1
        ):
            raise Refusal("A building of that size runs off the board.", field="at")
        free = set(plots(game, realm))
        for place in squares_from(corner, self.width, self.height):
            if (owner := game.owner_of(place)) is not realm:
                whose = f"belongs to {owner.name}" if owner else "is not yours. Claim it first"
                raise Refusal(f"{place.square} {whose}.", field="at")
            if place not in free:
                raise Refusal(f"Something already stands on {place.square}.", field="at")
        if refusal := cannot_afford(hero, SQUARE_PRICE * self.width * self.height, "That"):
            raise refusal

    def play(self, play: Play, hero: Hero) -> None:
        realm, corner = require_realm(play.game, hero), play.game.locate(self.at, "at")
        building = begin_building(play.game, realm, self.purpose, corner, self.name)
        building.width, building.height = self.width, self.height
        buy(hero, SQUARE_PRICE * building.size)
        play.say(
            "{realm} breaks ground at {square}: {building}.",
            realm=realm.name,
            square=corner.square,
            building=building.name,
        )
        if not realm.people[Job.BUILDER]:
            play.say("The site waits for a builder.")


ACTIONS = (Build,)
