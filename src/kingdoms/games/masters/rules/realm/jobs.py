"""Setting villagers to work, and a ruler's standing answers (M0.7, M10.6, M10.7)."""

from collections.abc import Mapping

from pydantic import Field

from kingdoms.engine import (
    Between,
    Narrowing,
    Offer,
    OneOf,
    Prefilled,
    Refusal,
    Seat,
    counted,
    listed,
)
from kingdoms.games.masters.lore.realm import RATIONS, Job, Purpose, Rations, Stance
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.rules.karma import stance
from kingdoms.games.masters.rules.move import Decree
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.buildings import AGRICULTURE, UNIVERSITIES_WITHOUT_FARMS
from kingdoms.games.masters.rules.realm.crown import RulersMove, require_realm, too_young
from kingdoms.games.masters.rules.realm.people import muster
from kingdoms.games.masters.state import World

TRADES = tuple(job for job in Job if job is not Job.BUILDER)


def _with(realm: Realm, jobs: Mapping[Job, int]) -> dict[Job, int]:
    """Whoever has no other job builds."""
    people = {job: jobs.get(job, realm.people[job]) for job in TRADES}
    return {Job.BUILDER: realm.population - sum(people.values())} | people


def cannot_assign(realm: Realm, jobs: Mapping[Job, int]) -> Refusal | None:
    people = _with(realm, jobs)
    if (short := -people[Job.BUILDER]) > 0:
        lack = f"That takes {counted(short, 'more villager')} than your {realm.population}."
        return Refusal(lack, "M10.6")
    soldiers = people[Job.SOLDIER] + people[Job.SAILOR]
    if realm.at_war and soldiers < realm.soldiers:
        return Refusal("Nobody leaves the ranks until the war is over.", "M11.3")
    if people[Job.FARMER] and realm.has(Purpose.WELL):
        return None
    if soldiers > realm.soldiers or (soldiers and realm.has_agriculture):
        return Refusal(f"An army needs {AGRICULTURE}.", "M10.7")
    founded = sum([building.university is not None for building in realm.buildings])
    if founded > UNIVERSITIES_WITHOUT_FARMS and realm.has_agriculture:
        return Refusal(f"More than two universities need {AGRICULTURE}.", "M10.7")
    return None


def assign(realm: Realm, jobs: Mapping[Job, int]) -> None:
    if not realm.soldiers:
        realm.army.paid_on = realm.age
    realm.people = _with(realm, jobs)
    muster(realm)


class Assign(RulersMove, Decree):
    """Say how many villagers do each job. The rest are builders (M10.6)."""

    farmer: int = Field(default=0, title="Farmers")
    worker: int = Field(default=0, title="Workers")
    soldier: int = Field(default=0, title="Soldiers")
    sailor: int = Field(default=0, title="Sailors")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        realm = require_realm(game, hero)
        if refusal := too_young(realm):
            raise refusal
        if not (population := realm.population):
            raise Refusal("You have no villagers. From level 25 they are found abroad.", "M10.4")
        why = f"You have {counted(population, 'villager')} in all."
        fields = {
            job.value: Between(0, population, realm.people[job], why, required=False)
            for job in TRADES
        }
        return Offer("Set villagers to work", fields)

    @property
    def jobs(self) -> dict[Job, int]:
        """What was not sent stays as it is."""
        return {Job(job): getattr(self, job) for job in self.model_fields_set}

    def check(self, game: World, seat: Seat) -> None:
        if refusal := cannot_assign(require_realm(game, game.heroes[seat]), self.jobs):
            raise refusal

    def play(self, play: Play, hero: Hero) -> None:
        realm = require_realm(play.game, hero)
        before = stance(play.game, realm)
        assign(realm, self.jobs)
        people = listed(counted(n, job) for job, n in realm.people.items() if n)
        play.say("{realm} has {people}.", realm=realm.name, people=people)
        if (now := stance(play.game, realm)) is not before:
            risk = ", and must answer any challenge to war" if now is Stance.OFFENSIVE else ""
            play.narrate(
                "By its karma {realm} is now {now}{risk}.", realm=realm.name, now=now, risk=risk
            )


class SetPolicy(RulersMove, Decree):
    """Say how your kingdom is run from day to day (M0.7)."""

    recruit: bool = Field(default=True, title="Flip for villagers whenever allowed")
    pay: bool = Field(default=True, title="Pay the army’s wages")
    issue: bool = Field(default=True, title="Issue arms as they are made, so that they keep")
    rations: Rations = Field(default="reserve", title="The army eats FSUs")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        policy = require_realm(game, hero).policy
        fields: dict[str, Narrowing] = {
            "recruit": Prefilled(policy.recruit),
            "pay": Prefilled(policy.pay),
            "issue": Prefilled(policy.issue),
            "rations": OneOf(RATIONS, policy.rations, required=False),
        }
        return Offer("Set decrees", fields)

    def play(self, play: Play, hero: Hero) -> None:
        """What was not sent stays as it is."""
        realm = require_realm(play.game, hero)
        realm.policy = realm.policy.but(**self.model_dump(exclude_unset=True))
        play.say("{realm} has new decrees.", realm=realm.name)


ACTIONS = (Assign, SetPolicy)
