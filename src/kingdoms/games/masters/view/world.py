"""The whole view: the land, who is in it, and the reader's own part."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pydantic import BaseModel, Field

from kingdoms.engine import Seat
from kingdoms.games.masters.pieces.boards import Berth, Board, Ground, Place
from kingdoms.games.masters.pieces.deals import Deal
from kingdoms.games.masters.pieces.hero import Clan, Hero
from kingdoms.games.masters.pieces.news import News
from kingdoms.games.masters.pieces.steps import Fighting
from kingdoms.games.masters.rules.atlas import nearest
from kingdoms.games.masters.rules.groups.answers import cannot_accept
from kingdoms.games.masters.rules.groups.deals import wording
from kingdoms.games.masters.rules.heralds import news_in_sight
from kingdoms.games.masters.rules.unfolding import pages_open
from kingdoms.games.masters.state import FIRST_HOUSE, World
from kingdoms.games.masters.view.advice import Goal
from kingdoms.games.masters.view.bench import Bench, bench
from kingdoms.games.masters.view.celestial import (
    CelestialView,
    OwnCelestialView,
    own_celestial,
    public_celestial,
)
from kingdoms.games.masters.view.domains import Domain, domains
from kingdoms.games.masters.view.goals import goals
from kingdoms.games.masters.view.means import Means
from kingdoms.games.masters.view.prospects import prospects
from kingdoms.games.masters.view.purchases import Change, Fit, changes_on_buying
from kingdoms.games.masters.view.realm import RealmView, realm_view
from kingdoms.games.masters.view.scene import Scene, scene
from kingdoms.games.masters.view.sheet import Sheet, sheet
from kingdoms.games.masters.view.unchecked import Unchecked
from kingdoms.games.masters.view.war import OwnWarView, WarView, own_war, public_war

_LANDMARKS = {"store": Ground.STORE, "cave": Ground.CAVE, "castle": Ground.CASTLE}


class Figure(NamedTuple):
    """A hero on the map."""

    seat: Seat
    name: str
    place: str
    home: str
    fighting: bool


class Listing(NamedTuple):
    """The part of a hero that seldom changes."""

    seat: Seat
    name: str
    level: int
    clan: str | None
    home: str


@dataclass(slots=True)
class Land:
    id: int
    name: str
    rows: tuple[str, ...]
    berth: Berth


@dataclass(slots=True)
class DealView:
    id: int
    kind: str
    text: str
    by: Seat
    to: Seat | None
    hitch: str
    """Why the reader cannot accept it now."""


class MastersView(BaseModel):
    board: Board
    """Where the reader's hero is, or else the first board."""
    lands: list[Land]
    figures: Unchecked[list[Figure]]
    roll: Unchecked[list[Listing]]
    domains: Unchecked[list[Domain]]
    war: WarView
    celestial: CelestialView
    hero: Sheet | None = None
    place: str | None = None
    scene: Scene | None = None
    landmarks: dict[str, str] = Field(default_factory=dict)
    """The square of the reader's house, and of the nearest store, cave and castle."""
    goals: list[Goal] = Field(default_factory=list)
    prospects: list[Goal] = Field(default_factory=list)
    """Other roads that a ruler could take."""
    news: Unchecked[list[News]] = Field(default_factory=list)
    """The events that the reader has not yet been shown."""
    pages: list[str] = Field(default_factory=list)
    """Those of the Book that are open."""
    store: dict[str, Change] | None = None
    """At a store: what each piece of gear, pick and kind of arrows would change."""
    bench: Bench | None = None
    deals: list[DealView] = Field(default_factory=list)
    realm: RealmView | None = None
    own_war: OwnWarView | None = None
    own_celestial: OwnCelestialView | None = None


# Most heroes are as they were a move ago, and every seat's view lists them all.
@lru_cache(maxsize=4096)
def _figure(seat: Seat, name: str, place: Place, home: Place, fighting: bool) -> Figure:
    return Figure(seat, name, place.key, home.key, fighting)


@lru_cache(maxsize=4096)
def _listing(seat: Seat, name: str, level: int, clan: Clan | None, home: Place) -> Listing:
    return Listing(seat, name, level, clan.name if clan else None, home.key)


def _deal(game: World, deal: Deal, hero: Hero) -> DealView:
    hitch = cannot_accept(game, deal, hero) if deal.is_open_to(hero.seat) else None
    return DealView(
        deal.id, deal.kind, wording(game, deal), deal.by, deal.to, hitch.message if hitch else ""
    )


def _landmarks(game: World, hero: Hero) -> dict[str, str]:
    here = game.above_ground(hero.place)
    found = {name: nearest(game, here, ground) for name, ground in _LANDMARKS.items()}
    return {"home": hero.home.key} | {name: place.key for name, place in found.items() if place}


def public_view(game: World) -> MastersView:
    heroes = game.heroes.values()
    return MastersView(
        board=game.boards[FIRST_HOUSE.board],
        lands=[Land(b.id, b.name, b.rows, b.berth) for b in game.boards.values() if b.berth],
        figures=[
            _figure(h.seat, h.name, h.place, h.home, type(h.steps.top) is Fighting) for h in heroes
        ],
        roll=[_listing(h.seat, h.name, h.level, h.clan, h.home) for h in heroes],
        domains=domains(game),
        war=public_war(game),
        celestial=public_celestial(game),
    )


def own_view(game: World, seat: Seat, public: MastersView) -> MastersView:
    hero = game.heroes.get(seat)
    if hero is None:
        return public
    own, come, resting = sheet(game, hero), own_celestial(game, hero), hero.is_roaming
    deals = [d for d in game.deals.values() if d.by == hero.seat or d.is_open_to(hero.seat)]
    at_store = resting and game.ground(hero.place) == Ground.STORE
    means = Means(game, hero, _landmarks(game, hero), realm_view(game, hero))
    now = scene(game, hero, own)
    return public.model_copy(
        update={
            "board": game.boards[hero.place.board],
            "hero": own,
            "place": hero.place.key,
            "scene": now,
            "landmarks": means.landmarks,
            "goals": goals(means, own.most_health.total, come, now.meeting),
            "prospects": prospects(means),
            "news": news_in_sight(game, hero),
            "pages": pages_open(game, hero, come.step),
            "store": changes_on_buying(Fit.of(game, hero)) if at_store else None,
            "bench": bench(game, hero) if resting and hero.at_home else None,
            "deals": [_deal(game, deal, hero) for deal in deals],
            "realm": means.realm,
            "own_war": own_war(game, hero),
            "own_celestial": come,
        }
    )
