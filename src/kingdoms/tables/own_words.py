"""Rewording or withdrawing one's own text, wherever the table has copied it."""

from dataclasses import replace

from pydantic import Field
from pydantic_core import from_json, to_json

from kingdoms.engine import Offer, Refusal, Seat, Text
from kingdoms.engine.saving import load, save
from kingdoms.tables.amending import Body, amend
from kingdoms.tables.draft import Draft
from kingdoms.tables.store import FoundEntry
from kingdoms.tables.table import Table
from kingdoms.tables.table_action import TableAction
from kingdoms.tables.typed_text import DISTINCTIVE, Swap, needle, typed_in

WITHDRAWN = "[withdrawn]"
_TALK = {"chatted", "narrated"}
_MOVES_LOOKED_BACK = 20


class Editing:
    """One entry of a player's, and the changes that follow from changing it."""

    def __init__(self, draft: Draft, seat: Seat, number: int | None) -> None:
        self.draft, self.seat, self.table, self.past = draft, seat, draft.table, draft.store.past
        number = self.table.record.last_words[seat] if number is None else number
        known = 0 < number <= self.table.entry_count(seat)
        found = draft.store.journal(self.table.id, seat, number - 1, 1) if known else []
        self.body: Body = from_json(found[0].body) if found else {"by": None}
        if self.body["by"] != seat or "amends" in self.body:
            raise Refusal("You can change only an entry of your own.", field="entry")
        self.origin = found[0]
        self.changed: dict[FoundEntry, Body] = {}

    def typed(self) -> list[str]:
        """What the player typed that led to this entry, perhaps in a move given ahead."""
        revision, game = self.origin.revision, self.table.match.game
        for each in self.past.moves_of(self.table.id, self.seat, revision, _MOVES_LOOKED_BACK):
            texts = typed_in(game, from_json(each.move))
            if each.revision == revision and texts:
                return texts
            # Only what ends it: a character's name is in all of their entries.
            if ending := [text for text in texts if self.body["headline"].endswith(text)]:
                return ending
        return []

    def swap(self, old: str, new: str) -> None:
        draft, game, table = self.draft, self.table.match.game, self.table
        moves = self.past.moves_holding(table.id, needle(old))
        others = (typed_in(game, from_json(each.move)) for each in moves if each.seat != self.seat)
        swap = Swap(old, new, [text for texts in others for text in texts if old in text])
        is_talk = self.body["kind"] in _TALK
        numbers = self.past.numbers_of(table.id, self.origin.position)
        for found in {self.origin, *self.past.entries_holding(table.id, needle(old))}:
            body = self.changed.get(found) or from_json(found.body)
            same_move = found.revision == self.origin.revision and body["by"] == self.seat
            if same_move or body.get("amends") == numbers:
                self._change(found, body, replace(swap, spared=()), own=True)
            elif is_talk or swap.is_like_an_id or body["kind"] in _TALK:
                continue
            elif found.revision >= self.origin.revision or body["by"] == self.seat:
                # Others' earlier entries cannot be quoting it.
                self._change(found, body, swap, own=False)
        if is_talk:
            return  # It is copied nowhere.
        for each in moves:
            if each.seat == self.seat:
                move = from_json(draft.rewrites.moves.get(each.revision, each.move))
                swapped = replace(swap, spared=()).through(move) | {"type": move["type"]}
                draft.rewrites.moves[each.revision] = to_json(swapped).decode()
        if not swap.is_like_an_id:
            self._swap_in_game(swap)

    def _change(self, found: FoundEntry, body: Body, swap: Swap, own: bool) -> None:
        facts = swap.through(body["facts"], own)
        quoted = facts != body["facts"] or len(swap.old) >= DISTINCTIVE
        headline = swap.within(body["headline"]) if quoted else body["headline"]
        anothers = body["by"] not in {None, self.seat}
        words = body["words"] if anothers else swap.through(body["words"], own)
        if (after := _worded(body | {"facts": facts, "headline": headline}, words)) != body:
            self.changed[found] = after

    def _swap_in_game(self, swap: Swap) -> None:
        table, game, rewrites = self.table, self.table.match.game, self.draft.rewrites

        def swapped(saved: str) -> str:
            snapshot = from_json(saved)
            state = snapshot["state"]
            snapshot["state"] = swap.through(state) | {"players": state["players"]}
            return to_json(snapshot).decode()

        try:
            state = load(swapped(save(table.match)), {game.id: game}).state
        except ValueError:
            raise Refusal("The game cannot hold that text there.", field="text") from None
        table.match.state = state
        kept = self.past.checkpoints(table.id) | rewrites.checkpoints
        rewrites.checkpoints = {revision: swapped(saved) for revision, saved in kept.items()}
        for checkpoint in table.record.past:
            checkpoint.label = swap.through(checkpoint.label)

    def finish(self, words: str, mark: str) -> None:
        self.changed[self.origin] = _worded(self.changed.get(self.origin, self.body), words)
        for found in sorted(self.changed):
            amend(self.draft, found, self.changed[found] | {mark: True})
        self.draft.rewrites.purge = True


def _worded(body: Body, words: str) -> Body:
    return body | {"words": words, "text": "\n".join(filter(None, (body["headline"], words)))}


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
        editing = Editing(draft, seat, self.entry)
        if editing.body["words"] not in {"", WITHDRAWN}:
            editing.swap(editing.body["words"], self.text)
        editing.finish(self.text, "reworded")


class WithdrawWords(OwnWords):
    """Remove what you typed from the story, the game and the database. Any move stands."""

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        cls.require_words(table, seat)
        return Offer("Withdraw my words")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        editing = Editing(draft, seat, self.entry)
        words = editing.body["words"]
        texts = {words, *editing.typed()} - {"", WITHDRAWN}
        if not texts and WITHDRAWN not in editing.body["text"] and self.entry is not None:
            raise Refusal("You typed nothing in that entry.", field="entry")
        for text in sorted(texts, key=lambda each: (-len(each), each)):
            editing.swap(text, WITHDRAWN)
        editing.finish(words and WITHDRAWN, "withdrawn")


ACTIONS = (Reword, WithdrawWords)
