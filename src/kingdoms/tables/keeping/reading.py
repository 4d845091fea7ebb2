"""Reading a document, and saying what is wrong with one that cannot be read."""

import json
import re
from codecs import iterdecode
from dataclasses import dataclass, field
from datetime import UTC
from math import inf
from sys import intern
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json

from kingdoms.engine import Malformed, Seat, clipped
from kingdoms.engine.invalid import reason_for
from kingdoms.engine.notices import SeedSealed
from kingdoms.tables.errors import TooLarge
from kingdoms.tables.keeping.document import (
    KIND,
    VERSION,
    Checksum,
    Head,
    JournalShape,
    MoveShape,
    TextShape,
    canonical,
    ordered_parts,
)
from kingdoms.tables.keeping.long_json import LongJson, TooManyValuesError
from kingdoms.tables.keeping.picture_rows import PictureShape
from kingdoms.tables.model.key_order import restore_key_order
from kingdoms.tables.store.archive import PastEntry, PastMove
from kingdoms.tables.store.pictures import Encoded
from kingdoms.tables.store.stored_text import StoredText

ALTERED = "This file fails its checksum: it was changed or damaged after it was exported."
_NOT_OURS = "This is not a table that Kingdoms exported."
_PIECE = 1_000_000
_UNFINISHED = re.compile(r"[\w\\.+-]{0,6}\s*")

ShapeT = TypeVar("ShapeT", bound=BaseModel)


@dataclass
class Lists:
    moves: list[PastMove] = field(default_factory=list)
    journal: list[PastEntry] = field(default_factory=list)
    texts: dict[str, StoredText] = field(default_factory=dict)
    pictures: dict[str, Encoded] = field(default_factory=dict)
    seats: set[Seat | None] = field(default_factory=set)
    """All that the rows name."""
    seals: list[tuple[int, str]] = field(default_factory=list)
    """The move of each seal that was shown to everyone, and its facts as canonical JSON."""

    def add_move(self, row: Any) -> None:
        move = _shaped(MoveShape, row, f"moves.{len(self.moves)}")
        made, throws = to_json({"type": move.type}).decode(), to_json(move.throws).decode()
        at = move.at.astimezone(UTC)
        self.moves.append(PastMove(len(self.moves) + 1, at, move.seat, made, throws))
        self.seats.add(move.seat)

    def add_text(self, row: Any) -> None:
        text = _shaped(TextShape, row, f"texts.{len(self.texts)}")
        self.texts[text.id] = StoredText(**text.model_dump(exclude={"id"}))

    def add_picture(self, row: Any) -> None:
        picture = _shaped(PictureShape, row, f"pictures.{len(self.pictures)}")
        self.pictures[picture.id] = Encoded(picture.whole, picture.small)

    def add_entry(self, row: Any) -> None:
        told = _shaped(JournalShape, row, f"journal.{len(self.journal)}")
        restore_key_order(row["entry"]["facts"], told.key_order)
        audience = None if told.to is None else sorted({Seat(intern(s)) for s in told.to})
        body = to_json({name: part for name, part in row["entry"].items() if name != "n"})
        from_json(body)  # What is stored must be shallow enough to read back.
        self.journal.append(PastEntry(told.move, audience, body.decode()))
        self.seats.update(audience or (), [told.entry.by])
        if told.entry.kind == SeedSealed.slug and audience is None:
            self.seals.append((told.move, canonical(told.entry.facts)))


@dataclass
class Document:
    head: Head
    lists: Lists
    intact: bool
    """Whether it passes its checksum."""
    size: int


def too_large(most: int) -> TooLarge:
    return TooLarge(f"This file is too large: an imported table may hold {most:,} bytes.")


def read(raw: bytes, most_values: float = inf) -> Document:
    """Raises `Malformed`, with the cause. Whether it is `intact` is left to the caller."""
    if raw.startswith(b"SQLite format 3"):
        raise Malformed(f"{_NOT_OURS} A whole server's backup is for `kingdoms restore`.")
    try:
        source = LongJson(_in_utf8(raw), most_values)
        if not source.is_at("{"):
            raise Malformed(f"{_NOT_OURS} It is not a JSON object.")
        return _read(source, len(raw))
    except UnicodeDecodeError:
        raise Malformed(f"{_NOT_OURS} It is not text in UTF-8 or UTF-16.") from None
    except TooManyValuesError:
        raise TooLarge(
            f"This file is too large: a table, or any one of its moves or entries, may hold "
            f"{most_values:,} values. Whoever runs the server can still use `kingdoms import`."
        ) from None
    except json.JSONDecodeError as error:
        if _ends_early(error):
            raise _cut_short() from None
        place = f"line {error.lineno:,}, column {error.colno:,}"
        raise Malformed(f"This file is damaged: it is not valid JSON at {place}.") from None
    except RecursionError:
        raise Malformed("This file is damaged: it is nested too deeply.") from None
    except (ValueError, OverflowError):
        raise Malformed("This file is damaged: it holds a value that no table could.") from None


def _in_utf8(raw: bytes) -> bytes:
    """Windows editors and shells save UTF-16, or add a byte order mark."""
    encoding = json.detect_encoding(raw)
    if encoding == "utf-8":
        return raw
    pieces = (raw[at : at + _PIECE] for at in range(0, len(raw), _PIECE))
    return b"".join(text.encode() for text in iterdecode(pieces, encoding))


def _cut_short() -> Malformed:
    return Malformed("This file is truncated: it ends before the table does. Copy it again.")


def _ends_early(error: json.JSONDecodeError) -> bool:
    """Whether nothing but an unfinished value follows the fault."""
    unfinished = _UNFINISHED.fullmatch(error.doc, error.pos) and "nothing more" not in error.msg
    return bool(unfinished) or error.msg.startswith("Unterminated")


def _read(source: LongJson, size: int) -> Document:
    head: dict[str, Any] = {}
    lists, checksum, misfit = Lists(), Checksum(), None
    unread = {
        "moves": lists.add_move,
        "journal": lists.add_entry,
        "texts": lists.add_text,
        "pictures": lists.add_picture,
    }
    for name in source.names():
        if name not in unread or not source.is_at("["):
            head[name] = source.value()
            continue
        add = unread.pop(name)
        for batch in source.batches():
            checksum.add(name, batch)
            try:
                for row in () if misfit else batch:
                    add(row)
            except Malformed as wrong:
                misfit = wrong  # A newer version would explain it, and may be named further on.
    _check_version(head)
    if head["version"] == 1:
        unread.pop("texts", None)
        unread.pop("pictures", None)
    if missing := next(iter(unread), None):
        raise _misfit(missing, "A list is required")
    if misfit:
        raise misfit
    claimed = head.pop("checksum", None)
    shaped = _shaped(Head, head)
    restore_key_order(ordered_parts(vars(shaped.match)), shaped.match.key_order)
    return Document(shaped, lists, intact=claimed == checksum.with_head(head), size=size)


def _check_version(head: dict[str, Any]) -> None:
    version = head.get("version")
    if head.get("kind") != KIND:
        raise Malformed(_NOT_OURS)
    if type(version) is not int or version < 1:
        raise _misfit("version", "A whole number from 1 is required")
    if version > VERSION:
        raise Malformed(
            f"This file is of a newer version ({clipped(str(version))}) than this Kingdoms reads "
            f"({VERSION}). Upgrade Kingdoms to open it.",
            field="version",
        )


def _shaped(shape: type[ShapeT], value: Any, *within: str) -> ShapeT:
    try:
        return shape.model_validate(value)
    except ValidationError as error:
        raise explained(error, *within) from None


def explained(error: ValidationError, *within: str) -> Malformed:
    first = error.errors(include_url=False, include_input=False)[0]
    return _misfit(".".join(map(str, [*within, *first["loc"]])), reason_for(first))


def _misfit(where: str, why: str) -> Malformed:
    where = clipped(where.encode(errors="replace").decode(), 200)
    return Malformed(f"This file does not fit the schema of a table. {where}: {why}.", field=where)
