"""A hero's plaid, and weaving it as a picture (M16)."""

from functools import lru_cache
from typing import Literal, NamedTuple

from kingdoms.games.masters.lore.realm import Stance

Colour = Literal["orange", "red", "blue", "green", "purple", "yellow"]
Hue = Literal[Colour, "teal", "rose", "brown", "grey"]
Shade = Literal["light", "dark"]

DYES: dict[Hue, tuple[str, str, str]] = {
    "red": ("#b3322a", "#f09a8f", "#5e1512"),
    "orange": ("#d9762b", "#f7c08a", "#7a3a0c"),
    "yellow": ("#dcb838", "#f8e996", "#7c640d"),
    "green": ("#33794a", "#a4dcae", "#123c22"),
    "teal": ("#248a8a", "#9fe3de", "#0b4347"),
    "blue": ("#2f5f9e", "#a5c8f2", "#122a52"),
    "purple": ("#6b3f94", "#d0b1ee", "#32174d"),
    "rose": ("#c8548a", "#f8bcd8", "#66173e"),
    "brown": ("#7d5432", "#dcbd98", "#3a2210"),
    "grey": ("#7c8088", "#d9dce2", "#24262b"),
}
"""Each as it is, light, and dark."""
INCH = 8
SETT = 4 * INCH
"""The side of the pattern that repeats."""
_REPEATS = 3


class Plaid(NamedTuple):
    """A tuple, because every view lists every hero's."""

    base: Colour
    alternative: Colour | None
    """The other colour that the hero's karma allowed, until they have chosen."""
    bar: Colour | None = None
    crossbar: Hue | None = None
    shade: Shade = "light"
    """Of the crossbar."""
    pick_line: bool = False
    wizard_line: bool = False
    white_bar: bool = False

    @property
    def description(self) -> str:
        parts = [
            self.base.capitalize(),
            self.bar and f"a {self.bar} bar",
            self.crossbar and f"a {self.shade} {self.crossbar} crossbar",
            self.pick_line and "a dashed light brown line",
            self.wizard_line and "a sapphire line",
            self.white_bar and "a white bar",
        ]
        return ", ".join(part for part in parts if part)

    @property
    def sett(self) -> str:
        """The threads of one repeat, to go inside an SVG."""
        return _weave(self, SETT)

    @property
    def picture(self) -> str:
        """A whole SVG document. It holds nothing that a player typed."""
        side = SETT * _REPEATS
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" role="img" '
            f'aria-label="Plaid: {self.description}">{_weave(self, side)}</svg>'
        )

    def crossed(self, hue: Hue, stance: Stance) -> "Plaid":
        """M16.3."""
        return self._replace(crossbar=hue, shade="dark" if stance is Stance.OFFENSIVE else "light")


@lru_cache(maxsize=512)
def _weave(plaid: Plaid, side: int) -> str:
    def stripes(line: str, dye: str, middle: float, width: float, more: str = "") -> str:
        path = "".join(line.format(at + middle) for at in range(0, side, SETT))
        return f'<path d="{path}" stroke="{dye}" stroke-width="{width}"{more}/>'

    warp, weft, (base, _, shadow) = f"M{{}} 0v{side}", f"M0 {{}}h{side}", DYES[plaid.base]
    # Where warp and weft cross, both show.
    woven, faint, dashed = ' opacity=".78"', ' opacity=".22"', ' stroke-dasharray="2.5 1.5"'
    threads = [f'<path d="M0 0h{side}v{side}H0z" fill="{base}" stroke="none"/>']
    threads += [stripes(line, shadow, INCH, 2 * INCH, faint) for line in (warp, weft)]
    if plaid.bar:
        # A dark edge keeps a bar visible on a base of its own colour.
        dye, _, edge = DYES[plaid.bar]
        threads += [stripes(warp, edge, INCH, INCH + 3), stripes(warp, dye, INCH, INCH + 1)]
    if plaid.white_bar:
        threads.append(stripes(warp, "#fffdf7", 3 * INCH, INCH, woven))
    if plaid.crossbar:
        _, light, dark = DYES[plaid.crossbar]
        threads.append(stripes(weft, light if plaid.shade == "light" else dark, INCH, INCH, woven))
    if plaid.pick_line:
        threads.append(stripes(weft, "#d2b48c", 2.5 * INCH, 1.2, dashed))
    if plaid.wizard_line:
        threads.append(stripes(weft, "#0f52ba", 3.5 * INCH, 1.4))
    twill = "".join(f"M{at} 0L0 {at}M{side} {at}L{at} {side}" for at in range(0, side, 2))
    threads.append(f'<path d="{twill}" stroke="#0002" stroke-width=".5"/>')
    return "".join(threads)
