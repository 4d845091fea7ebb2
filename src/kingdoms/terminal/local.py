"""A table in the local database, every seat of which is played here."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Any, Self

from platformdirs import user_data_path
from pydantic import TypeAdapter, ValidationError

from kingdoms.drawing import Json
from kingdoms.engine import Game, Malformed, Name, Refusal
from kingdoms.engine.match import Match
from kingdoms.files import sync
from kingdoms.tables.errors import Unavailable
from kingdoms.tables.model.links import digest
from kingdoms.tables.tables import Tables

_SECONDS_BETWEEN_LOOKS = 2
_NAME = TypeAdapter[str](Name)


@dataclass
class Local:
    tables: Tables
    table: str
    tokens: dict[str, str]

    @classmethod
    def begin(
        cls, tables: Tables, game: Game[Any, Any], names: Sequence[str], options: Json
    ) -> Self:
        check_names(tables, game, names)
        table, host, token = tables.create(game.id, names[0], options)
        local, invite = cls(tables, table.id, {host: token}), table.record.links.invite
        local.tokens.update(tables.join(table.id, invite, name) for name in names[1:])
        try:
            _keep(table.id, local.tokens)
        except Unavailable:
            tables.store.archive.delete(table.id)
            raise
        tables.act(table.id, token, {"type": "start"})
        return local

    @classmethod
    def saved(cls, tables: Tables) -> Iterator[Self]:
        """The tables that were begun in this terminal, the latest played first."""
        for table, _ in tables.store.archive.tables():
            try:
                local = cls(tables, table, json.loads(_seats_file(table).read_bytes()))
                if local.seats:
                    yield local
            except (OSError, ValueError, Refusal):
                continue

    @property
    def seats(self) -> list[str]:
        """Without any whose player has left, or whose link has been reissued."""
        table = self.tables.load(self.table)
        links = table.record.links
        good = {seat for seat, token in self.tokens.items() if digest(token) in links.issued}
        return [seat for seat in table.match.state.seats if seat in good]

    def view(self, seat: str) -> Json:
        view: Json = json.loads(self.tables.view(self.table, self.tokens[seat]).json)
        return view

    def entries(self, seat: str, after: int) -> list[Json]:
        table = self.tables.load(self.table)
        return self.tables.journal(table, table.record.links.reader(self.tokens[seat]), after)

    def act(self, seat: str, move: Json, occasion: str, request_id: str) -> None:
        self.tables.act(self.table, self.tokens[seat], move, request_id, occasion)

    def changes(self, stop: Event) -> Iterator[None]:
        """The wall clock moves some games on, and a server may share the database."""
        while not stop.wait(_SECONDS_BETWEEN_LOOKS):
            yield


def check_names(tables: Tables, game: Game[Any, Any], names: Sequence[str]) -> None:
    """Seat them at a table that is thrown away, so that a bad name leaves nothing behind."""
    trial = Match.open(game, {}, "trial")
    for name in names:
        try:
            _NAME.validate_python(name)
        except ValidationError as error:
            raise Malformed(f"That name will not do. {Malformed.explaining(error)}") from None
        trial.join(name, trial.context(tables.clock()))


def _seats_file(table: str) -> Path:
    """The database holds only digests of tokens, so we keep ours as a browser does its cookies."""
    return user_data_path("kingdoms", appauthor=False) / "seats" / f"{table}.json"


def _keep(table: str, tokens: Mapping[str, str]) -> None:
    file = _seats_file(table)
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)
        file.write_text(json.dumps(tokens))
        sync(file)
    except OSError as error:
        raise Unavailable(f"Cannot write to {file.parent}: {error.strerror}.") from None
