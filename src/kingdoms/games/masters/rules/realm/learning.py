"""Universities, and the graduates that they give (M12.1 to M12.4, M12.6)."""

from pydantic import Field

from kingdoms.engine import Offer, OneOf, Refusal, Seat
from kingdoms.games.masters.lore.realm import COURSES, DAYS_A_WEEK, Graduate, Purpose
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Realm, University
from kingdoms.games.masters.rules.karma import wait_days
from kingdoms.games.masters.rules.move import Decree
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.crown import RulersMove, require_realm
from kingdoms.games.masters.state import World

_BRING_A_CHOICE = {Graduate.GENIUS, Graduate.ARCHITECT, Graduate.FREED_MIND}
"""The first of each stops the ruler's sleep, since there may be something to invent or arm."""
_LABELS = {graduate.value: graduate.label for graduate in Graduate}


def add_graduate(realm: Realm, graduate: Graduate, count: int = 1) -> None:
    """A count below zero takes them away."""
    realm.graduates[graduate] = realm.graduates.get(graduate, 0) + count
    if not realm.graduates[graduate]:
        del realm.graduates[graduate]


def spare(realm: Realm, graduate: Graduate) -> int:
    """How many could leave. A Genius stays with their invention."""
    busy = realm.inventors if graduate is Graduate.GENIUS else 0
    return realm.graduates.get(graduate, 0) - busy


def next_graduate(
    game: World, realm: Realm, focus: Purpose, university: University
) -> tuple[Graduate, int]:
    """Who comes next, and in how many days."""
    course, done = COURSES[focus], university.graduated
    if done < len(course):
        wait = wait_days(game, realm, course[done].week * DAYS_A_WEEK, graduate=True)
        return course[done].graduate, university.opened + wait - realm.age
    # Karma and the Scholar have moved the whole timetable already.
    wait = DAYS_A_WEEK // 2 if realm.seated else DAYS_A_WEEK
    return university.choice or course[-1].graduate, university.since + wait - realm.age


def hold_graduations(play: Play, realm: Realm) -> None:
    for building, university in realm.faculties():
        graduate, days = next_graduate(play.game, realm, building.purpose, university)
        if days <= 0:
            tell = play.say if graduate in realm.graduates else play.proclaim
            tell(
                "{building} gives {realm} {graduate}.",
                building=building.name,
                realm=realm.name,
                graduate=graduate.one,
            )
            if ruler := play.game.ruler_of(realm):
                play.note(ruler, "graduated")
                if graduate in _BRING_A_CHOICE and graduate not in realm.graduates:
                    ruler.alarm = f"Your new {graduate.label} waits for orders."
            add_graduate(realm, graduate)
            university.graduated += 1
            university.since = realm.age


class ChooseGraduate(RulersMove, Decree):
    """Once its course is run, a university gives a graduate of your choice each week (M12.1)."""

    building: int = Field(title="University")
    graduate: Graduate = Field(title="Graduate")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if not (universities := require_realm(game, hero).universities):
            raise Refusal("You have no university. Build one.")
        first = universities[0]
        fields = {
            "building": OneOf({each.id: each.name for each in universities}, first.id),
            "graduate": OneOf(_LABELS, COURSES[first.purpose][0].graduate.value),
        }
        return Offer("Choose graduates", fields)

    def check(self, game: World, seat: Seat) -> None:
        building = require_realm(game, game.heroes[seat]).building(self.building)
        if all(degree.graduate is not self.graduate for degree in COURSES[building.purpose]):
            raise Refusal(f"{building.name} does not teach that.", field="graduate")

    def play(self, play: Play, hero: Hero) -> None:
        building = require_realm(play.game, hero).building(self.building)
        assert building.university
        building.university.choice = self.graduate
        play.say(
            "After its course, {building} will give {graduate} each week.",
            building=building.name,
            graduate=self.graduate.one,
        )


ACTIONS = (ChooseGraduate,)
