"""Rewording and withdrawing. Each changes one stored text, and tells those who were shown it."""

from collections.abc import Collection, Mapping

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from kingdoms.engine import (
    Event,
    Malformed,
    Name,
    Narrowing,
    Offer,
    Omitted,
    OneOf,
    Refusal,
    Seat,
    Text,
    Tone,
)
from kingdoms.engine.limits import NAME_LENGTH
from kingdoms.engine.pictures import DESCRIPTION_LIMIT
from kingdoms.engine.saving import save_quoting
from kingdoms.engine.sources import text_ids
from kingdoms.engine.text import NAME_LIMIT
from kingdoms.tables.actions.amending import amend
from kingdoms.tables.actions.base import HostAction, TableAction
from kingdoms.tables.model.draft import Draft
from kingdoms.tables.model.entries import quoted_in
from kingdoms.tables.model.table import Table
from kingdoms.tables.model.texts import WITHDRAWN
from kingdoms.tables.store import Store
from kingdoms.tables.store.stored_text import StoredText

_NAME = TypeAdapter[str](Name)


def texts_in_entry(store: Store, table: Table, seat: Seat, n: int) -> tuple[list[int], list[int]]:
    """A player's texts that were typed for an entry, `words` first, and those that it mentions."""
    known = 0 < n <= table.entry_count(seat)
    found = store.journal(table.id, seat, n - 1, 1) if known else []
    body, author = from_json(found[0].body) if found else {}, table.author(seat)
    if "amends" in body or not author.numbers_among(shown := quoted_in(body)):
        raise Refusal("That entry shows nothing that you typed.", field="entry")
    words = text_ids(source for path, source in body["quotes"] if path == ["words"])
    # A text that was typed in secret belongs to the entry that first lets it out.
    first = store.past.first_quoted(table.id, shown)
    own = [*words, *body.get("own", ()), *(id for id in shown if first[id] == found[0].position)]
    mentioned = [id for id in shown if id not in own]
    return author.numbers_among(list(dict.fromkeys(own))), author.numbers_among(mentioned)


def _change(draft: Draft, texts: Mapping[str, StoredText]) -> None:
    table = draft.table
    saved = save_quoting(table.match).json
    if pictures := {id: text.text for id, text in texts.items() if text.picture}:
        table.notebooks = {at: book.with_pictures(pictures) for at, book in table.notebooks.items()}
    table.texts.known.update(texts)
    try:
        table.match.state = table.match_from(saved).state
    except ValidationError:
        raise Refusal("The game cannot hold those words there.", field="text") from None
    draft.rewrites.texts.update(texts)
    draft.rewrites.purge = True
    amend(draft, draft.store.past.entries_quoting(table.id, list(texts)))


def withdraw(draft: Draft, ids: list[str]) -> None:
    """A picture goes from every place to which it was sent."""
    table, pictures = draft.table, draft.rewrites.pictures.dropped
    if among := {text.picture for text in table.texts.stored(ids).values() if text.picture}:
        pictures += [each for each in draft.store.pictures.all_of(table.id) if each.id in among]
    texts = table.texts.stored([*ids, *(id for each in pictures for id in each.texts)])
    _change(draft, {id: _withdrawn(text) for id, text in texts.items() if text.mark != "withdrawn"})


def release_pictures(draft: Draft, ids: Collection[str], in_use: Collection[str]) -> None:
    """Withdraw only these texts. A picture that is left with none goes, unless it is `in_use`."""
    changes, texts = draft.rewrites.pictures, draft.table.texts.stored(ids)
    for id in {text.picture for text in texts.values() if text.picture}:
        if picture := draft.store.pictures.find(draft.table.id, id):
            left = picture._replace(texts=tuple(each for each in picture.texts if each not in ids))
            if left.texts or id in in_use:
                changes.sent[id] = left
            else:
                changes.dropped.append(picture)
    if texts:
        _change(draft, {id: _withdrawn(text) for id, text in texts.items()})


def _withdrawn(text: StoredText) -> StoredText:
    return text.model_copy(update={"text": "" if text.picture else WITHDRAWN, "mark": "withdrawn"})


class OwnWords(TableAction):
    steady = True
    entry: int | None = Field(default=None, title="Entry", description="By default, your latest.")

    @classmethod
    def require_words(cls, table: Table, seat: Seat) -> None:
        if not table.author(seat).count:
            raise Refusal("You have written nothing here yet.")

    def _ids(self, draft: Draft, seat: Seat, which: list[int]) -> list[str]:
        author = draft.table.author(seat)
        if not which and self.entry is not None:
            which, mentioned = texts_in_entry(draft.store, draft.table, seat, self.entry)
            if not which:
                raise Refusal(
                    "That entry only mentions words that you typed earlier. To change them "
                    f"everywhere, send `which`: {', '.join(map(str, mentioned))}.",
                    field="entry",
                )
        ids = [author.id_of(number) for number in which or author.latest]
        found = draft.table.texts.stored(ids)
        if which and found.keys() != set(ids):
            raise Refusal("You have typed no text of that number.", field="which")
        return list(found)


class Reword(OwnWords):
    """Put your own words right, wherever they are shown. Their entry is marked as reworded."""

    text: Text = Field(title="Your words")
    which: int | None = Field(default=None, ge=1, le=2**31, title="Which text, if it has several")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        cls.require_words(table, seat)
        return Offer("Reword")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        ids = self._ids(draft, seat, [self.which] if self.which else [])
        if not ids:
            raise Refusal("Your latest words are no longer at the table. Name an entry.")
        old = draft.table.texts.known[ids[0]]
        text = self._describing(old) if old.picture else self._fitting(old.most)
        if text != old.text:
            _change(draft, {ids[0]: old.model_copy(update={"text": text, "mark": "reworded"})})

    def _describing(self, old: StoredText) -> str:
        if old.mark == "withdrawn":
            raise Refusal("That picture has been withdrawn, so there is nothing to describe.")
        return " ".join([str(old.picture), *self._fitting(DESCRIPTION_LIMIT).split()])

    def _fitting(self, most: int) -> str:
        is_name, most = most == NAME_LIMIT, int(NAME_LENGTH) if most == NAME_LIMIT else most
        if len(self.text) > most:
            raise Refusal(f"There is room there for {most:,} characters.", field="text")
        try:
            return _NAME.validate_python(self.text) if is_name else str(self.text)
        except ValidationError as error:
            raise Refusal(Malformed.explaining(error).message, field="text") from None


class WithdrawWords(OwnWords):
    """Remove what you typed from the story, the game and the database. Any move stands."""

    which: list[int] = Field(default=[], max_length=500, title="Which texts, if not all")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        cls.require_words(table, seat)
        return Offer("Withdraw my words")

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        withdraw(draft, self._ids(draft, seat, self.which))


class WordsRemoved(Event):
    tone = Tone.BOOKKEEPING
    says = "{host} removes {player}’s words."
    host: str
    player: str


class RemoveWords(HostAction):
    """What they typed goes from the story, the sheets and the database, secret or not. Their moves
    stand, and so do shared notes, lines and veils, which have no author. This cannot be undone."""

    steady = True
    player: Seat = Field(title="Whose?")
    earlier: bool = Field(default=False, title="Also those of whoever had that seat before them")

    @classmethod
    def offer(cls, table: Table, seat: Seat) -> Offer:
        if not table.record.removed:
            raise Refusal("Only the words of a player who was removed can be removed.")
        names = {each: table.match.state.player_name(each) for each in table.record.removed}
        fields: dict[str, Narrowing] = {"player": OneOf(names)}
        if not any(table.author(each).earlier_counts for each in names):
            fields["earlier"] = Omitted("Nobody else has had that seat.")
        return Offer("Remove their words", fields)

    def carry_out(self, draft: Draft, seat: Seat) -> None:
        table, author = draft.table, draft.table.author(self.player)
        table.record.removed.remove(self.player)
        authors = [author, *author.predecessors] if self.earlier else [author]
        withdraw(draft, [each.id_of(n) for each in authors for n in range(1, each.count + 1)])
        host, player = map(table.match.state.player_name, (seat, self.player))
        draft.context.tell(WordsRemoved(by=seat, host=host, player=player))


ACTIONS = (Reword, WithdrawWords, RemoveWords)
