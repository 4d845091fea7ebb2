"""The map. Each square has a sign of its own, so it reads the same without colour."""

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from kingdoms.drawing import Json, Part, card, dotted, facts, stack
from kingdoms.games.masters.pieces.boards import COLUMNS, Ground

_SIGNS: dict[str, tuple[str, str, str]] = {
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
    legend = Text("\n".join(dotted(*notes[n : n + 5]) for n in range(0, len(notes), 5)), "dim")
    title = f"{board['name']} (board {board['id']})"
    if beside is None or len(squares) > _WIDEST_BESIDE:
        return card(title, *lines, legend, beside, colour="green")
    both = Table.grid(padding=(0, 2))
    both.add_column(width=len(drawn))
    both.add_column(overflow="fold")
    both.add_row(stack(*lines), beside)
    return card(title, both, legend, colour="green")


def _squares(game: Json, seat: str | None) -> list[dict[str, tuple[str, str, str]]]:
    """Row by row, each square's sign by its key."""
    board, figures = game["board"], game["figures"]
    marks = {home: _HOUSE for _, _, _, home, *_ in figures}
    marks |= {place: _ANOTHER for _, _, place, *_ in figures}
    marks |= {place: _YOU for whose, _, place, *_ in figures if whose == seat}
    return [
        {
            (key := f"{board['id']}:{column}{number}"): marks.get(key)
            or _SIGNS.get(ground, (ground, "", ""))
            for column, ground in zip(COLUMNS, row, strict=False)
        }
        for number, row in enumerate(board["rows"], 1)
    ]


def sights(game: Json) -> Part:
    named = {
        square: dotted(sight["name"], sight["about"])
        for square, sight in game["board"]["sights"].items()
    }
    named |= {f"Board {land['id']}": land["name"] for land in game["lands"]}
    return card("The land", facts(named))
