"""Units, and what they learn (M11.5)."""

from copy import deepcopy

from pydantic import Field

from kingdoms.engine import (
    Between,
    Limit,
    MaybeName,
    Name,
    Offer,
    OneOf,
    Prefilled,
    Refusal,
    Seat,
    counted,
    listed,
)
from kingdoms.games.masters.lore.realm import TRAINING_DAYS, TRAININGS, Graduate, Purpose, Training
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Lesson, Realm, Unit
from kingdoms.games.masters.rules.karma import wait_days
from kingdoms.games.masters.rules.move import Decree
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.crown import require_realm
from kingdoms.games.masters.rules.realm.people import muster
from kingdoms.games.masters.state import World

MOST_UNITS = Limit("masters.units", 12)


def cannot_train(realm: Realm, unit: Unit, kind: Training) -> str | None:
    if not unit.size:
        return f"{unit.name} has no soldiers."
    if unit.lesson:
        return (
            f"{unit.name} is in training for {counted(unit.lesson.ends - realm.age, 'more day')}."
        )
    if kind in unit.trained:
        return f"{unit.name} has had that training."
    if kind is Training.TECHNOLOGY and not realm.graduates:
        return "It needs a graduate to teach it."
    if kind is Training.KUNG_FU:
        lacking = [] if Graduate.QI_INSTRUCTOR in realm.graduates else [Graduate.QI_INSTRUCTOR.one]
        lacking += [] if realm.has(Purpose.SCHOOL) else ["a kung fu school"]
        return f"It needs {listed(lacking)}." if lacking else None
    return None


def train(play: Play, realm: Realm, unit: Unit, kind: Training, subject: str = "") -> None:
    days, subject = wait_days(play.game, realm, TRAINING_DAYS), subject or TRAININGS[kind].usual
    unit.lesson = Lesson(kind=kind, subject=subject, ends=realm.age + days)
    play.narrate(
        "{unit} of {realm} will train for {days}: {subject}.",
        unit=unit.name,
        realm=realm.name,
        days=counted(days, "day"),
        subject=subject,
    )


def end_lessons(play: Play, realm: Realm) -> None:
    for unit in realm.army.units:
        if (lesson := unit.lesson) and realm.age >= lesson.ends:
            unit.trained[lesson.kind], unit.lesson = lesson.subject, None
            play.proclaim(
                "{unit} of {realm} has learned: {subject}.",
                unit=unit.name,
                realm=realm.name,
                subject=lesson.subject,
            )


def _require_army(game: World, hero: Hero) -> Realm:
    realm = require_realm(game, hero)
    if not realm.soldiers:
        raise Refusal("You have no soldiers. Enlist some villagers.", "M10.6")
    return realm


class Train(Decree):
    """Three weeks of kung fu, weapon drill or technology add 4 morale, once each (M11.5)."""

    unit: int = Field(default=0, title="Who")
    kind: Training = Field(title="In what")
    subject: MaybeName = Field(
        default="",
        title="What they learn",
        description="Two animal styles and a technique, a weapon, or a technology.",
    )

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        realm = _require_army(game, hero)
        units = realm.army.units
        ready = (
            (n, k) for n, u in enumerate(units) for k in Training if not cannot_train(realm, u, k)
        )
        if not (first := next(ready, None)):
            unit = next(unit for unit in units if unit.size)
            kind = next((kind for kind in Training if kind not in unit.trained), Training.DRILL)
            raise Refusal(cannot_train(realm, unit, kind) or "")
        who = OneOf({n: unit.name for n, unit in enumerate(units)}, first[0], required=first[0] > 0)
        what = OneOf({kind.value: each.name for kind, each in TRAININGS.items()}, first[1].value)
        return Offer("Train", {"unit": who, "kind": what})

    def check(self, game: World, seat: Seat) -> None:
        realm = require_realm(game, game.heroes[seat])
        if reason := cannot_train(realm, realm.army.units[self.unit], self.kind):
            raise Refusal(reason, field="kind")

    def play(self, play: Play, hero: Hero) -> None:
        realm = require_realm(play.game, hero)
        train(play, realm, realm.army.units[self.unit], self.kind, self.subject)


class NameUnit(Decree):
    """Set soldiers of the main body apart, to be trained by themselves (M11.5)."""

    name: Name = Field(title="Its name")
    size: int = Field(title="How many soldiers")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        units = _require_army(game, hero).army.units
        if len(units) >= MOST_UNITS:
            raise Refusal(f"An army has at most {MOST_UNITS} units.")
        if not (most := units[0].size):
            raise Refusal("Every soldier is in a named unit. Enlist more.")
        name = Prefilled(f"Company {len(units)}", required=True)
        return Offer("Name a unit", {"name": name, "size": Between(1, most, most)})

    def play(self, play: Play, hero: Hero) -> None:
        realm = require_realm(play.game, hero)
        units = realm.army.units
        units.append(deepcopy(units[0]).but(name=self.name, size=self.size))
        units[0].size -= self.size
        muster(realm)
        play.narrate(
            "{realm} forms {name}, of {soldiers}.",
            realm=realm.name,
            name=self.name,
            soldiers=counted(self.size, "soldier"),
        )


ACTIONS = (Train, NameUnit)
