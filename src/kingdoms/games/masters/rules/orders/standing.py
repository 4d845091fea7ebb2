"""Standing answers, by which orders and periodic flips are played."""

from typing import Literal

from pydantic import Field

from kingdoms.engine import Between, Narrowing, Offer, OneOf, SomeOf
from kingdoms.games.masters.pieces.hero import BossAnswer, Creature, Hero, RiderAnswer
from kingdoms.games.masters.pieces.steps import AT_ANY_TIME
from kingdoms.games.masters.rules.creatures.seeking import SOUGHT
from kingdoms.games.masters.rules.move import Move
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.state import World

_DIGS = {"gold": "Gold", "agates": "Agates and petrified wood"}
_BOSSES = {
    "ask": "Stop for me",
    "known": "Fight it, if I have beaten its kind",
    "fight": "Fight it",
}
_BOOKS = {False: "Each when it first matters", True: "All of them now"}
_ANSWERS = {"ask": "Ask me", "give": "Tell them what they ask", "fight": "Fight them"}


class SetHabits(Move):
    """Say when orders drink and stop, and which flips are made for you (M0.7)."""

    during = AT_ANY_TIME
    drink_below: int = Field(default=0, title="Drink a potion below this % of health")
    stop_below: int = Field(default=0, title="Stop an order below this % of health")
    rest_below: int = Field(
        default=0,
        title="Break off to heal below this %",
        description="An order goes to your land or your bed, and carries on. 0 for never; try 75.",
    )
    dig_for: Literal["gold", "agates"] = Field(default="gold", title="With a shovel, dig for")
    seek: list[Creature] = Field(default_factory=list, title="Whenever allowed, flip for")
    riders: RiderAnswer = Field(default="ask", title="When Dark Riders come")
    bosses: BossAnswer = Field(default="ask", title="When an order meets a boss")
    whole_book: bool = Field(default=False, title="The pages of the Book")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        habits = hero.habits
        fields: dict[str, Narrowing] = {
            "drink_below": Between(0, 100, habits.drink_below, required=False),
            "stop_below": Between(0, 100, habits.stop_below, required=False),
            "rest_below": Between(0, 100, habits.rest_below, required=False),
            "dig_for": OneOf(_DIGS, habits.dig_for, required=False),
            "seek": SomeOf(SOUGHT, default=habits.seek),
            "riders": OneOf(_ANSWERS, habits.riders, required=False),
            "bosses": OneOf(_BOSSES, habits.bosses, required=False),
            "whole_book": OneOf(_BOOKS, habits.whole_book, required=False),
        }
        return Offer("Set standing orders", fields, occasion="any")

    def play(self, play: Play, hero: Hero) -> None:
        """What was not sent stays as it is."""
        hero.habits = hero.habits.but(**self.model_dump(exclude_unset=True))
        if hero.habits.rest_below:
            play.note(hero, "chose_rest")
        play.say("{hero} has new standing orders.", hero=hero.name)


ACTIONS = (SetHabits,)
