"""A kingdom's religion (M13.8)."""

from pydantic import Field

from kingdoms.engine import MaybeName, Name, Offer, OneOf, Refusal, Seat, Words
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Rating, Religion, Seeks
from kingdoms.games.masters.rules.move import Decree
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.crown import RulersMove, require_realm, too_young
from kingdoms.games.masters.state import World

_NATURES = {True: "Peaceful: karma +2", False: "Evil: karma −2"}


class FoundReligion(RulersMove, Decree):
    """Give your people a faith, for good. What it seeks shapes your land’s far future (M13.8)."""

    name: Name = Field(title="Its name")
    peaceful: bool = Field(default=True, title="It is")
    seeks: Seeks = Field(default="harmony", title="It seeks")
    what_for: Words = Field(default="", title="What for?")
    goal: Words = Field(default="", title="Its goal")
    commandments: Words = Field(default="", title="Its commandments")
    intent: MaybeName = Field(default="", title="Its intent, in one word")
    motto: MaybeName = Field(default="", title="Its motto")
    flaws: list[Name] = Field(default_factory=list, max_length=3, title="Three flaws that it tends")
    bird: Words = Field(default="", title="What does a follower do for an injured bird?")
    bird_why: Words = Field(default="", title="Why?")
    focus: Rating = 5
    tolerance: Rating = 5
    obedience: Rating = 5
    worship: Rating = 5
    sacrifice: Rating = 5

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        realm = require_realm(game, hero)
        if realm.religion:
            raise Refusal(f"{realm.name} has its religion.")
        if refusal := too_young(realm):
            raise refusal
        return Offer("Found a religion", {"peaceful": OneOf(_NATURES, True, required=False)})

    def check(self, game: World, seat: Seat) -> None:
        if len(self.intent.split()) > 1:
            raise Refusal("Sum its intent up in one word.", field="intent")

    def play(self, play: Play, hero: Hero) -> None:
        realm = require_realm(play.game, hero)
        realm.religion = Religion(**self.model_dump())
        nature = "a peaceful" if self.peaceful else "an evil"
        play.proclaim(
            "{realm} takes up {name}, {nature} faith that seeks {seeks}.",
            realm=realm.name,
            name=self.name,
            nature=nature,
            seeks=self.seeks,
        )
        play.note(hero, "founded_religion")


ACTIONS = (FoundReligion,)
