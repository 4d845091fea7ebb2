"""Drawing boards, linking them, and naming what is on them (M3.2, M3.6, M9.1, M9.5)."""

from collections.abc import Mapping
from functools import lru_cache

from pydantic import Field

from kingdoms.engine import (
    Limit,
    Name,
    Offer,
    Omitted,
    OneOf,
    Prefilled,
    Refusal,
    Seat,
    Text,
    named,
    phrase,
)
from kingdoms.games.masters.pieces.boards import (
    CAVE,
    DIRECTIONS,
    HOMELAND,
    LARGEST,
    OPEN_GROUND,
    SMALLEST,
    Berth,
    Board,
    Ground,
    Place,
    Sight,
)
from kingdoms.games.masters.pieces.hero import Hero
from kingdoms.games.masters.rules.move import Move
from kingdoms.games.masters.rules.play import HEADS, Play
from kingdoms.games.masters.rules.realm.buildings import building_on
from kingdoms.games.masters.state import World

MOST_BOARDS = Limit("masters.boards", 16)
"""Above ground."""
MOST_CAVES = 4
MOST_ROOMS = 12
MOST_SIGHTS = Limit("masters.named_things", 100)
"""These three are for each board."""
APART = "apart"
_DRAWABLE = frozenset(Ground) - {Ground.FLOOR, Ground.ORE, Ground.EXIT}
_KEY = ". meadow, f forest, l lakeside, S store, C cave, K castle gate, R special room"


def add_board(game: World, name: str, rows: tuple[str, ...], berth: Berth | None = None) -> Board:
    """Lay a board, joined to all that it touches, with a cave under each of its entrances."""
    id = len(game.boards) + 1
    berth = berth or Berth(id, 0, 0)
    board = game.boards[id] = Board(id=id, name=name, rows=rows, berth=berth)
    for other in game.boards.values():
        for direction in DIRECTIONS:
            if other.berth == berth.towards(direction):
                board.joins[direction] = other.id
            if other.berth and other.berth.towards(direction) == berth:
                other.joins[direction] = id
    for mouth in board.find(Ground.CAVE):
        cave = Board(id=len(game.boards) + 1, name=f"The cave at {mouth.square}", rows=CAVE)
        game.boards[cave.id] = cave
        _link(game, mouth, cave.way_out)
    return board


def _link(game: World, one: Place, other: Place) -> None:
    game.boards[one.board].passages[one.square] = other
    game.boards[other.board].passages[other.square] = one


def _above_ground(game: World) -> list[Board]:
    return [board for board in game.boards.values() if board.berth]


@lru_cache(maxsize=256)
def _edges(boards: tuple[tuple[int, str, tuple[str, ...]], ...]) -> Mapping[str, str]:
    """Where a new board can lie, given each board's id, name and joins. Every seat asks."""
    free = {
        f"{id}:{direction}": f"{direction.title()} of {name}"
        for id, name, joins in boards
        for direction in DIRECTIONS
        if direction not in joins
    }
    return free | {APART: "Apart, to be reached by a portal"}


def _flaw_in(rows: list[str]) -> str | None:
    size, squares = len(rows), "".join(rows)
    if not SMALLEST <= size <= LARGEST:
        return f"A board has {SMALLEST} to {LARGEST} rows, and this has {size}."
    for number, row in enumerate(rows, 1):
        if len(row) != size:
            return f"A board is square, but row {number} has {len(row)} squares and not {size}."
    if strange := set(squares) - _DRAWABLE:
        return f"“{min(strange)}” is not a kind of square. Use {_KEY}."
    if squares.count(Ground.CAVE) > MOST_CAVES or squares.count(Ground.ROOM) > MOST_ROOMS:
        return f"A board has at most {MOST_CAVES} caves and {MOST_ROOMS} special rooms."
    if not OPEN_GROUND & set(squares):
        return "Leave some meadow, forest or lakeside."
    return None


class DrawBoard(Move):
    """Add a square board of your own to the world, joined edge to edge or apart (M3.2)."""

    name: Name = Field(title="Its name")
    edge: str = Field(title="Where it lies")
    drawing: Text = Field(title="Its squares", description=f"One row a line: {_KEY}.")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if len(boards := _above_ground(game)) >= MOST_BOARDS:
            raise Refusal(f"A world holds {MOST_BOARDS} boards, and this one is full.")
        edges = _edges(tuple([(board.id, board.name, tuple(board.joins)) for board in boards]))
        drawing = Prefilled("\n".join(HOMELAND), required=True)
        edge = OneOf(edges, why="Another board lies there. Choose a free edge.", rule="M9.1")
        return Offer("Draw a board", {"edge": edge, "drawing": drawing}, occasion="any")

    def check(self, game: World, seat: Seat) -> None:
        if flaw := _flaw_in(self.drawing.split()):
            raise Refusal(flaw, field="drawing")

    def play(self, play: Play, hero: Hero) -> None:
        game, berth, where = play.game, None, "far from any other"
        if self.edge != APART:
            id, direction = self.edge.split(":")
            beside = game.boards[int(id)]
            berth = beside.berth.towards(direction) if beside.berth else None
            where = phrase("{direction} of {beside}", direction=direction, beside=beside.name)
        name = named(f"board-{len(game.boards) + 1}", self.name)
        add_board(game, name, tuple(self.drawing.split()), berth)
        play.proclaim(
            "{hero} maps a new land, {name}, {where}.", hero=hero.name, name=name, where=where
        )


def _portal_site(board: Board) -> Place | None:
    if len(board.sights) >= MOST_SIGHTS:
        return None
    return next((p for p in board.find(*OPEN_GROUND) if p.square not in board.sights), None)


class Imagine(Move):
    """Name something that might be here. On heads it is, and stays on the map (M3.6)."""

    name: Name = Field(title="What might be here?")
    portal_to: int | None = Field(default=None, title="It is a portal to")

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        board = game.boards[hero.place.board]
        if hero.turns < hero.calendar.naming_turn:
            raise Refusal("You get one try after each turn. Move first.")
        built = building_on(game, hero.place) or game.hall.shrine_at(hero.place.key)
        if built or game.ground(hero.place) not in OPEN_GROUND or hero.place.square in board.sights:
            raise Refusal("Something stands here already. Try on an open square.")
        if len(board.sights) >= MOST_SIGHTS:
            raise Refusal(f"A board holds {MOST_SIGHTS} named things, and this one is full.")
        sites = {
            other.id: other.name
            for other in _above_ground(game)
            if other is not board and (not other.sights or _portal_site(other))
        }
        none = Omitted("A portal needs another board to lead to. Draw one first.")
        portal = OneOf(sites, required=False) if sites else none
        return Offer("Might something be here?", {"portal_to": portal})

    def play(self, play: Play, hero: Hero) -> None:
        game, here, coin = play.game, hero.place, play.flip(hero)
        hero.calendar.naming_turn = hero.turns + 1
        if coin != HEADS:
            play.say(
                "{hero} looks for “{name}”, but it is not here.",
                coin,
                hero=hero.name,
                name=self.name,
            )
            return
        game.boards[here.board].sights[here.square] = Sight(name=self.name)
        play.narrate(
            "{hero} finds “{name}” at {square}.",
            coin,
            hero=hero.name,
            name=self.name,
            square=here.square,
        )
        if self.portal_to and (far := _portal_site(game.boards[self.portal_to])):
            game.boards[far.board].sights[far.square] = Sight(name=self.name)
            _link(game, here, far)
            play.say(
                "It leads to {square} in {board}.",
                square=far.square,
                board=game.boards[far.board].name,
            )


class NameRoom(Move):
    """The first to name a special room decides what it is, for everyone (M9.5)."""

    name: Name = Field(title="What is this place?")
    about: str = Field(
        default="", max_length=500, title="Describe it", json_schema_extra={"x-long": True}
    )

    @classmethod
    def offer_to(cls, game: World, hero: Hero) -> Offer:
        if game.ground(hero.place) != Ground.ROOM:
            raise Refusal("Stand in a special room to name it.")
        if hero.place.square in game.boards[hero.place.board].sights:
            raise Refusal("This room has its name already.")
        return Offer("Name this room")

    def play(self, play: Play, hero: Hero) -> None:
        square = hero.place.square
        play.game.boards[hero.place.board].sights[square] = Sight(name=self.name, about=self.about)
        play.proclaim(
            "{hero} names the room at {square}: {name}.",
            hero=hero.name,
            square=square,
            name=self.name,
        )
        if self.about.strip():
            play.narrate(self.about)


ACTIONS = (NameRoom, Imagine, DrawBoard)
