"""What players have typed. Each text is stored once, and all else quotes it by its id."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from pydantic import BaseModel, Field, NonNegativeInt

from kingdoms.engine import Seat
from kingdoms.engine.authorship import author_of
from kingdoms.tables.store.stored_text import StoredText

WITHDRAWN = "[withdrawn]"
_MOST_PREDECESSORS = 20


class Author(BaseModel):
    """The person in a seat. Whoever is handed it is a new author."""

    seat: Seat
    handovers: NonNegativeInt = 0
    count: NonNegativeInt = 0
    latest: list[int] = Field(default_factory=list)
    """The numbers of the texts that they typed last."""
    earlier_counts: list[NonNegativeInt] = Field(default_factory=list)
    """Of the latest of those who had the seat before."""

    @property
    def key(self) -> str:
        return f"{self.seat}.{self.handovers}" if self.handovers else self.seat

    @property
    def successor(self) -> "Author":
        counts = [*self.earlier_counts, self.count][-_MOST_PREDECESSORS:]
        return Author(seat=self.seat, handovers=self.handovers + 1, earlier_counts=counts)

    @property
    def predecessors(self) -> list["Author"]:
        counted = zip(reversed(range(self.handovers)), reversed(self.earlier_counts), strict=False)
        return [Author(seat=self.seat, handovers=n, count=count) for n, count in counted]

    def id_of(self, number: int) -> str:
        return f"{self.key}:{number}"

    def numbers_among(self, ids: Collection[str]) -> list[int]:
        key = self.key
        return [int(id.partition(":")[2]) for id in ids if author_of(id) == key]


@dataclass(slots=True)
class Texts:
    """Those of one table's texts that have been needed so far."""

    fetch: Callable[[Collection[str]], Mapping[str, StoredText]] = lambda ids: {}
    known: dict[str, StoredText] = field(default_factory=dict)

    def keep_only(self, ids: Collection[str]) -> None:
        self.known = {id: self.known[id] for id in ids if id in self.known}

    def stored(self, ids: Collection[str]) -> dict[str, StoredText]:
        known = self.known
        if missing := [id for id in ids if id not in known]:
            known.update(self.fetch(missing))
        return {id: known[id] for id in ids if id in known}

    def words(self, ids: Collection[str]) -> dict[str, str]:
        return {id: each.text for id, each in self.stored(ids).items()}
