"""The map. Each square has a sign of its own, so it reads the same without colour."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from kingdoms.drawing import Json, Part, card, dotted, facts, stack
from kingdoms.games.masters.pieces.boards import COLUMNS, OPEN_GROUND, Ground, Place

Sign = tuple[str, str, str]
"""A letter, its style, and its name in the legend."""

_SIGNS: dict[str, Sign] = {
    Ground.MEADOW: ("·", "green", ""),
    Ground.FLOOR: ("·", "dim", ""),
    Ground.FOREST: ("♣", "green", "forest"),
    Ground.LAKESIDE: ("~", "blue", "lakeside"),
    Ground.STORE: ("S", "bold yellow", "store"),
    Ground.CAVE: ("C", "bold", "cave"),
    Ground.CASTLE: ("K", "bold magenta", "castle"),
    Ground.ROOM: ("R", "bold cyan", "room"),
    Ground.ORE: ("o", "bold yellow", "ore"),
    Ground.EXIT: ("X", "bold", "way out"),
}
_YOU, _ANOTHER, _HOUSE = (
    ("@", "bold reverse", "you"),
    ("&", "bold red", "hero"),
    ("H", "bold", "house"),
)
_GATE = "G", "bold blue", "gate"
_CLAIMED, _BUILT = (":", "yellow", "a kingdom’s land"), ("#", "bold yellow", "building")
_WIDEST_BESIDE = 12


def map_of(game: Json, seat: str | None, beside: Part) -> RenderableType:
    board = game["board"]
    squares = _squares(game, seat)
    reach = (
        {key for line in game["scene"]["reach"].values() for key in line}
        if game["scene"]
        else set()
    )
    gap = " " if len(squares) <= 24 else ""
    drawn = Text("   " + "".join(f"{name:>2}{gap}" for name in COLUMNS[: len(squares)]), "dim")
    lines, used = [drawn], set[str]()
    for number, row in enumerate(squares, 1):
        line = Text.assemble((f"{number:>2} ", "dim"))
        for key, (sign, style, name) in row.items():
            before, after = ("[", "]" * len(gap)) if key in reach else (" ", gap)
            line.append(before, "bold").append(sign, style).append(after, "bold")
            used |= {f"{sign} {name}"} if name else set()
        lines.append(line)
    joins = (f"{way}: board {other}" for way, other in board["joins"].items())
    notes = [*sorted(used), *(["[ ] in reach"] if reach else []), *joins]
    legend = Text("\n".join("   ".join(notes[n : n + 5]) for n in range(0, len(notes), 5)), "dim")
    title = f"{board['name']} (board {board['id']})"
    if beside is None or len(squares) > _WIDEST_BESIDE:
        return card(title, *lines, legend, beside, colour="green")
    both = Table.grid(padding=(0, 2))
    both.add_column(width=len(drawn))
    both.add_column(overflow="fold")
    both.add_row(stack(*lines), beside)
    return card(title, both, legend, colour="green")


def _squares(game: Json, seat: str | None) -> list[dict[str, Sign]]:
    """Row by row, each square's sign by its key."""
    board, figures = game["board"], game["figures"]
    marks = dict(_domains(game["domains"]))
    marks |= {gate["place"]: _GATE for gate in game["celestial"]["gates"]}
    marks |= {home: _HOUSE for _, _, _, home, *_ in figures}
    marks |= {place: _ANOTHER for _, _, place, *_ in figures}
    marks |= {place: _YOU for whose, _, place, *_ in figures if whose == seat}
    squares = []
    for number, row in enumerate(board["rows"], 1):
        grounds = {f"{board['id']}:{x}{number}": on for x, on in zip(COLUMNS, row, strict=False)}
        squares.append({key: _sign(on, marks.get(key)) for key, on in grounds.items()})
    return squares


def _sign(ground: str, mark: Sign | None) -> Sign:
    """A claim does not hide a store or a cave."""
    if mark and (mark != _CLAIMED or ground in OPEN_GROUND):
        return mark
    return _SIGNS.get(ground, (ground, "", ""))


def _domains(domains: list[Any]) -> Iterator[tuple[str, Sign]]:
    for _, _, _, blocks, sites in domains:
        for corner in blocks:
            yield from ((key, _CLAIMED) for key in _area(corner, 2, 2))
        for _, _, _, corner, width, height, _ in sites:
            yield from ((key, _BUILT) for key in _area(corner, width, height))


def _area(corner: str, width: int, height: int) -> list[str]:
    at = Place.read(corner)
    steps = product(range(width), range(height))
    return [Place(at.board, at.x + x, at.y + y).key for x, y in steps] if at else []


def sights(game: Json) -> Part:
    named = {
        square: dotted(sight["name"], sight["about"])
        for square, sight in game["board"]["sights"].items()
    }
    named |= {f"Board {land['id']}": land["name"] for land in game["lands"]}
    return card("The land", facts(named))
