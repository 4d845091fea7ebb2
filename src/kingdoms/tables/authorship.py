"""Noting which of an entry's texts its author typed, so that they can later be withdrawn."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from kingdoms.engine import Game, Seat
from kingdoms.tables.links import digest
from kingdoms.tables.record import Record
from kingdoms.tables.typed_text import is_distinctive, strings_in, typed_in

_MOST_AHEAD = 40


@dataclass(slots=True)
class Typing:
    """What was typed in one move, and in the answers given ahead that it may bring into play."""

    game: Game[Any, Any]
    mover: Seat | None
    texts: list[str]
    ahead: dict[Seat, list[str]]

    @classmethod
    def noted(
        cls, game: Game[Any, Any], record: Record, mover: Seat | None, move: Mapping[str, Any]
    ) -> Self:
        texts = typed_in(game, move)
        if mover and texts and game.repertoire.named(move["type"]).secret:
            digests = [*record.typed_ahead.get(mover, ()), *map(_mark, texts)]
            record.typed_ahead[mover] = digests[-_MOST_AHEAD:]
        return cls(game, mover, texts, record.typed_ahead)

    def shown_in(self, body: Mapping[str, Any]) -> list[str] | None:
        """Only what the entry's readers can see anyway. None if it shows no typing but `words`."""
        texts = self.texts if body["by"] == self.mover else []
        ahead = self.ahead.get(body["by"], ())
        if not texts and not ahead:
            return None
        facts, headline = list(strings_in(body["facts"])), body["headline"]
        quoted = [text for text in texts if text in headline]
        shown = [fact for fact in facts if fact in texts]
        shown += [text for text in quoted if is_distinctive(self.game, text)]
        if ahead:
            endings = [headline[-int(mark.partition(":")[0]) :] for mark in ahead]
            shown += [text for text in (*facts, *endings) if _mark(text) in ahead]
        return list(dict.fromkeys(shown)) if shown or quoted else None


def _mark(text: str) -> str:
    return f"{len(text)}:{digest(text)[:16]}"
