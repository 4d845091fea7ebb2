"""What one reader sees of a table."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel
from pydantic_core import to_json

from kingdoms.engine import Game, Offered, Options, Player, Seat
from kingdoms.engine.match import MatchView
from kingdoms.engine.tutor import LessonView
from kingdoms.tables.actions.undo import rewind_label
from kingdoms.tables.model.applause import Applauded
from kingdoms.tables.model.notebooks import SHARED, Note
from kingdoms.tables.model.record import Boundary
from kingdoms.tables.model.table import Table
from kingdoms.tables.views.offers import brief_json, whole_json
from kingdoms.tables.views.requests import RequestView, waiting_requests

Written = dict[int, tuple[object, bytes]]
"""The JSON of parts that several readers' views share, by their identity.

Each part is held too. If it were freed, another reader's could be given its identity.
"""


class ProposedRewind(BaseModel):
    proposer: Seat
    move: str
    agreed: list[Seat]


def _proposed_rewind(table: Table) -> ProposedRewind | None:
    asked = table.record.rewinding
    if asked is None:
        return None
    move = rewind_label(table, asked.to)
    return ProposedRewind(proposer=asked.proposer, move=move, agreed=asked.agreed)


@dataclass
class TableStatus:
    """The table around the game. A spectator gets none of its text."""

    paused: bool
    closed: bool
    rewinding: ProposedRewind | None
    applauded: Applauded | None
    requests: list[RequestView]
    boundaries: list[Boundary]
    notes: tuple[Note, ...]
    private_notes: tuple[Note, ...]
    deadline_days: int
    awaited_until: dict[Seat, datetime]
    overdue: list[Seat]
    resting: bool
    discord: Literal["off", "on", "stopped"]
    discord_fault: str | None
    notice_fault: str | None
    lesson: LessonView | None

    @classmethod
    def of(cls, table: Table, player: Seat | None) -> "TableStatus":
        record = table.record
        posting: Literal["off", "on"] = "on" if record.discord.webhook else "off"
        return cls(
            paused=record.paused,
            closed=record.closed,
            rewinding=_proposed_rewind(table),
            applauded=record.applauded.get(player or ""),
            requests=waiting_requests(table) if player else [],
            boundaries=record.boundaries if player else [],
            notes=table.notebook(SHARED).notes if player else (),
            private_notes=table.notebook(player).notes if player else (),
            deadline_days=record.deadline.days,
            awaited_until={seat: clock.ends for seat, clock in record.deadline.clocks.items()},
            overdue=record.overdue,
            resting=record.deadline.resting,
            discord="stopped" if record.discord.stopped else posting,
            discord_fault=record.discord.fault if player else None,
            notice_fault=record.push.faults.get(player) if player else None,
            lesson=tutor.view(player) if (tutor := table.tutor) else None,
        )


@dataclass
class TableView:
    """All that one reader sees, but for the match."""

    game: Game[Any, Any]
    name: str | None
    seat: Seat | None
    players: dict[Seat, Player]
    options: Options
    started: bool
    status: TableStatus
    table_offers: list[Offered]
    keeps_own_secret: bool
    invite: str | None
    watch: str | None


def table_view(table: Table, reader: Seat | None, offers: list[Offered]) -> TableView:
    match, links = table.match, table.record.links
    player = reader if match.state.is_seated(reader) else None
    return TableView(
        game=match.game,
        name=match.game.name(match.state) if match.started else None,
        seat=reader,
        players=match.state.players,
        options=match.options,
        started=match.started,
        status=TableStatus.of(table, player),
        table_offers=offers,
        keeps_own_secret=bool(player and table.keeps_own_secret(player)),
        invite=links.invite if player else None,
        watch=links.watch if player else None,
    )


@dataclass
class View(TableView):
    """The API sends this and the pages are drawn from it, so neither can show anything more."""

    match: MatchView
    version: int
    written: Written = field(default_factory=dict)

    @property
    def private(self) -> bool:
        """Whether a shared device must hide this view from the other players."""
        return self.match.private or self.keeps_own_secret

    @cached_property
    def json(self) -> bytes:
        return self._json(whole_json)

    @cached_property
    def json_without_schemas(self) -> bytes:
        return self._json(brief_json)

    def _json(self, write_offers: Callable[[list[Offered]], bytes]) -> bytes:
        """In ASCII, which passes between bytes and text several times faster."""
        parts = {
            "version": self.version,
            "finished": self.match.finished,
            "prompt": self.match.prompt,
            "waiting_on": self.match.waiting_on,
            "game": self.game.id,
            "name": self.name,
            "seat": self.seat,
            "started": self.started,
            "private": self.private,
            **vars(self.status),
            "options": self.options,
        }
        state, players = self.match.state, self.players
        return b'%b,"players":%b,"state":%b,"actions":[%b],"table_actions":[%b]}' % (
            to_json(parts, ensure_ascii=True)[:-1],
            self._write(players, list(players.values())),
            self._write(state, state or {}),
            write_offers(self.match.offers),
            write_offers(self.table_offers),
        )

    def _write(self, part: object, value: object) -> bytes:
        if id(part) not in self.written:
            self.written[id(part)] = part, to_json(value, ensure_ascii=True)
        return self.written[id(part)][1]
