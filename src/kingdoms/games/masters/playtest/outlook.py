"""All that the bot knows: one seat's view and offers, as a player has them on the screen."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from kingdoms.engine import Glance, OneOf
from kingdoms.engine.filling import plain
from kingdoms.games.masters.pieces.celestial import Ascent
from kingdoms.games.masters.view.advice import Taps
from kingdoms.games.masters.view.celestial import OwnCelestialView
from kingdoms.games.masters.view.realm import RealmView
from kingdoms.games.masters.view.scene import Scene
from kingdoms.games.masters.view.sheet import Sheet
from kingdoms.games.masters.view.world import MastersView

Choice = dict[str, Any]
"""A move as it is sent: its type and its fields."""


WAIT: Choice = {"type": "nothing"}
"""An aim that only another hero, or the wall clock, can bring nearer."""


def do(action: str, /, **fields: Any) -> Choice:
    return {"type": action, **fields}


@dataclass
class Outlook:
    view: MastersView
    hero: Sheet
    scene: Scene
    place: str
    glance: Glance[MastersView]

    @classmethod
    def of(cls, glance: Glance[MastersView]) -> Self | None:
        """None until the seat has a hero."""
        view = glance.view
        if view.hero and view.scene and view.place:
            return cls(view, view.hero, view.scene, view.place, glance)
        return None

    @cached_property
    def goods(self) -> Counter[str]:
        """Carried, worn or at the house."""
        hero = self.hero
        return Counter(hero.pack) + Counter(hero.house) + Counter(hero.worn.values())

    @property
    def health(self) -> int:
        """As a percentage."""
        return 100 * self.hero.health // self.hero.most_health.total

    @property
    def rank(self) -> int:
        """How many heroes set out before this one. A group shares out its parts by it."""
        return [hero.seat for hero in self.view.roll].index(self.hero.seat)

    @property
    def realm(self) -> RealmView:
        assert self.view.realm, "The plan founds a kingdom before it needs one"
        return self.view.realm

    @property
    def heavens(self) -> OwnCelestialView:
        assert self.view.own_celestial
        return self.view.own_celestial

    @property
    def ascent(self) -> Ascent:
        return self.heavens.ascent

    @property
    def is_seated(self) -> bool:
        return self.view.celestial.hall.holds(self.hero.seat)

    def choices(self, action: str, field: str) -> list[Any]:
        offer = self.glance.offer(action)
        narrowing = offer.fields.get(field) if offer else None
        return list(narrowing.choices) if isinstance(narrowing, OneOf) else []

    def attempt(self, action: str, /, **fields: Any) -> Choice | None:
        """The move, if it is offered and each field that has choices holds one of them."""
        if not (offer := self.glance.offer(action)):
            return None
        for name, value in fields.items():
            narrowing = offer.fields.get(name)
            if isinstance(narrowing, OneOf) and value not in narrowing.choices:
                return None
        return do(action, **fields)

    def plainly(self, action: str, /, **fields: Any) -> Choice | None:
        """The move, if it is offered, with its other fields as the offer suggests."""
        offer = self.glance.offer(action)
        return do(action, **plain(offer.schema) | fields) if offer else None

    def follow(self, taps: Taps) -> Choice | None:
        """The first of the advice's taps that is offered."""
        for tap in taps:
            if tap.is_open(self.glance.offer(tap.move)):
                return (
                    self.plainly(tap.move, **tap.fields) if tap.asks else do(tap.move, **tap.fields)
                )
        return None

    def go(self, key: str) -> Choice | None:
        """Nothing, once there."""
        return None if self.place == key else do("travel", to=key)

    def go_to(self, landmark: str) -> Choice | None:
        return self.go(self.view.landmarks[landmark])
