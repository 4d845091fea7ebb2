"""A seat's journal, as far as it has been read."""

from dataclasses import dataclass, field

from rich.console import RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.text import Text

from kingdoms.drawing import Json, stack
from kingdoms.terminal.backend import Backend

_LONGEST_RULED = 60
_STYLES = {"chapter": "bold", "milestone": "bold", "bookkeeping": "dim", "chat": "magenta"}


@dataclass
class Story:
    entries: dict[int, Json] = field(default_factory=dict)
    """By number, each as it was last amended."""
    fetched: int = 0
    told: int = 0

    def catch_up(self, backend: Backend, seat: str) -> None:
        while page := backend.entries(seat, self.fetched):
            for entry in page:
                number = entry.get("amends") or entry["n"]
                self.entries[number] = entry | {"tone": entry.get("amended_tone", entry["tone"])}
                if number <= self.told and not entry.get("undone"):
                    # New wording for what is already on the screen.
                    self._retell(number, entry["n"])
            self.fetched = page[-1]["n"]

    def _retell(self, number: int, position: int) -> None:
        self.entries[position] = self.entries[number] | {"echoes": number}

    @property
    def untold(self) -> list[Json]:
        later = (self.entries.get(number) for number in range(self.told + 1, self.fetched + 1))
        return [entry for entry in later if entry and not entry.get("undone")]

    @property
    def whole(self) -> list[Json]:
        return [e for e in self.entries.values() if not (e.get("undone") or "echoes" in e)]

    def tell(self) -> list[Json]:
        untold, self.told = self.untold, self.fetched
        return untold


def drawn(entry: Json, headline: Text | None, *, numbered: bool) -> RenderableType:
    """A player's own words are indented, so that they cannot pass for the table's."""
    line = Text(style=_STYLES.get(entry["tone"], ""))
    change = "(withdrawn) " if entry.get("withdrawn") else "(reworded) "
    line.append(change * ("echoes" in entry) + "(secret) " * entry["secret"])
    line.append(headline or " ".join(entry["headline"].split()))
    line.append(" says:" if entry["tone"] == "chat" else "")
    line.append(f" (entry {entry.get('amends') or entry['n']})" if numbered else "", "dim")
    words = Padding(Text(entry["words"], "italic"), (0, 0, 0, 4), expand=False)
    # A rule would cut a long heading short.
    ruled = entry["tone"] == "chapter" and len(line) < _LONGEST_RULED
    return stack(Rule(line, style="dim") if ruled else line, words if entry["words"] else None)
