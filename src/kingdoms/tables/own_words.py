"""Rewording or withdrawing one's own text, wherever the table has copied it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import Field
from pydantic_core import from_json, to_json

from kingdoms.engine import Offer, Refusal, Seat, Text, clipped
from kingdoms.engine.saving import load, save
from kingdoms.engine.schemas import schema_of
from kingdoms.tables.amending import Body, amend
from kingdoms.tables.draft import Draft
from kingdoms.tables.store import FoundEntry
from kingdoms.tables.table import Table
from kingdoms.tables.table_action import TableAction

WITHDRAWN = "[withdrawn]"
_DISTINCTIVE = 12
"""A shorter text is replaced only where it stands whole, for it could be part of anything."""
_TALK = {"chatted", "narrated"}


@dataclass(frozen=True, slots=True)
class Swap:
    old: str
    new: str

    def within(self, text: str) -> str:
        """Labels quote only the start of a long text."""
        return text.replace(self.old, self.new).replace(clipped(self.old), clipped(self.new))

    def through(self, value: Any) -> Any:
        match value:
            case dict():
                return {key: self.through(inner) for key, inner in value.items()}
            case list():
                return [self.through(inner) for inner in value]
            case str() if value == self.old or len(self.old) >= _DISTINCTIVE:
                return self.within(value)
        return value

    def in_entry(self, body: Body) -> Body:
        facts = self.through(body["facts"])
        quoted = facts != body["facts"] or len(self.old) >= _DISTINCTIVE
        headline = self.within(body["headline"]) if quoted else body["headline"]
        words = self.through(body["words"])
        text = "\n".join(filter(None, (headline, words)))
        return body | {"facts": facts, "headline": headline, "words": words, "text": text}

    def in_match(self, saved: str) -> str:
        snapshot = from_json(saved)
        state = snapshot["state"]
        snapshot["state"] = self.through(state) | {"players": state["players"]}
        return to_json(snapshot).decode()

    @property
    def needle(self) -> str:
        """How the text begins in stored JSON, in a label as well as in full."""
        return to_json(self.old.split()[0][:40]).decode()[1:-1]


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)


def _typed_in(draft: Draft, found: FoundEntry, seat: Seat) -> list[str]:
    """The free text of the move that made this entry, if that move was this player's."""
    mover, saved = draft.store.past.move(draft.table.id, found.revision)
    move = from_json(saved)
    action = draft.table.match.game.repertoire.actions.get(move["type"])
    if action is None or mover != seat:
        return []
    parts = {name: to_json(part) for name, part in schema_of(action)["properties"].items()}
    return [
        text
        for name, part in parts.items()
        if b"maxLength" in part
        for text in _strings(move.get(name))
        if text.strip() and to_json(text) not in part
    ]


def _own_entry(draft: Draft, seat: Seat, number: int | None) -> FoundEntry:
    table = draft.table
    number = table.record.last_words.get(seat, 0) if number is None else number
    found = None
    if 0 < number <= table.entry_count(seat):
        [found] = draft.store.journal(table.id, seat, number - 1, 1)
    if found is None or (body := from_json(found.body))["by"] != seat or "amends" in body:
        raise Refusal("You can change only an entry of your own.", field="entry")
    return found


def _replace(draft: Draft, seat: Seat, origin: FoundEntry, swaps: list[Swap], mark: str) -> None:
    table, store = draft.table, draft.store
    found, bodies = {origin.position: origin}, {origin.position: from_json(origin.body)}
    mine = store.past.numbers_of(table.id, origin.position)
    for swap in swaps:
        copies = store.past.entries_holding(table.id, swap.needle)
        # Talk is copied nowhere. And echoing another's words gives no right to change theirs.
        widely = bodies[origin.position]["kind"] not in _TALK and not any(
            each.revision < origin.revision and _is_anothers(from_json(each.body), swap, seat)
            for each in copies
        )
        for each in [origin, *copies]:
            body = bodies.get(each.position) or from_json(each.body)
            of_origin = each.revision == origin.revision or _amends(body, mine)
            if (of_origin or (widely and body["kind"] not in _TALK)) and swap.in_entry(
                body
            ) != body:
                found[each.position], bodies[each.position] = (
                    each,
                    swap.in_entry(body) | {mark: True},
                )
        _replace_in_moves(draft, seat, swap, None if widely else origin.revision)
        if widely:
            _replace_in_game(draft, swap)
    for position in sorted(found):
        amend(draft, found[position], bodies[position])
    draft.rewrites.purge = True


def _is_anothers(body: Body, swap: Swap, seat: Seat) -> bool:
    return body["by"] != seat and body["kind"] not in _TALK and swap.in_entry(body) != body


def _amends(body: Body, numbers: dict[str, int]) -> bool:
    return bool(body.get("amends") == numbers)


def _replace_in_moves(draft: Draft, seat: Seat, swap: Swap, only: int | None) -> None:
    rewritten = draft.rewrites.moves
    for revision, saved in draft.store.past.moves_holding(
        draft.table.id, seat, swap.needle
    ).items():
        if only in {None, revision}:
            move = from_json(rewritten.get(revision, saved))
            rewritten[revision] = to_json(swap.through(move) | {"type": move["type"]}).decode()


def _replace_in_game(draft: Draft, swap: Swap) -> None:
    table, game = draft.table, draft.table.match.game
    if re.fullmatch(r"s\d+", swap.old):
        return
    try:
        changed = load(swap.in_match(save(table.match)), {game.id: game})
        for reader in table.readers:
            changed.sight(reader)
    except (ValueError, LookupError):
        return  # The text was a single word that the game itself uses, such as "yes".
    table.match.state = changed.state
    kept = draft.store.past.checkpoints(table.id) | draft.rewrites.checkpoints
    draft.rewrites.checkpoints = {revision: swap.in_match(old) for revision, old in kept.items()}
    for checkpoint in table.record.past:
        checkpoint.label = swap.through(checkpoint.label)


class OwnWords(TableAction):
    entry: int | None = Field(default=None, title="Entry", description="By default, your latest.")

    @classmethod
    def require_words(cls, table: Table, seat: Seat) -> None:
        if seat not in table.record.last_words:
            raise Refusal("You have written nothing here yet.")


class Reword(OwnWords):
    """Put your own words right. The entry is marked as reworded."""

    text: Text = Field(title="Your words")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        cls.require_words(table, seat)
        return Offer("Reword")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        found = _own_entry(draft, seat, self.entry)
        body = from_json(found.body)
        if not body["words"]:
            raise Refusal("That entry has no narration to reword.", field="entry")
        if body["words"] == WITHDRAWN:
            text = "\n".join(filter(None, (body["headline"], self.text)))
            amend(draft, found, body | {"words": self.text, "text": text, "reworded": True})
        else:
            _replace(draft, seat, found, [Swap(body["words"], self.text)], "reworded")


class WithdrawWords(OwnWords):
    """Remove what you typed from the story, the game and the database. Any move stands."""

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        cls.require_words(table, seat)
        return Offer("Withdraw my words")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        found = _own_entry(draft, seat, self.entry)
        texts = {from_json(found.body)["words"], *_typed_in(draft, found, seat)} - {"", WITHDRAWN}
        swaps = [Swap(text, WITHDRAWN) for text in sorted(texts, key=len, reverse=True)]
        if not swaps and WITHDRAWN not in found.body:
            raise Refusal("You typed nothing in that entry.", field="entry")
        _replace(draft, seat, found, swaps, "withdrawn")


ACTIONS = (Reword, WithdrawWords)
