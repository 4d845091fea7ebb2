"""Rewording or withdrawing one's own text, wherever the table has copied it."""

from collections.abc import Iterable
from dataclasses import replace

from pydantic import Field
from pydantic_core import from_json, to_json

from kingdoms.engine import Offer, Refusal, Seat, Text
from kingdoms.engine.saving import load, save
from kingdoms.tables import typed_text
from kingdoms.tables.amending import Body, amend
from kingdoms.tables.draft import Draft
from kingdoms.tables.store import FoundEntry, FoundMove
from kingdoms.tables.table import Table
from kingdoms.tables.table_action import TableAction
from kingdoms.tables.typed_text import DISTINCTIVE, Swap, needle, typed_in

WITHDRAWN = "[withdrawn]"
_TALK = {"chatted", "narrated"}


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
        """What the entry shows of the player's typing, and all else that they typed in its move."""
        revision, texts = self.origin.revision, list(self.body.get("typed", ()))
        for each in self.past.moves_of(self.table.id, self.seat, revision, 1):
            if each.revision == revision:
                texts += typed_in(self.table.match.game, from_json(each.move))
        return texts

    def swap(self, old: str, new: str) -> None:
        holding = {self.origin, *self.past.entries_holding(self.table.id, needle(old))}
        entries = {found: self.changed.get(found) or from_json(found.body) for found in holding}
        numbers = self.past.numbers_of(self.table.id, self.origin.position)
        for found, body in entries.items():
            if body.get("amends") == numbers and body["words"] == old:
                entries[found] = self.changed[found] = _worded(body, new)
        if self.body["kind"] in _TALK:
            return  # It is copied nowhere.
        moves = self.past.moves_holding(self.table.id, needle(old))
        names = self._names(old, entries.values())
        swap = self._careful_swap(old, new, moves, entries.values())
        own, others = replace(swap, spared=names), replace(swap, spared={*swap.spared, *names})
        for found, body in entries.items():
            same_move = found.revision == self.origin.revision and body["by"] == self.seat
            # Others' earlier entries cannot be quoting it.
            may_quote = found.revision >= self.origin.revision or body["by"] == self.seat
            if same_move or body.get("amends") == numbers:
                self._change(found, body, own, own=True)
            elif may_quote and body["kind"] not in _TALK:
                self._change(found, body, others, own=False)
        self._swap_in_own_moves(replace(swap, spared=()), moves)
        self._swap_in_game(others)

    def _names(self, old: str, entries: Iterable[Body]) -> set[str]:
        """Players' names that hold the text, past ones included. They are nobody's to change."""
        names = [player.name for player in self.table.match.state.players.values()]
        names += [str(body["facts"].get("player", "")) for body in entries]
        return {name for name in names if old in name}

    def _careful_swap(
        self, old: str, new: str, moves: list[FoundMove], entries: Iterable[Body]
    ) -> Swap:
        """One that leaves alone what others typed, and the game's own values."""
        game, typed, picked = self.table.match.game, [], set()
        for each in moves:
            move = from_json(each.move)
            picked |= typed_text.picked_in(game, move)
            typed += [(each.seat, text) for text in typed_in(game, move)]
        # An imported table has only the entries to go by.
        for body in entries:
            typed += [(body["by"], text) for text in body.get("typed", ())]
        spared = {
            text
            for seat, text in typed
            if old in text and (seat != self.seat or len(old) < min(len(text), DISTINCTIVE))
        }
        if old in picked or typed_text.could_be_the_games_own(game, old):
            return Swap(old, new, spared, only_under=typed_text.text_field_names(game))
        return Swap(old, new, spared, typed_text.is_distinctive(game, old))

    def _swap_in_own_moves(self, swap: Swap, moves: list[FoundMove]) -> None:
        rewritten = self.draft.rewrites.moves
        for each in moves:
            if each.seat == self.seat:
                move = from_json(rewritten.get(each.revision, each.move))
                swapped = swap.through(move) | {"type": move["type"]}
                rewritten[each.revision] = to_json(swapped).decode()

    def _change(self, found: FoundEntry, body: Body, swap: Swap, own: bool) -> None:
        facts = swap.through(body["facts"], own)
        quoted = facts != body["facts"] or swap.distinctive
        headline = swap.within(body["headline"]) if quoted else body["headline"]
        anothers = body["by"] not in {None, self.seat}
        words = body["words"] if anothers else swap.through(body["words"], own)
        after = _worded(body | {"facts": facts, "headline": headline}, words)
        if "typed" in body and not anothers:
            after["typed"] = swap.through(body["typed"], own)
        if after != body:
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
