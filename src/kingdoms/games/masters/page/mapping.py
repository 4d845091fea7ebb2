"""Laying out the map and the atlas, for the page."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from markupsafe import Markup

from kingdoms.games.masters.pieces.boards import Place, place_of
from kingdoms.games.masters.view.world import Figure, Land

Colour = Callable[[str], str]
"""The class that gives a seat its colour."""
SQUARE = 40
"""The side of a square, in the map's units."""
MOST_ON_A_SQUARE = 3
_APART = 5
_FITS_A_PHONE = 10


def frame(size: int) -> Markup:
    """The attributes that the map's layers share, with a margin for letters and numbers."""
    side, look = size * SQUARE + 28, "layer large" if size > _FITS_A_PHONE else "layer"
    return Markup(f'class="{look}" viewBox="-14 -14 {side} {side}" width="{side}" height="{side}"')


_PAWN = Markup(
    '<g class="pawn dyed {look}" data-key="{seat}" transform="translate({x} {y})">'
    '<use href="#pawn" width="40" height="40"/><use href="#dress-{seat}"/>'
    '<text x="20" y="32">{initial}</text>{badges}</g>'
)
_SWORD = Markup('<use class="sprite tint-steel" href="#i-sword" x="26" width="15" height="15"/>')
_MORE = Markup('<text class="more" x="14" y="9">+{}</text>')


@lru_cache(maxsize=4096)
def _pawn(figure: Figure, shift: int, hidden: int, mine: bool, colour: Colour) -> Markup:
    """Each step of any hero redraws every seat's pawns, so they are not left to a template."""
    place = place_of(figure.place)
    return _PAWN.format(
        look=f"{colour(figure.seat)}{' mine' if mine else ''}",
        seat=figure.seat,
        x=place.x * SQUARE + shift,
        y=place.y * SQUARE,
        initial=figure.name[:1],
        badges=(_SWORD if figure.fighting else Markup()) + (_MORE.format(hidden) if hidden else ""),
    )


def pawns(figures: Sequence[Figure], board: int, me: str | None, colour: Colour) -> Markup:
    """Heroes on one square stand side by side, and the reader's in front."""
    in_order = [f for f in figures if f.seat != me] + [f for f in figures if f.seat == me]
    crowds, drawn = defaultdict(list), {}
    for figure in in_order:
        crowds[figure.place].append(figure)
    for key, crowd in crowds.items():
        shown = crowd[-MOST_ON_A_SQUARE:] if place_of(key).board == board else []
        for n, figure in enumerate(shown):
            shift, hidden = _APART * (2 * n + 1 - len(shown)), 0 if n else len(crowd) - len(shown)
            drawn[figure.seat] = _pawn(figure, shift, hidden, figure.seat == me, colour)
    return Markup("".join([drawn[f.seat] for f in in_order if f.seat in drawn]))


def houses(figures: Sequence[Figure], board: int, me: str | None) -> Iterable[tuple[Place, str]]:
    """Each house on a board, with the hero whose colour it wears: the reader, if it is shared."""
    homes = {f.home: f.seat for f in figures} | {f.home: f.seat for f in figures if f.seat == me}
    return [(place_of(key), seat) for key, seat in homes.items() if place_of(key).board == board]


@lru_cache(maxsize=256)
def patches(rows: tuple[str, ...], ground: str) -> str:
    """An SVG path that covers each square of one kind, in squares."""
    squares = ((x, y) for y, row in enumerate(rows) for x, on in enumerate(row) if on == ground)
    return "".join(f"M{x} {y}h1v1h-1z" for x, y in squares)


def atlas(lands: Sequence[Land]) -> list[list[tuple[Land, int, int]]]:
    """Boards that are joined, each with its column and row among them."""
    realms = defaultdict(list)
    for land in lands:
        realms[land.berth.land].append(land)
    laid = []
    for realm in realms.values():
        left, top = min(b.berth.column for b in realm), min(b.berth.row for b in realm)
        laid.append([(b, b.berth.column - left, b.berth.row - top) for b in realm])
    return laid
