"""The lie of the land: straight lines across joined boards, and the way from one to another."""

from collections.abc import Iterator

from kingdoms.games.masters.pieces.boards import DIRECTIONS, Ground, Place
from kingdoms.games.masters.state import World

Leg = Place | str
"""How to leave a board: by the passage on a square, or over the join in a direction."""


def next_square(game: World, place: Place, direction: str) -> Place | None:
    """Boards of different sizes are joined from their top and left corners (M9.1)."""
    across, down = DIRECTIONS[direction]
    board, x, y = game.boards[place.board], place.x + across, place.y + down
    if board.holds(x, y):
        return Place(board.id, x, y)
    if direction not in board.joins:
        return None
    beyond = game.boards[board.joins[direction]]
    entry = 0 if across + down > 0 else beyond.size - 1
    x, y = (entry, y) if across else (x, entry)
    return Place(beyond.id, x, y) if beyond.holds(x, y) else None


def line_from(game: World, place: Place, direction: str, length: int) -> list[Place]:
    line: list[Place] = []
    while len(line) < length and (ahead := next_square(game, place, direction)):
        line.append(place := ahead)
    return line


def neighbours(game: World, place: Place) -> list[Place]:
    return [near for direction in DIRECTIONS if (near := next_square(game, place, direction))]


def _ways_out(game: World, board_id: int) -> Iterator[tuple[Leg, int]]:
    board = game.boards[board_id]
    yield from board.joins.items()
    for square, beyond in board.passages.items():
        yield game.locate(f"{board_id}:{square}", "to"), beyond.board


def routes_from(game: World, start: int) -> dict[int, Leg | None]:
    """Every board that can be reached, nearest first, with the first leg of the way there."""
    routes: dict[int, Leg | None] = {start: None}
    reached = [start]
    for board in reached:
        for leg, beyond in _ways_out(game, board):
            if beyond not in routes:
                routes[beyond] = routes[board] or leg
                reached.append(beyond)
    return routes


def nearest(game: World, place: Place, ground: Ground) -> Place | None:
    """On this board if it has one, and otherwise on the nearest that does."""
    if here := list(game.boards[place.board].find(ground)):
        return min(here, key=place.steps_to)
    boards = (game.boards[id] for id in routes_from(game, place.board))
    return next((found for board in boards for found in board.find(ground)), None)
