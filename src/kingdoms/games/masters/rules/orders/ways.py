"""Which square an order should walk to: each way says how far a square is from its end."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf

from kingdoms.games.masters.pieces.boards import DIRECTIONS, Place
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.rules.atlas import Leg, routes_from
from kingdoms.games.masters.rules.movement import go_through
from kingdoms.games.masters.rules.play import Play
from kingdoms.games.masters.state import World

Distance = Callable[[Place], float]


def _steps_between(place: Place, goal: Place) -> float:
    """Of two equally near squares, one in line with the goal is the likelier to reach it next."""
    return place.steps_to(goal) + (0.5 if place.x != goal.x and place.y != goal.y else 0)


@dataclass(slots=True)
class Way:
    """The way to a square, one board at a time."""

    play: Play
    hero: Hero
    goal: Place
    legs: dict[int, Leg] = field(default_factory=dict)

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
        return f"The way ends at {self.goal.square}." if self.hero.place == self.goal else None


def to_far_edge(game: World, hero: Hero) -> Distance:
    """To the edge that completes a crossing, and then to the next (M3.7)."""
    board = game.boards[hero.place.board]

    def distance(place: Place) -> float:
        last, at = board.size - 1, {"x": place.x, "y": place.y}
        to_far_edges = [abs(last - edge - at[axis]) for axis, edge in hero.edges.items()]
        to_any_edge = min(place.x, place.y, last - place.x, last - place.y)
        return min(to_far_edges, default=to_any_edge) if place.board == board.id else inf

    return distance
