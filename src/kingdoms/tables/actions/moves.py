"""Making a move, whether it is the game's or the table's own."""

from collections.abc import Mapping
from typing import Any, cast

from kingdoms.engine import Seat
from kingdoms.engine.authorship import Typing
from kingdoms.engine.repertoire import Repertoire
from kingdoms.tables.actions import (
    book,
    consent,
    discord,
    notes,
    own_words,
    safety,
    seating,
    undo,
    waiting,
)
from kingdoms.tables.actions.applause import Applaud
from kingdoms.tables.actions.asking import is_hidden_from
from kingdoms.tables.actions.base import TableAction, require_unpaused
from kingdoms.tables.actions.lessons import LessonNext
from kingdoms.tables.actions.options import SetOptions
from kingdoms.tables.actions.talk import Chat, Narrate
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.silence import recent_nudges
from kingdoms.tables.model.table import Table

ALL_TABLE_ACTIONS: list[type[TableAction]] = [
    Chat,
    Narrate,
    Applaud,
    *safety.ACTIONS,
    *undo.ACTIONS,
    *own_words.ACTIONS,
    *notes.ACTIONS,
    *book.ACTIONS,
    *seating.ACTIONS,
    SetOptions,
    *waiting.ACTIONS,
    *discord.ACTIONS,
    *consent.ACTIONS,
]
TABLE_ACTIONS = Repertoire[Table]([*ALL_TABLE_ACTIONS, LessonNext])
LESSON_ACTIONS = Repertoire[Table](
    [
        LessonNext,
        Chat,
        Narrate,
        Applaud,
        safety.AddBoundary,
        safety.DropBoundary,
        undo.Undo,
        own_words.Reword,
        own_words.WithdrawWords,
        *notes.ACTIONS,
        *book.ACTIONS,
        consent.AgreeToRequest,
        consent.RefuseRequest,
    ]
)
"""All that a lesson's table offers. Its seats never change, and it waits for nobody."""


def table_action(table: Table, slug: str) -> type[TableAction]:
    """Raises a `Refusal` if this kind of table has no use for it."""
    if slug not in LESSON_ACTIONS:
        table.check_no_lesson()
    return cast(type[TableAction], TABLE_ACTIONS.named(slug))


def make_move(draft: Draft, seat: Seat, move: Mapping[str, Any], occasion: str | None) -> None:
    table, author = draft.table, draft.table.author(seat)
    typing = draft.context.typing = Typing(author.key, author.count)
    if move.get("type") not in TABLE_ACTIONS:
        require_unpaused(table)
        draft.seat, started = seat, table.match.started
        kind = table.match.game.repertoire.actions.get(str(move.get("type")))
        if kind and kind.opens_secrets and is_hidden_from(draft, seat):
            consent.ask_to_move(draft, seat, move, occasion)
            return
        draft.is_game_move = True
        if table.is_passing and (tutor := table.tutor):
            tutor.act(move, draft.context, occasion)
            return
        label = table.match.act(seat, move, draft.context, occasion)
        if started:
            undo.remember(draft, seat, move["type"], label)
        return
    table_action(table, move["type"])
    action = cast(TableAction, TABLE_ACTIONS.read(move))
    TABLE_ACTIONS.vet(action, table, seat, occasion)
    if action.owns_its_words:
        typing.claim(action, {}, {})
    draft.seat = None if action.unnamed else seat
    action.carry_out(draft, seat)
    undo.rewind_if_agreed(draft)


def pass_time(draft: Draft) -> None:
    """Settle what the clock has brought. A long silence needs only that a move be stored."""
    draft.table.record.requests.pass_time(draft.context.now)
    if draft.table.is_game_due(draft.context.now):
        draft.table.match.advance(draft.context)
        undo.close_undo(draft.table, "The clock has moved the game on since, so that move stands.")
    waiting.keep_deadline(draft)
    draft.table.record.nudges = recent_nudges(draft.table.record, draft.context.now)
