"""Whatever a game does with a player's text, withdrawing it leaves no copy."""

import re
from datetime import UTC, datetime
from itertools import product
from random import Random

import pytest

from kingdoms.engine import Refusal
from kingdoms.engine.filling import plain
from kingdoms.engine.registry import installed_games
from kingdoms.storage.database import open_database
from kingdoms.storage.sql_store import SqlStore
from kingdoms.tables.keeping.exporting import export
from kingdoms.tables.keeping.importing import import_table
from kingdoms.tables.tables import Tables
from kingdoms.tables.typed_text import typed_in

GAMES = installed_games()
# Short, in lower case and of one word: the hardest kind to tell from a game's own values.
WORD = re.compile(r"zq[a-z]{3}")


def with_words(value, typed, words):
    if isinstance(value, dict):
        return {key: with_words(inner, typed, words) for key, inner in value.items()}
    if isinstance(value, list):
        return [with_words(inner, typed, words) for inner in value]
    return next(words) if isinstance(value, str) and value in typed else value


def play(tables, table, tokens, moves):
    rng, words = Random(1), (f"zq{''.join(letters)}" for letters in product("bcdfghjk", repeat=3))
    for _ in range(moves):
        moment = tables.look(table)
        offers = [(seat, offer) for seat in tokens for offer in moment.view(seat).sight.offers]
        wordy = [(seat, offer) for seat, offer in offers if "maxLength" in str(offer.schema)]
        primary = [(seat, offer) for seat, offer in offers if offer.primary]
        seat, offer = rng.choice(wordy if wordy and rng.random() < 0.4 else primary or offers)
        move = {"type": offer.type, **plain(offer.schema)}
        typed = typed_in(moment.table.match.game, move)
        try:
            tables.act(table, tokens[seat], with_words(move, typed, words))
        except Refusal:
            tables.act(table, tokens[seat], move)


def withdraw_everything(tables, table, tokens):
    """Returns the words that the entries had offered to withdraw."""
    words = set()
    for seat, token in tokens.items():
        for entry in tables.journal(tables.load(table), seat, 0, 10_000):
            typed = WORD.findall(str([entry["words"], entry.get("typed")]))
            if entry["by"] == seat and "amends" not in entry and set(typed) - words:
                tables.act(table, token, {"type": "withdraw_words", "entry": entry["n"]})
                words.update(typed)
    return words


def tables_in(folder):
    store = SqlStore(open_database(f"sqlite:///{folder / 'kingdoms.db'}"))
    return Tables(store, GAMES, lambda: datetime(2026, 1, 1, tzinfo=UTC), lambda: "seed")


@pytest.mark.parametrize("imported", [False, True], ids=["as played", "imported"])
@pytest.mark.parametrize("game", GAMES)
def test_withdrawn_words_are_gone_from_the_files(tmp_path, game, imported):
    tables = tables_in(folder := tmp_path / "played")
    table, seat, token = tables.create(game, "Host", {})
    invite, table = table.record.links.invite, table.id
    tokens = dict([(seat, token), *(tables.join(table, invite, name) for name in ("Bo", "Cy"))])
    play(tables, table, tokens, 70)
    if imported:
        document = export(tables, table, None).document
        made = import_table(tables := tables_in(folder := tmp_path / "imported"), document, "")
        table, tokens = made.table, {each.seat: each.token for each in made.seats}

    words = withdraw_everything(tables, table, tokens)

    stored = b"".join(file.read_bytes() for file in folder.iterdir()).decode("latin-1")
    assert len(words) > 2
    left = [found for found in WORD.finditer(stored) if found[0] in words]
    assert not left, [stored[each.start() - 60 : each.end() + 20] for each in left[:4]]
    match = tables.load(table).match
    assert not list(match.game.faults(match.state))
