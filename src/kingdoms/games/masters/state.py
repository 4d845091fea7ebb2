"""The whole of a game of Masters."""

from datetime import datetime, timedelta

from pydantic import Field

from kingdoms.engine import Presence, Refusal, Seat, Stack, State
from kingdoms.games.masters.options import MastersOptions
from kingdoms.games.masters.pieces.battles import Battle
from kingdoms.games.masters.pieces.boards import Board, Place
from kingdoms.games.masters.pieces.deals import Deal
from kingdoms.games.masters.pieces.hall import Hall
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.realm import Realm
from kingdoms.games.masters.pieces.steps import Fighting, HeroStep
from kingdoms.games.masters.pieces.war import Affairs

FIRST_HOUSE = Place(1, 0, 0)
MINUTES_A_TURN = 10
DAYS_A_MONTH = 30
_DAY_LENGTHS = {"turns": 72 * MINUTES_A_TURN, "real": 24 * 60}


class World(State):
    options: MastersOptions
    began: datetime
    minute: int = 0
    """Under the real clock: how long after `began` the table last looked at it."""
    boards: dict[int, Board] = Field(default_factory=dict)
    heroes: dict[Seat, Hero] = Field(default_factory=dict)
    battles: dict[int, Battle] = Field(default_factory=dict)
    deals: dict[int, Deal] = Field(default_factory=dict)
    realms: dict[int, Realm] = Field(default_factory=dict)
    affairs: Affairs = Field(default_factory=Affairs)
    hall: Hall = Field(default_factory=Hall)
    chapter: int = 0
    """The furthest that any hero has come to."""
    numbered: int = 0

    def steps_of(self, seat: Seat) -> Stack[HeroStep] | None:
        hero = self.heroes.get(seat)
        return hero.steps if hero else None

    def next_number(self) -> int:
        self.numbered += 1
        return self.numbered

    @property
    def real_time(self) -> bool:
        return self.options.clock == "real"

    @property
    def day_length(self) -> int:
        return _DAY_LENGTHS[self.options.clock]

    def minute_at(self, now: datetime) -> int:
        return (now - self.began) // timedelta(minutes=1)

    def look_at_clock(self, now: datetime) -> None:
        """If the wall clock has been put back, the game runs on from where it stood."""
        if self.real_time:
            self.began = min(self.began, now - timedelta(minutes=self.minute))
            self.minute = self.minute_at(now)

    def minute_of(self, hero: Hero) -> int:
        return self.minute if self.real_time else hero.calendar.minute

    def day_of(self, hero: Hero) -> int:
        return self.minute_of(hero) // self.day_length

    def in_cave(self, hero: Hero) -> bool:
        return self.boards[hero.place.board].is_cave

    def above_ground(self, place: Place) -> Place:
        """The place itself, or the mouth of the cave that it is in."""
        board = self.boards[place.board]
        return board.passages[board.way_out.square] if board.is_cave else place

    def ground(self, place: Place) -> str:
        return self.boards[place.board].rows[place.y][place.x]

    def locate(self, key: str, field: str) -> Place:
        """The square that a player named."""
        place = Place.read(key)
        board = self.boards.get(place.board) if place else None
        if not place or not board or not board.holds(place.x, place.y):
            raise Refusal("There is no such square. Name one as 1:D3, board first.", "M3.1", field)
        return place

    def realm_of(self, hero: Hero) -> Realm | None:
        return None if hero.realm is None else self.realms[hero.realm]

    def ruler_of(self, realm: Realm) -> Hero | None:
        return None if realm.ruler is None else self.heroes[realm.ruler]

    def owner_of(self, place: Place) -> Realm | None:
        return next((realm for realm in self.realms.values() if realm.owns(place)), None)

    def on_own_land(self, hero: Hero, place: Place) -> bool:
        return hero.realm is not None and self.realms[hero.realm].owns(place)

    def is_flying(self, hero: Hero) -> bool:
        """The cloud waits outside while its rider is in a cave (M13.7)."""
        return hero.on_cloud and not self.in_cave(hero)

    def battle_of(self, hero: Hero) -> Battle | None:
        step = hero.steps.top
        return self.battles[step.battle] if type(step) is Fighting else None

    def group_of(self, hero: Hero) -> list[Hero]:
        """The hero, and those of their clan who are on the same board and not away (M9.2)."""
        clan, board, players = hero.clan, hero.place.board, self.players
        if clan is None:
            return [hero]
        return [
            other
            for other in self.heroes.values()
            if other.place.board == board
            and other.clan == clan
            and (other is hero or players[other.seat].presence is Presence.HERE)
        ]
