"""A piece of advice, as "What next" shows it."""

from collections.abc import Mapping
from dataclasses import dataclass

from kingdoms.games.masters.lore.goods import Good
from kingdoms.games.masters.lore.realm import BLOCK_PRICE
from kingdoms.games.masters.lore.road import STEPS
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.state import World


@dataclass(slots=True)
class Goal:
    text: str
    how: str
    progress: tuple[int, int] | None = None
    place: str | None = None
    """Where to go for it: a landmark's name, or a square's key."""
    hunt: Mapping[str, int | bool] | None = None
    """The fields of the order to hunt that would reach it."""
    ware: str | None = None
    points: int = 0
    """To spend."""
    step: str | None = None
    """Of the road."""
    move: str | None = None
    """The action that reaches it, once it is offered."""
    days: int = 0
    """To let pass."""


def saving_for(hero: Hero, ware: Good, why: str) -> Goal:
    if hero.gold >= ware.price:
        how = f"{why} You have the {ware.price} gold."
        return Goal(f"Buy: {ware.name}", how, place="store", ware=ware.id)
    how = f"{why} It costs {ware.price} gold."
    return Goal(f"Save up: {ware.name}", how, (hero.gold, ware.price), hunt={"gold": ware.price})


def founding(hero: Hero) -> Goal:
    step, short = STEPS["land"], BLOCK_PRICE - hero.gold - hero.house.get("gold", 0)
    hunt = {"gold": hero.gold + short} if short > 0 else None
    return Goal(step.title, step.how, hunt=hunt, step="land", move=step.move)


def nearest_land(game: World, hero: Hero) -> str | None:
    """A square of the hero's own, unless they stand on one."""
    realm = game.realm_of(hero)
    if realm is None or realm.owns(hero.place):
        return None
    here = hero.place
    nearest = min(
        realm.land, key=lambda p: (p.board != here.board, p.steps_to(here), p), default=None
    )
    return nearest.key if nearest else None
