"""Orders to travel to a square, and to cross the board."""

from dataclasses import dataclass
from math import inf

from pydantic import Field

from kingdoms.engine import Name, Offer, Prefilled, Refusal, Seat
from kingdoms.games.masters.move import Move
from kingdoms.games.masters.pieces.boards import DIRECTIONS, Place
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.pieces.steps import Moving, Roaming
from kingdoms.games.masters.play import Play
from kingdoms.games.masters.rules.atlas import Leg, neighbours, routes_from
from kingdoms.games.masters.rules.movement import go_through
from kingdoms.games.masters.rules.orders.errand import Errand
from kingdoms.games.masters.state import World


def _steps_between(place: Place, goal: Place) -> float:
    """Of two equally near squares, one in line with the goal is the likelier to reach it next."""
    return place.steps_to(goal) + (0.5 if place.x != goal.x and place.y != goal.y else 0)


@dataclass(slots=True)
class Way:
    """The way to a square, one board at a time."""

    play: Play
    hero: Hero
    goal: Place
    legs: dict[int, Leg]

    def leg(self) -> Leg:
        board = self.hero.place.board
        if board not in self.legs:
            self.legs[board] = routes_from(self.play.game, board)[self.goal.board] or self.goal
        return self.legs[board]

    def distance(self, place: Place) -> float:
        boards, leg = self.play.game.boards, self.leg()
        if isinstance(leg, Place):
            return _steps_between(place, leg) if place.board == leg.board else inf
        board = boards[self.hero.place.board]
        beyond = boards[board.joins[leg]]
        if place.board == beyond.id:
            return -1 / (1 + place.steps_to(self.goal))
        across, down = DIRECTIONS[leg]
        ahead, aside = (place.x, place.y) if across else (place.y, place.x)
        to_edge = board.size - ahead if across + down > 0 else ahead + 1
        return to_edge + max(aside - beyond.size + 1, 0) if place.board == board.id else inf

    def take_passage(self) -> bool:
        if self.hero.place != self.leg():
            return False
        go_through(self.play, self.hero)
        return True

    def arrived(self) -> str | None:
        return f"Here is {self.goal.square}." if self.hero.place == self.goal else None


class Travel(Move):
    """Play turns until you reach a square, fighting whatever is in the way (M0.7)."""

    during = (Roaming, Moving)
    to: Name = Field(title="To", description="A board’s number and a square, as 1:D3.")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        goal = neighbours(game, hero.place)[0] if hero.at_home else hero.home
        return Offer("Travel", {"to": Prefilled(goal.key, required=True)})

    def check(self, game: World, seat: Seat) -> None:
        hero, goal = game.heroes[seat], game.locate(self.to, "to")
        if goal == hero.place:
            raise Refusal("You are there already.", field="to")
        if goal.board not in routes_from(game, hero.place.board):
            raise Refusal("No join or portal leads to that board yet.", "M3.6", "to")

    def play(self, play: Play, hero: Hero) -> None:
        way = Way(play, hero, play.game.locate(self.to, "to"), {})
        errand = Errand(play, hero, "travels", heeds_health=False)
        errand.carry_out(way.arrived, way.distance, way.take_passage)


class CrossBoard(Move):
    """Play turns from edge to opposite edge, as tracking the Dark Riders asks (M0.7)."""

    times: int = Field(default=1, ge=1, le=20, title="How many times")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if game.in_cave(hero):
            raise Refusal("Only a board above ground counts as crossed.", "M3.7")
        return Offer("Cross the board")

    def play(self, play: Play, hero: Hero) -> None:
        board, enough = play.game.boards[hero.place.board], hero.crossings + self.times

        def distance(place: Place) -> float:
            last, at = board.size - 1, {"x": place.x, "y": place.y}
            to_far_edges = [abs(last - edge - at[axis]) for axis, edge in hero.edges.items()]
            to_any_edge = min(place.x, place.y, last - place.x, last - place.y)
            return min(to_far_edges, default=to_any_edge) if place.board == board.id else inf

        def crossed() -> str | None:
            return "The crossing is done." if hero.crossings >= enough else None

        Errand(play, hero, "marches").carry_out(crossed, distance)


ACTIONS = (Travel, CrossBoard)
