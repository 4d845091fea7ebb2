"""Turning the Wheel of Life, and Nirvana (M15.13 to M15.15)."""

from typing import Literal

from pydantic import Field

from kingdoms.engine import Context, Offer, OneOf, Refusal, Seat, counted, listed, phrase
from kingdoms.games.masters.lore.hall import REGIONS
from kingdoms.games.masters.lore.realm import DAYS_A_WEEK
from kingdoms.games.masters.lore.wheel import VIRTUES, WAYS, virtue_at
from kingdoms.games.masters.pieces.hall import Click, Legend
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.news import News
from kingdoms.games.masters.rules.celestial import vows
from kingdoms.games.masters.rules.celestial.stages import Ascended, ThronesMove, require_avatar
from kingdoms.games.masters.rules.departure import depart
from kingdoms.games.masters.rules.karma import karma
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.unfolding import ChapterBegun
from kingdoms.games.masters.state import World


def _legend(game: World, hero: Hero) -> Legend:
    ascent = hero.ascent
    return Legend(
        name=hero.name,
        people=hero.people,
        level=hero.level,
        days=game.day_of(hero) + 1,
        turns=hero.turns,
        kills=hero.kills,
        crossings=hero.crossings,
        clicks=ascent.clicks,
        karma=karma(game, hero),
        blessed=ascent.blessed or "",
        newcomer=ascent.newcomer.name if ascent.newcomer else "",
        pet=ascent.pet,
        plaid=hero.plaid,
        firsts=hero.firsts,
        foes=hero.foes,
        falls=hero.deeds.get("fell", 0),
    )


def _enter_nirvana(play: Play, hero: Hero) -> None:
    game = play.game
    legend = game.hall.legends[hero.seat] = _legend(game, hero)
    depart(play, hero)
    throne = game.hall.thrones[hero.seat]
    play.proclaim(
        "After {days} and {foes}, {hero} lays the coin down without looking. {kingdom} "
        "keeps its place among the stars, and will be the {region}.",
        days=counted(legend.days, "day"),
        foes=counted(legend.kills, "foe"),
        hero=hero.name,
        kingdom=throne.kingdom,
        region=REGIONS[throne.region].name,
    )
    if throne.shrine:
        play.narrate(throne.shrine.inscription)
    play.record(hero.seat)


def _come_full_circle(game: World, table: Context) -> None:
    avatars = vows.avatars(game)
    names, enter = listed(hero.name for hero in avatars), "enter" if avatars[1:] else "enters"
    table.tell(ChapterBegun(title="Nirvana"))
    table.tell(
        Ascended(
            deed=phrase(
                "The Wheel comes full circle. {names} {enter} Nirvana.", names=names, enter=enter
            )
        )
    )
    game.hall.wheel, game.hall.last_click = 0, None
    for hero in avatars:
        _enter_nirvana(Play(game, table), hero)


class TurnWheel(ThronesMove):
    """Move the Wheel one click. Every hero and kingdom feels the virtue on top, and after twelve
    clicks the same way every Avatar enters Nirvana (M15.13)."""

    way: Literal["forward", "back"] = Field(title="Towards")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        throne, ascent = require_avatar(game, hero), hero.ascent
        vows.require_meetings(game, hero)
        if ascent.pet and ascent.pet.lives != "given":
            raise Refusal(f"First give {ascent.pet.called} to someone who is not an Avatar.")
        if throne.shrine is None:
            raise Refusal("First build your shrine.")
        if ascent.vow is None:
            raise Refusal("Each click needs a task. Take one first.")
        if not ascent.vow.done:
            raise Refusal(f"First keep your vow to {ascent.vow.words}.")
        if not (ways := vows.ways_open(game, hero)):
            wait = counted(ascent.click_day - game.day_of(hero), "day")
            raise Refusal(
                f"After another virtue’s task, a click waits a week. Yours comes in {wait}."
            )
        labels = {way: f"{way.title()}, to {virtue.name}" for way, virtue in ways.items()}
        why = "That way lies another virtue, whose task you have not done. Wait out the week."
        return Offer("Turn the Wheel", {"way": OneOf(labels, next(iter(ways)), why)})

    def play(self, play: Play, hero: Hero) -> None:
        hall, ascent = play.game.hall, hero.ascent
        hall.wheel += WAYS[self.way]
        hall.last_click = Click(hero.name, hall.wheel)
        ascent.vow, ascent.click_day = None, play.game.day_of(hero) + DAYS_A_WEEK
        ascent.clicks += 1
        virtue = virtue_at(hall.wheel)
        play.witnesses.update(play.game.heroes)
        play.proclaim(
            "{hero} turns the Wheel of Life to {virtue}. {blessing}",
            hero=hero.name,
            virtue=virtue.name,
            blessing=virtue.blessing,
        )
        title = f"The Wheel turns to {virtue.name}"
        for each in play.game.heroes.values():
            play.herald(each, News("virtue", "wheel", title, f"{virtue.blessing} {virtue.effect}"))

    def apply(self, game: World, seat: Seat, table: Context) -> None:
        super().apply(game, seat, table)
        if abs(game.hall.wheel) == len(VIRTUES):
            _come_full_circle(game, table)


ACTIONS = (TurnWheel,)
