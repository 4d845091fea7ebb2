"""All that is printed or typed passes through here, and so nothing printed steers the terminal."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rich.columns import Columns
from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.text import Text

from kingdoms.printable import one_line, printable

if TYPE_CHECKING:
    from kingdoms.terminal.line_editing import LineEditor

_WIDEST = 100
_ERASE_LINE = "\r\x1b[2K"
_ERASE_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class Screen:
    def __init__(self) -> None:
        self._console = Console(markup=False, highlight=False, emoji=False)
        self._typed_at = sys.stdin.isatty()
        self._erasable = sys.stdout.isatty() and not self._console.is_dumb_terminal
        self._editor = _line_editor() if self._typed_at and self._erasable else None

    def show(self, *things: RenderableType, style: str = "") -> None:
        for thing in things:
            drawn = self._drawn(Text(thing, style) if isinstance(thing, str) else thing)
            self._console.print(Segments(drawn), crop=False)

    def show_whole(self, line: str) -> None:
        """Unbroken however long it is, so that it can be copied."""
        self._console.print(one_line(line), soft_wrap=True)

    def as_text(self, thing: RenderableType) -> str:
        return "".join(segment.text for segment in self._drawn(thing))

    def _drawn(self, thing: RenderableType) -> list[Segment]:
        options = self._console.options.update_width(min(self._console.width, _WIDEST))
        return [Segment(printable(s.text), s.style) for s in self._console.render(thing, options)]

    def warn(self, message: str) -> None:
        self.show(f"! {one_line(message)}", style="yellow")

    def list_choices(self, choices: Iterable[tuple[str, str]], style: str = "") -> None:
        """Each is the key to type, and its label."""
        cells = [
            Text.assemble((f"{key:>3}) ", "bold cyan"), (one_line(label), style))
            for key, label in choices
        ]
        if len(cells) > 4:
            self.show(Columns(cells, column_first=True))
        else:
            self.show(*cells)

    def ask(self, prompt: str) -> str:
        """One line. Raises `EOFError` at the end of input."""
        answer = (self._editor.ask if self._editor else input)(one_line(prompt))
        if not self._typed_at:
            self.show(Text(answer))
        return answer

    @property
    def is_being_pasted_into(self) -> bool:
        """Whether more came with the line that was just read."""
        return bool(self._editor and self._editor.has_keys_waiting)

    @contextmanager
    def interrupting(self, prompt: str) -> Iterator[None]:
        """Print while another thread waits in `ask`, and give back what was half typed."""
        sys.stdout.write(_ERASE_LINE if self._editor else "\n")
        yield
        sys.stdout.write(one_line(prompt + (self._editor.half_typed if self._editor else "")))
        sys.stdout.flush()

    def wipe(self) -> None:
        """Leave nothing to scroll back to, where the terminal allows."""
        if self._erasable:
            sys.stdout.write(_ERASE_SCREEN_AND_SCROLLBACK)
        else:
            self._console.line(self._console.height if sys.stdout.isatty() else 1)


def _line_editor() -> "LineEditor | None":
    try:
        from kingdoms.terminal.line_editing import LineEditor
    except ImportError:
        return None
    return LineEditor()
