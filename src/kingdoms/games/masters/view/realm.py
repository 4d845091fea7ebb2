"""The reader's own kingdom."""

from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from kingdoms.games.masters.lore.realm import (
    OUTPUTS,
    SQUARE_PRICE,
    Graduate,
    Invention,
    Job,
    Product,
    Purpose,
    Stance,
    Training,
)
from kingdoms.games.masters.pieces.boards import Place
from kingdoms.games.masters.pieces.dates import Due
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Batch, Policy, Realm, Religion
from kingdoms.games.masters.rules.carrying import owns
from kingdoms.games.masters.rules.creatures.wizards import owes_a_choice
from kingdoms.games.masters.rules.karma import causes, of_deeds, stance_at, wait_days
from kingdoms.games.masters.rules.realm.army import farms_feed, wages
from kingdoms.games.masters.rules.realm.buildings import cannot_build, plots, unbuilt
from kingdoms.games.masters.rules.realm.crown import gold_of, too_young
from kingdoms.games.masters.rules.realm.dangers import dangers, most_upkeep
from kingdoms.games.masters.rules.realm.industry import cannot_make, quality, staffing
from kingdoms.games.masters.rules.realm.inventions import cannot_invent
from kingdoms.games.masters.rules.realm.learning import next_graduate
from kingdoms.games.masters.rules.realm.morale import morale_terms
from kingdoms.games.masters.rules.realm.training import cannot_train
from kingdoms.games.masters.rules.realm.villagers import is_settled
from kingdoms.games.masters.rules.sums import total
from kingdoms.games.masters.rules.whereabouts import is_haven
from kingdoms.games.masters.state import World
from kingdoms.games.masters.view.almanac import realm_dates, ruler_dates
from kingdoms.games.masters.view.domains import Site, site
from kingdoms.games.masters.view.sheet import Sum
from kingdoms.games.masters.view.trials import empty_world
from kingdoms.games.masters.view.unchecked import Unchecked


@dataclass(slots=True)
class UnitView:
    name: str
    size: int
    trained: dict[Training, str]
    learning: Training | None
    days_left: int
    hitches: dict[Training, str]
    """Why each training cannot begin now, or else nothing."""


@dataclass(slots=True)
class ArmyView:
    soldiers: int
    morale: Sum
    farms_feed: int
    wage: int
    wage_days: int
    unpaid: bool
    hungry_days: int
    units: list[UnitView]
    arms: dict[Product, int]
    ships_crewed: int


@dataclass(slots=True)
class UniversityView:
    building: int
    name: str
    focus: Purpose
    graduated: int
    next: Graduate
    days: int


@dataclass(slots=True)
class IndustryView:
    building: int
    name: str
    product: Product
    days: int
    """Between batches."""
    grade: int
    quality: int
    """Of what it makes this month."""
    lacks: str


class RealmView(BaseModel):
    id: int
    name: str
    age: int
    young: bool
    """Whether its first month is still running."""
    settled: bool
    """Whether villagers stay, and have children."""
    karma: int
    causes: dict[str, int]
    stance: Stance
    population: int
    people: dict[Job, int]
    has_agriculture: bool
    buildings: list[Site]
    designs: dict[Purpose, str]
    """Why each cannot be built now, gold and plots aside, or else nothing."""
    army: ArmyView
    universities: list[UniversityView]
    graduates: dict[Graduate, int]
    inventions: list[Invention]
    ideas: dict[Invention, str]
    """Why each cannot be invented now, or else nothing."""
    industries: list[IndustryView]
    products: dict[Product, str]
    """What is lacking to make each, or else nothing."""
    stores: list[Batch]
    religion: Religion | None
    policy: Policy
    warnings: list[str]
    army_in_danger: bool
    """Whether one of those is of hunger or wages."""
    calendar: Unchecked[list[Due]]
    gold: int = 0
    """In the ruler's house and pack."""
    affords_building: bool = False
    plots: list[str] = []
    """The squares that can be built on."""
    can_sleep: bool = False
    on_cloud: bool = False
    companion: str | None = None
    wizard_waits: bool = False
    """Whether the choice that a wizard offers is still to be made."""


def _army(game: World, realm: Realm) -> ArmyView:
    army, terms, wage = realm.army, morale_terms(game, realm), wages(game, realm)
    units = [
        UnitView(
            unit.name,
            unit.size,
            unit.trained,
            unit.lesson.kind if unit.lesson else None,
            unit.lesson.ends - realm.age if unit.lesson else 0,
            {kind: cannot_train(realm, unit, kind) or "" for kind in Training},
        )
        for unit in army.units
    ]
    return ArmyView(
        soldiers=realm.soldiers,
        morale=Sum(total(terms), terms),
        farms_feed=farms_feed(realm),
        wage=wage.gold,
        wage_days=wage.days,
        unpaid=army.unpaid,
        hungry_days=army.hungry_days,
        units=units,
        arms=army.arms,
        ships_crewed=realm.ships,
    )


def _universities(game: World, realm: Realm) -> list[UniversityView]:
    views = []
    for b, university in realm.faculties():
        who, days = next_graduate(game, realm, b.purpose, university)
        views.append(
            UniversityView(b.id, b.name, b.purpose, university.graduated, who, max(days, 1))
        )
    return views


def _industries(game: World, realm: Realm) -> list[IndustryView]:
    views = []
    for b, industry, lack in staffing(realm):
        grade = industry.paid_grade if realm.age < industry.paid_until else industry.grade
        made = quality(realm, grade)
        days = wait_days(game, realm, OUTPUTS[industry.product].days)
        views.append(IndustryView(b.id, b.name, industry.product, days, industry.grade, made, lack))
    return views


@lru_cache(maxsize=128)
def _account(
    saved: bytes,
    gold: int,
    deeds: tuple[tuple[str, int], ...],
    settled: bool,
    has_pipe: bool,
    wheel: int | None,
) -> tuple[RealmView, list[Place]]:
    """Most kingdoms are as they were a move ago. So that nothing else can bear on this, it is
    worked out for a copy with no ruler, which holds the ruler's gold and karma as its own."""
    game, realm = empty_world(wheel), Realm.loaded(from_json(saved))
    realm.ruler, realm.treasury, realm.karma = None, {"gold": gold}, dict(deeds) | realm.karma
    why, warnings = causes(game, realm), dangers(game, realm)
    designs = {purpose: cannot_build(game, realm, purpose) for purpose in Purpose}
    ideas = {invention: cannot_invent(realm, invention, has_pipe) for invention in Invention}
    account = RealmView(
        id=realm.id,
        name=realm.name,
        age=realm.age,
        young=too_young(realm) is not None,
        settled=settled,
        karma=sum(why.values()),
        causes=why,
        stance=stance_at(sum(why.values())),
        population=realm.population,
        people=realm.people,
        has_agriculture=realm.has_agriculture,
        buildings=[site(building) for building in realm.buildings],
        designs={purpose: no.message if no else "" for purpose, no in designs.items()},
        army=_army(game, realm),
        universities=_universities(game, realm),
        graduates=realm.graduates,
        inventions=realm.inventions,
        ideas={invention: no.message if no else "" for invention, no in ideas.items()},
        industries=_industries(game, realm),
        products={product: cannot_make(realm, product) for product in Product},
        stores=realm.stores,
        religion=realm.religion,
        policy=realm.policy,
        warnings=list(warnings.values()),
        army_in_danger="hunger" in warnings or "wages" in warnings,
        calendar=realm_dates(game, realm, settled),
    )
    return account, unbuilt(realm)


def realm_view(game: World, hero: Hero) -> RealmView | None:
    if not (realm := game.realm_of(hero)):
        return None
    gold = gold_of(game, realm)
    account, bare = _account(
        to_json(realm),
        min(gold, most_upkeep(realm)),
        tuple(of_deeds(hero).items()),
        is_settled(game, realm),
        owns(hero, "pipe_and_box"),
        game.hall.wheel if game.hall.awake else None,
    )
    dates = sorted([*account.calendar, *ruler_dates(game, hero)], key=attrgetter("days"))
    return account.model_copy(
        update={
            "calendar": dates,
            "gold": gold,
            "affords_building": gold >= SQUARE_PRICE,
            "plots": [plot.key for plot in plots(game, realm, bare)],
            "can_sleep": is_haven(game, hero, hero.place),
            "on_cloud": hero.on_cloud,
            "companion": hero.companion,
            "wizard_waits": owes_a_choice(hero),
        }
    )
