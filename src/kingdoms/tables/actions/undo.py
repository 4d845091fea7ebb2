"""Taking moves back: one's own at once, or further by everyone's agreement."""

from collections.abc import Mapping
from dataclasses import replace

from pydantic import Field
from pydantic_core import from_json

from kingdoms.engine import Event, Offer, Offered, OneOf, Refusal, Seat, Tone, clipped, phrase
from kingdoms.engine.notices import PresenceChanged, SeatingChanged
from kingdoms.engine.sources import source_of
from kingdoms.tables.actions.amending import strike
from kingdoms.tables.actions.base import TableAction, require_unpaused
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.entries import fill_in
from kingdoms.tables.model.record import Checkpoint, Rewinding
from kingdoms.tables.model.table import Table
from kingdoms.tables.model.texts import Texts
from kingdoms.tables.store import Store

MOST_REMEMBERED = 30


def remember(draft: Draft, seat: Seat, action: str, label: str) -> None:
    """Note how to go back on the game's move that has just been made."""
    table, context = draft.table, draft.context
    match, record = table.match, table.record
    # After an unseen move nobody else's offer to undo may change, or they would know of it.
    if match.game.hidden_moves or _went_unseen(draft, action):
        return
    closed = None
    if context.throws:
        closed = "Chance has spoken since, so that move stands."
    elif context.revealed:
        closed = "That move showed something that was secret, so it stands."
    label = phrase("{}: {}", match.state.player_name(seat), clipped(label, 50))
    record.past.append(
        Checkpoint(
            revision=table.revision + 1,
            entries_before=record.entries,
            seat=seat,
            label=source_of(label),
            closed=closed,
        )
    )
    del record.past[: -MOST_REMEMBERED if match.game.may_rewind(match.state) else -1]
    draft.keeps_checkpoint, record.rewinding = True, None
    record.past_changes += 1


def _went_unseen(draft: Draft, action: str) -> bool:
    match, audiences = draft.table.match, [told.audience for told in draft.context.told]
    private = bool(audiences) or match.game.repertoire.named(action).secret
    if not private or None in audiences:
        return False
    earlier = draft.table.match_from(draft.saved_match)
    return earlier.view(None) == match.view(None)


def close_undo(table: Table, why: str) -> None:
    past = table.record.past = [it._replace(closed=it.closed or why) for it in table.record.past]
    if past:
        followed_by = (*past[-1].followed_by, table.revision + 1)[-MOST_REMEMBERED:]
        past[-1] = past[-1]._replace(followed_by=followed_by)


def forget_the_past(table: Table) -> None:
    table.record.past, table.record.rewinding = [], None


def _go_back(draft: Draft, revision: int) -> None:
    table, record = draft.table, draft.table.record
    earlier = table.match_from(draft.store.past.checkpoint(table.id, revision))
    strike(draft, [each for each in record.past if each.revision >= revision])
    record.past = [each for each in record.past if each.revision < revision]
    record.rewinding = None
    record.past_changes += 1
    table.match.go_back(earlier.state, draft.context)


def _require_history(table: Table) -> None:
    require_unpaused(table)
    if table.is_passing:
        raise Refusal("A lesson has no undo, but you can start it again.")
    if table.match.game.hidden_moves:
        raise Refusal(
            f"{table.match.game.title} has no undo, since that could betray a secret move."
        )
    if not table.record.past:
        raise Refusal("No move has been made since the game began or the seats last changed.")


class Undone(Event):
    tone = Tone.BOOKKEEPING
    says = "Taken back. {move}"
    move: str


class Undo(TableAction):
    """Take back your last move, while nobody has built on it."""

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        _require_history(table)
        last = table.record.past[-1]
        if last.seat != seat:
            mover = table.match.state.player_name(last.seat)
            raise Refusal(f"The last move is not yours, but {mover}’s.")
        if last.closed:
            raise Refusal(last.closed)
        return Offer("Undo", occasion=f"past-{table.record.past_changes}")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        last = draft.table.record.past[-1]
        draft.context.tell(Undone(by=seat, move=draft.table.read(last.label)))
        _go_back(draft, last.revision)


class RewindProposed(Event):
    tone = Tone.BOOKKEEPING
    says = "{player} proposes to rewind to just before “{move}”."
    player: str
    move: str


class Rewound(Event):
    tone = Tone.BOOKKEEPING
    says = "The group rewinds to just before “{move}”. Any throws from here on are new ones."
    move: str
    answers: Seat


class RewindRefused(Event):
    tone = Tone.BOOKKEEPING
    says = "{player} does not want to rewind."
    player: str
    answers: Seat


def rewind_label(table: Table, revision: int) -> str:
    return table.read(next(each.label for each in table.record.past if each.revision == revision))


def rewind_if_agreed(draft: Draft) -> None:
    """Those who are away are not waited for."""
    table, asked = draft.table, draft.table.record.rewinding
    present = table.match.state.present
    if asked and present and set(present) <= set(asked.agreed):
        # Whatever a last player's going away set off is abandoned with the rest.
        told = draft.context.told
        still_true = PresenceChanged | SeatingChanged | RewindProposed
        told[:] = [each for each in told if isinstance(each.event, still_true)]
        draft.context.tell(Rewound(move=rewind_label(table, asked.to), answers=asked.proposer))
        _go_back(draft, asked.to)


def _headlines(table: Table, store: Store) -> dict[int, str]:
    """The first thing that each remembered move told everyone, by its revision.

    They are not kept with the checkpoints, where they would outlive their withdrawal.
    """
    record = table.record
    since = min(record.entries - record.past[0].entries_before, record.public_entries)
    found = store.journal(table.id, None, record.public_entries - since, since)
    first = {each.revision: from_json(each.body) for each in reversed(found)}
    fill_in(list(first.values()), Texts(table.texts.fetch))
    return {revision: body["headline"] for revision, body in first.items()}


def _points(table: Table, headlines: Mapping[int, str]) -> dict[str, OneOf]:
    # Counted backwards: a move's revision would tell of the secret moves before it.
    past, labels = enumerate(reversed(table.record.past), 1), {}
    for back, point in past:
        labels[back] = point.label if type(point.label) is str else str(table.read(point.label))
        if point.revision in headlines:
            labels[back] = f"{clipped(headlines[point.revision], 80)} ({labels[back]})"
    return {"moves": OneOf(labels)}


class ProposeRewind(TableAction):
    """Go back to an earlier point, if everyone agrees. The story keeps what was struck out."""

    same_for_all = True
    moves: int = Field(title="To just before which move?")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        _require_history(table)
        if not table.match.game.may_rewind(table.match.state):
            raise Refusal("This game cannot be rewound at this table.")
        if table.record.rewinding:
            raise Refusal("A rewind has been proposed already.")
        return Offer("Rewind", _points(table, {}), occasion=f"past-{table.record.past_changes}")

    @classmethod
    def for_its_form(cls, offer: Offered, table: Table, store: Store) -> Offered:
        return replace(offer, fields=_points(table, _headlines(table, store)))

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        table = draft.table
        point = table.record.past[-self.moves]
        table.record.past_changes += 1
        table.record.rewinding = Rewinding(
            number=table.record.past_changes, to=point.revision, proposer=seat, agreed=[seat]
        )
        player = table.match.state.player_name(seat)
        draft.context.tell(RewindProposed(by=seat, player=player, move=table.read(point.label)))


def _rewinding(table: Table) -> Rewinding:
    require_unpaused(table)
    if table.record.rewinding is None:
        raise Refusal("Nobody is proposing a rewind. A proposal lapses when play goes on.")
    return table.record.rewinding


class AgreeToRewind(TableAction):
    """Play goes back once everyone who is here has agreed."""

    steady = True

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        if seat in _rewinding(table).agreed:
            raise Refusal("You have agreed already.")
        return Offer("Agree", occasion=f"rewind-{_rewinding(table).number}")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        _rewinding(draft.table).agreed.append(seat)


class RefuseRewind(TableAction):
    """Play on from where you are."""

    steady = True

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        return Offer("Never mind" if seat == _rewinding(table).proposer else "No")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        proposer, draft.table.record.rewinding = _rewinding(draft.table).proposer, None
        player = draft.table.match.state.player_name(seat)
        draft.context.tell(RewindRefused(by=seat, player=player, answers=proposer))


ACTIONS = (Undo, ProposeRewind, AgreeToRewind, RefuseRewind)
