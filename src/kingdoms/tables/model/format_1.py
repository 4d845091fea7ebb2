"""Bringing a table of format 1, whose texts had no ids, up to format 2.

An old entry says what its author typed in it, but nothing says which strings elsewhere are copies.
So each such text is given to its own entry, and to that entry's amendments and unveiling, alone.
The database's migration and the import of an old export both come through here.
"""

import re
from collections import Counter, deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from kingdoms.engine import Seat
from kingdoms.engine.finding import Path
from kingdoms.engine.quotes import detach
from kingdoms.engine.sources import Sourced, joined, sourced, start_of
from kingdoms.engine.text import TEXT_LIMIT
from kingdoms.tables.model.entries import Body
from kingdoms.tables.model.texts import WITHDRAWN, Author
from kingdoms.tables.store.stored_text import StoredText

_TALK = {"chatted", "narrated"}
_DROPPED = {"last_words", "typed_ahead", "seen", "consent"}
_Ids = dict[int | None, str]
"""Of an entry's texts: None for its `words`, and the rest by their places in `typed`."""


@dataclass
class Upgrade:
    """Give it every entry in order, and then the record."""

    texts: dict[str, StoredText] = field(default_factory=dict)
    _authors: dict[Seat, Author] = field(default_factory=dict)
    _removed: list[Seat] = field(default_factory=list)
    _former: list[str] = field(default_factory=list)
    _removing: bool = False
    _read: Counter[str] = field(default_factory=Counter)
    _by_number: dict[tuple[str, int], _Ids] = field(default_factory=dict)
    _veiled: deque[_Ids] = field(default_factory=deque)

    def entry(self, body: Body, audience: Collection[Seat] | None) -> Body:
        typed: dict[int | None, str] = dict(
            [(None, body["words"]), *enumerate(body.pop("typed", ()))]
        )
        self._read.update([""] if audience is None else audience)
        if amends := body.get("amends"):
            ids = self._by_number.get(min(amends.items()), {})
        elif body["unveiled"]:
            ids = self._veiled.popleft() if self._veiled else {}
        else:
            ids = self._new_ids(body, typed)
            self._note_seating(body)
            if audience is not None:
                self._veiled.append(ids)
        if ids and not amends:
            for reader in [""] if audience is None else audience:
                self._by_number[reader, self._read[""] + self._read[reader] * bool(reader)] = ids
        return _quoting(body, typed, ids) if ids else body

    def record(self, record: dict[str, Any]) -> dict[str, Any]:
        authors = {seat: author.model_dump() for seat, author in self._authors.items()}
        versions = {reader: version for reader, (version, _) in record.get("seen", {}).items()}
        kept = {name: record[name] for name in record.keys() - _DROPPED}
        new = {"format": 2, "authors": authors, "removed": self._removed, "versions": versions}
        return kept | new | {"former_players": self._former, "requests": {"removed": self._removed}}

    def _new_ids(self, body: Body, typed: dict[int | None, str]) -> _Ids:
        wanted = {slot: text for slot, text in typed.items() if text.strip() and text != WITHDRAWN}
        if body["by"] is None or not wanted:
            return {}
        author, ids = self._author(body["by"]), {}
        author.latest = []
        for slot, text in wanted.items():
            author.count += 1
            author.latest.append(author.count)
            ids[slot] = id = author.id_of(author.count)
            alone = body["kind"] not in _TALK
            self.texts[id] = StoredText(text=text, most=TEXT_LIMIT, entry_only=alone)
        return ids

    def _author(self, seat: Seat) -> Author:
        return self._authors.setdefault(seat, Author(seat=seat))

    def _note_seating(self, body: Body) -> None:
        does = str(body["facts"].get("does")) if body["kind"] == "seating_changed" else ""
        if does.startswith("hands their seat to "):
            self._former.append(body["facts"]["player"])
            handovers = self._author(body["by"]).handovers + 1
            self._authors[body["by"]] = Author(seat=body["by"], handovers=handovers)
        if self._removing and body["kind"] == "presence_changed":
            self._removed.append(body["by"])
        self._removing = does.startswith("removes ")


def _quoting(body: Body, typed: dict[int | None, str], ids: _Ids) -> Body:
    texts = {
        slot: sourced(typed[slot], {"text": id}) for slot, id in ids.items() if typed.get(slot)
    }
    found: list[tuple[Path, Sourced]] = [(("words",), texts.pop(None))] if None in texts else []
    forms = {start_of(text, 70): text.clipped(70) for text in texts.values()}
    forms |= {str(text): text for text in texts.values()}
    if forms:
        whole = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
        pattern = re.compile(rf"(?<!\w)({whole})(?!\w)")
        for path, text in _strings({"headline": body["headline"], "facts": body["facts"]}, ()):
            pieces = enumerate(pattern.split(text))
            quoted = joined("", (forms[piece] if n % 2 else piece for n, piece in pieces))
            found += [(path, quoted)] if isinstance(quoted, Sourced) else []
    del body["text"]
    body["quotes"], body["own"] = detach(body, found), list(ids.values())
    return body


def _strings(value: Any, path: Path) -> Iterator[tuple[Path, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _strings(item, (*path, key))
