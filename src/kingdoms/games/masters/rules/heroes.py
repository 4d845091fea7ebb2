"""Making a hero, and how one grows (M1)."""

from typing import Annotated

from pydantic import Field

from kingdoms.engine import (
    Action,
    Between,
    Context,
    Event,
    MaybeName,
    Name,
    Offer,
    Prefilled,
    Refusal,
    Seat,
    Tone,
    counted,
    listed,
    named,
)
from kingdoms.games.masters.lore.bestiary import AGES
from kingdoms.games.masters.lore.foes import SKILLS
from kingdoms.games.masters.lore.growth import (
    PEOPLES,
    POINTS_A_LEVEL,
    STARTING_POINTS,
    TITLES,
    Stat,
    experience_to_leave,
)
from kingdoms.games.masters.lore.realm import RECRUITING_LEVEL, SETTLING_LEVEL
from kingdoms.games.masters.pieces.boards import OPEN_GROUND, Place
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.news import News
from kingdoms.games.masters.pieces.steps import AT_ANY_TIME, Roaming
from kingdoms.games.masters.rules import sums
from kingdoms.games.masters.rules.celestial.newcomers import initiate, patrons
from kingdoms.games.masters.rules.move import Move
from kingdoms.games.masters.rules.plaid import weave_level
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.rules.unfolding import unfold
from kingdoms.games.masters.rules.whereabouts import touch_edges
from kingdoms.games.masters.state import FIRST_HOUSE, World

Points = Annotated[int, Field(ge=0, le=STARTING_POINTS)]
_GAINS = "More health, and more points to spend."


class HeroMade(Event):
    tone = Tone.MILESTONE
    name: str
    people: str
    home: str

    def headline(self) -> str:
        who = f"{self.name}, {self.people}," if self.people else self.name
        return f"{who} sets out from a house at {self.home}."


def _cannot_settle(game: World, home: Place) -> Refusal | None:
    if game.boards[home.board].is_cave or game.ground(home) not in OPEN_GROUND:
        return Refusal("A house stands on meadow, forest or lakeside.", "M9.1", "home")
    owner = game.owner_of(home)
    if owner and all(hero.home != home for hero in game.heroes.values()):
        return Refusal(f"{home.square} belongs to {owner.name}.", "M9.1", "home")
    return None


def _usual_home(game: World) -> Place:
    """A1, unless a kingdom has taken it. In a world with no room left, A1 all the same."""
    squares = (at for board in game.boards.values() for at in board.find(*sorted(OPEN_GROUND)))
    return next((at for at in squares if not _cannot_settle(game, at)), FIRST_HOUSE)


class MakeHero(Action[World]):
    """Name your hero and spread 50 points. Strength makes the first battles short (M1.2)."""

    name: Name = Field(title="Your hero’s name")
    people: MaybeName = Field(default="", title="Their people", description="No effect on play.")
    strength: Points = 30
    intelligence: Points = 0
    charisma: Points = 0
    endurance: Points = 20
    dexterity: Points = 0
    home: MaybeName = Field(default="", title="The square of their house, for good")
    patron: Seat | None = Field(default=None, title="Who brought you in?")

    @classmethod
    def offer(cls, game: World, seat: Seat) -> Offer:
        if seat in game.heroes:
            raise Refusal("You have your hero, and they are your only one.", "M1.1")
        if seat in game.hall.legends:
            raise Refusal("Your hero has entered Nirvana, and their story is told.", "M15.15")
        name = Prefilled(game.player_name(seat), required=True)
        home = Prefilled(_usual_home(game).key)
        fields = {"name": name, "home": home, "patron": patrons(game)}
        return Offer("Set out", fields, primary=True, suggestions={"people": PEOPLES})

    def _home(self, game: World) -> Place:
        return game.locate(self.home, "home") if self.home else _usual_home(game)

    def check(self, game: World, seat: Seat) -> None:
        spent = sum(getattr(self, stat) for stat in Stat)
        if spent != STARTING_POINTS:
            raise Refusal(f"Spread exactly {STARTING_POINTS} points. These come to {spent}.")
        if self.home and (refusal := _cannot_settle(game, self._home(game))):
            raise refusal

    def apply(self, game: World, seat: Seat, table: Context) -> None:
        game.look_at_clock(table.now)
        home, stats = self._home(game), {stat: getattr(self, stat) for stat in Stat}
        name = named(f"hero-{seat}", self.name)
        hero = Hero(seat=seat, name=name, people=self.people, home=home, place=home, stats=stats)
        hero.steps.push(Roaming())
        hero.calendar.riders_day += game.day_of(hero)
        game.heroes[seat] = hero
        touch_edges(game, hero)
        unfold(game, table, hero)
        table.tell(HeroMade(by=seat, name=hero.name, people=hero.people, home=home.square))
        if self.patron:
            play = Play(game, table)
            initiate(play, game.heroes[self.patron], hero)
            play.record(seat)


class SpendPoints(Move):
    """Each level brings 5 points to add to your stats (M1.6)."""

    during = AT_ANY_TIME
    strength: int = 0
    intelligence: int = 0
    charisma: int = 0
    endurance: int = 0
    dexterity: int = 0

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if not hero.points:
            raise Refusal("You have no points to spend. The next level brings 5.")
        fields = {stat.value: Between(0, hero.points, 0, required=False) for stat in Stat}
        fields[Stat.STRENGTH] = Between(0, hero.points, hero.points)
        return Offer(f"Spend {counted(hero.points, 'point')}", fields, occasion="any")

    def check(self, game: World, seat: Seat) -> None:
        spent, points = sum(getattr(self, stat) for stat in Stat), game.heroes[seat].points
        if not 1 <= spent <= points:
            raise Refusal(f"Spend from 1 to {points} points. These come to {spent}.")

    def play(self, play: Play, hero: Hero) -> None:
        raised = {stat: points for stat in Stat if (points := getattr(self, stat))}
        for stat, points in raised.items():
            hero.stats[stat] += points
            hero.points -= points
        stats = listed(f"{stat.title()} to {hero.stats[stat]}" for stat in raised)
        play.say("{hero} raises {stats}.", hero=hero.name, stats=stats)


def _opened_by(level: int) -> list[str]:
    opened = [
        f"The {arm} gains a skill: {s.name}." for arm, s in SKILLS.items() if s.level == level
    ]
    opened += ["New beasts are abroad."] if level in AGES else []
    opened += ["Villagers will follow you."] if level == RECRUITING_LEVEL else []
    return opened + (["Villagers settle."] if level == SETTLING_LEVEL else [])


def _herald_level(play: Play, hero: Hero, title: str) -> None:
    """Its card replaces the last level's, unless that one tells of something new."""
    last = News("level", "hero", f"Level {hero.level - 1}", _GAINS)
    hero.news = [each for each in hero.news if each != last]
    text = " ".join([_GAINS, *_opened_by(hero.level)])
    play.herald(hero, News("level", "hero", f"Level {hero.level}{title}", text))


def gain_experience(play: Play, hero: Hero, experience: int) -> None:
    """M1.5, M1.6 and M1.8."""
    hero.experience += experience
    while hero.experience >= experience_to_leave(hero.level):
        hero.experience -= experience_to_leave(hero.level)
        growth = sums.total(sums.growth_terms(sums.stat(play.game, hero, Stat.ENDURANCE)))
        hero.level += 1
        hero.points += POINTS_A_LEVEL
        hero.vigour += growth
        hero.health += growth
        title = f", and the title of {TITLES[hero.level]}" if hero.level in TITLES else ""
        tell = play.proclaim if title else play.say if hero.level % 10 else play.recount
        tell("{hero} reaches level {level}{title}!", hero=hero.name, level=hero.level, title=title)
        _herald_level(play, hero, title)
        weave_level(play, hero)


ACTIONS = (MakeHero, SpendPoints)
