"""A hero's plaid, and weaving it as a picture (M16)."""

from typing import Literal

from pydantic import BaseModel

Colour = Literal["orange", "red", "blue", "green", "purple", "yellow"]

_DYES = {
    "orange": "#d9762b",
    "red": "#b3322a",
    "blue": "#2f5f9e",
    "green": "#33794a",
    "purple": "#6b3f94",
    "yellow": "#dcb838",
}
_INCH = 8
_SIDE = 9 * _INCH
_REPEATS = range(0, _SIDE, 3 * _INCH)


class Plaid(BaseModel):
    base: Colour
    alternative: Colour | None
    """The other colour that the hero's karma allowed, until they have chosen."""
    bar: Colour | None = None
    pick_line: bool = False
    wizard_line: bool = False

    @property
    def description(self) -> str:
        parts = [
            self.base.capitalize(),
            self.bar and f"a {self.bar} bar",
            self.pick_line and "a dashed light brown line",
            self.wizard_line and "a sapphire line",
        ]
        return ", ".join(part for part in parts if part)

    @property
    def picture(self) -> str:
        """A whole SVG document. It holds nothing that a player typed."""
        threads = [f'<path d="M0 0h{_SIDE}v{_SIDE}H0z" fill="{_DYES[self.base]}"/>']
        if self.bar:
            # A dark edge keeps a bar visible on a base of its own colour.
            bars = "".join(f"M{at + _INCH} -1h{_INCH}v{_SIDE + 2}h-{_INCH}z" for at in _REPEATS)
            threads.append(f'<path d="{bars}" fill="{_DYES[self.bar]}" stroke="#0005"/>')
        if self.pick_line:
            threads.append(_across(_INCH, 'stroke="#d2b48c" stroke-dasharray="4 2"'))
        if self.wizard_line:
            threads.append(_across(2 * _INCH, 'stroke="#0f52ba"'))
        twill = "".join(f"M{at} 0l-{_SIDE} {_SIDE}" for at in range(0, 2 * _SIDE, 3))
        threads.append(f'<path d="{twill}" stroke="#0002" stroke-width=".6"/>')
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_SIDE} {_SIDE}" role="img" '
            f'aria-label="Plaid: {self.description}">{"".join(threads)}</svg>'
        )


def _across(offset: int, stroke: str) -> str:
    lines = "".join(f"M0 {at + offset}h{_SIDE}" for at in _REPEATS)
    return f'<path d="{lines}" stroke-width="1.5" {stroke}/>'
