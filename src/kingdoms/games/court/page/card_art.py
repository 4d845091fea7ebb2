"""Card faces as SVG. The shapes that they use are in templates/shapes.html."""

from functools import cache

from markupsafe import Markup

from kingdoms.games.court.pieces.cards import Card, face

_LEFT, _MIDDLE, _RIGHT = 35, 50, 65
_CORNERS = [(x, y) for x in (_LEFT, _RIGHT) for y in (32, 108)]
_SIX = [*_CORNERS, (_LEFT, 70), (_RIGHT, 70)]
_EIGHT = [*_CORNERS, *((x, y) for x in (_LEFT, _RIGHT) for y in (57, 83))]
_PIPS = {
    "2": [(_MIDDLE, 32), (_MIDDLE, 108)],
    "3": [(_MIDDLE, 32), (_MIDDLE, 70), (_MIDDLE, 108)],
    "4": _CORNERS,
    "5": [*_CORNERS, (_MIDDLE, 70)],
    "6": _SIX,
    "7": [*_SIX, (_MIDDLE, 51)],
    "8": [*_SIX, (_MIDDLE, 51), (_MIDDLE, 89)],
    "9": [*_EIGHT, (_MIDDLE, 70)],
    "10": [*_EIGHT, (_MIDDLE, 44), (_MIDDLE, 96)],
}
_FIGURES = {"J": "helm", "Q": "coronet", "K": "crown"}


def _shape(name: str, x: float, y: float, size: float, *, upside_down: bool = False) -> str:
    turn = f' transform="rotate(180 {x} {y})"' if upside_down else ""
    place = f'x="{x - size / 2:g}" y="{y - size / 2:g}" width="{size}" height="{size}"'
    return f'<use href="#{name}" {place}{turn}/>'


def _picture(rank: str, suit: str) -> str:
    if rank == "A":
        return _shape(suit, 50, 70, 52)
    if rank in _FIGURES:
        frame = '<rect class="frame" x="27" y="24" width="46" height="92" rx="3"/>'
        return frame + _shape(_FIGURES[rank], 50, 52, 38) + _shape(suit, 50, 92, 28)
    return "".join(_shape(suit, x, y, 19, upside_down=y > 70) for x, y in _PIPS[rank])


@cache
def card_art(card: Card) -> Markup:
    rank, suit, _, name = face(card)
    if suit is None:
        art = _shape("jester", 50, 60, 68) + '<text class="title" x="50" y="118">JOKER</text>'
    else:
        index = f'<text x="14" y="24">{rank}</text>{_shape(suit, 14, 36, 15)}'
        art = f'{index}<g transform="rotate(180 50 70)">{index}</g>{_picture(rank, suit)}'
    frame = f'class="card {suit or "joker"}" viewBox="0 0 100 140" role="img" aria-label="{name}"'
    return Markup(f"<svg {frame}>{art}</svg>")
