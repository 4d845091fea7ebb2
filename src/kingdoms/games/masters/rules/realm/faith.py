"""A kingdom's religion, and a hero's answer to a wizard (M13.8, M14.1)."""

from typing import Literal

from pydantic import Field

from kingdoms.engine import MaybeName, Name, Offer, OneOf, Refusal, Seat, Words
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Rating, Religion, Seeks
from kingdoms.games.masters.pieces.steps import Roaming, WizardMeeting
from kingdoms.games.masters.rules.move import Decree, Move
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.realm.crown import RulersMove, require_realm, too_young
from kingdoms.games.masters.state import World

WIZARDS_WORD = "A wizard’s word"
WIZARD_KARMA = 10
_WAYS = {"light": "Towards the light: karma +10", "dark": "Towards the dark: karma −10"}
_NATURES = {True: "Peaceful: karma +2", False: "Evil: karma −2"}


def owes_a_choice(hero: Hero) -> bool:
    return "wizard" in hero.meetings and WIZARDS_WORD not in hero.karma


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


class HeedWizard(Move):
    """Having met a wizard, move your karma by 10 either way, once (M14.1)."""

    during = (Roaming, WizardMeeting)
    way: Literal["light", "dark"] = Field(title="Which way")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if not owes_a_choice(hero):
            raise Refusal("That choice is made once, after meeting a wizard.")
        return Offer("Heed the wizard", {"way": OneOf(_WAYS)})

    def play(self, play: Play, hero: Hero) -> None:
        hero.karma[WIZARDS_WORD] = WIZARD_KARMA if self.way == "light" else -WIZARD_KARMA
        play.narrate(
            "{hero} heeds the wizard, and turns towards the {way}.", hero=hero.name, way=self.way
        )


ACTIONS = (FoundReligion, HeedWizard)
