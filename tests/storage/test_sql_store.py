import threading
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone
from random import Random

import pytest
from sqlalchemy import text

from kingdoms.engine import Event
from kingdoms.engine.journal import Told
from kingdoms.storage.connections import MOST_CONNECTIONS
from kingdoms.storage.database import open_database
from kingdoms.storage.sql_store import SqlStore
from kingdoms.tables.errors import Unavailable
from kingdoms.tables.store import Change, Rewrites, StoredEntry
from tests.support.workers import everything_in

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


def change(revision, match="match", table="t"):
    made = NOON, None, f"request {revision}", "{}", "[]"
    return Change(table, revision, f"record {revision}", match, *made, [], set())


@pytest.fixture
def store(database_url):
    with open_database(database_url) as database:
        yield SqlStore(database)


def test_every_commit_is_synced_to_disk(store, database_url):
    sqlite = database_url.startswith("sqlite")
    asking, synced = ("PRAGMA synchronous", 2) if sqlite else ("SHOW synchronous_commit", "on")

    with store.database.reading() as connection:
        assert connection.exec_driver_sql(asking).scalar() == synced


def test_locking_tells_whether_a_request_has_made_its_move(store):
    for revision in (1, 2):
        with store.lock("t"):
            store.commit(change(revision))

    assert store.revisions(["t", "other"]) == {"t": 2}
    for request, made in {"request 1": True, "request 2": True, "it's %s?": False}.items():
        with store.lock("t", request) as locked:
            assert locked == (2, made)


def test_a_match_that_is_unchanged_stays(store):
    store.commit(change(1, "first"))
    store.commit(change(2, None))
    assert store.load("t")[:3] == (2, "record 2", "first")

    store.commit(change(3, "second"))
    assert store.load("t")[:3] == (3, "record 3", "second")


def test_a_match_that_is_unchanged_is_not_written_to_the_log_again(tmp_path):
    with open_database(f"sqlite:///{tmp_path}/k.db") as database:
        store = SqlStore(database)
        store.commit(change(1, "the whole match"))
        database.purge()

        store.commit(change(2, None))

        log = (tmp_path / "k.db-wal").read_bytes()
    assert (b"record 2" in log, b"the whole match" in log) == (True, False)


@pytest.mark.parametrize("revision", [2, 4])
def test_only_the_next_revision_is_taken(store, revision):
    store.commit(change(1))
    store.commit(change(2))

    with pytest.raises(Unavailable, match="Try again"):
        store.commit(change(revision, "late"))

    assert store.load("t")[:3] == (2, "record 2", "match")


def test_a_deleted_table_takes_no_more_moves(store):
    store.commit(change(1))
    with store.lock("t"):
        store.archive.delete("t")

    with pytest.raises(Unavailable):
        store.commit(change(2))

    assert everything_in(store.database) == ""


def test_times_come_back_as_the_same_moment(store):
    in_delhi = NOON.astimezone(timezone(timedelta(hours=5.5)))
    store.commit(replace(change(1), at=in_delhi))
    [[move]] = store.archive.moves("t", 1)
    store.archive.stage("u", [move._replace(at=in_delhi)], [], {}, in_delhi)

    assert [move.at, next(store.archive.moves("u", 1))[0].at] == [NOON, NOON]


def test_more_threads_than_connections_all_have_their_turn(store):
    def play(table):
        for _ in range(5):
            with store.lock(table):
                store.commit(change((store.revision(table) or 0) + 1, table=table))

    ids = [str(n) for n in range(MOST_CONNECTIONS + 2)]
    threads = [threading.Thread(target=play, args=[table]) for table in ids * 2]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()

    assert store.revisions(ids) == dict.fromkeys(ids, 10)


def test_seat_tokens_are_not_stored(tables):
    table, _, token = tables.create("kingdom", "Ann", {})

    stored = everything_in(tables.store.database)

    assert (table.id in stored, token in stored) == (True, False)


def test_a_failed_write_changes_nothing_and_tells_nobody(tables, caplog):
    table, _, token = tables.create("kingdom", "Ann", {})
    # The move's own row goes in, and then its text is refused.
    tables.act(table.id, token, {"type": "chat", "text": "An owl calls"})
    with tables.store.database.writing() as connection:
        connection.execute(text("CREATE UNIQUE INDEX once ON texts (body)"))
    tables.listeners.append((told := []).append)
    before, stored = tables.view(table.id, token).json, everything_in(tables.store.database)
    with pytest.raises(Unavailable):
        tables.act(table.id, token, {"type": "chat", "text": "An owl calls"})

    assert (tables.view(table.id, token).json, told) == (before, [])
    assert everything_in(tables.store.database) == stored
    assert ("unique" in caplog.text.lower(), "owl" in caplog.text) == (True, False)
    assert (
        tables.act(table.id, token, {"type": "away"})[0].view(None).players["s1"].presence == "away"
    )


class Said(Event):
    says = ""


def test_each_reader_has_a_journal_without_gaps_from_any_point(tables):
    id, rng = tables.create("kingdom", "Ann", {})[0].id, Random(1)
    audiences = [None, None, frozenset({"s1"}), frozenset({"s2"}), frozenset({"s1", "s2"})]
    told = [Told(Said(words=str(n)), rng.choice(audiences)) for n in range(40)]
    table = tables.write(id, "say", lambda draft: draft.context.told.extend(told))[0].table

    for reader in (None, "s1", "s2", "s3"):
        # The first entry is the host's taking a seat.
        expected = list(enumerate((each.event.words for each in told if each.reaches(reader)), 2))
        for after in range(1, len(expected) + 2):
            page = tables.journal(table, reader, after, most=5)
            assert [(entry["n"], entry["words"]) for entry in page] == expected[after - 1 :][:5]


def test_the_past_can_be_looked_up_and_rewritten(store):
    public, secret = StoredEntry(1, 1, None, "open"), StoredEntry(2, 1, {"s2": 2}, "hidden")
    later = StoredEntry(3, 2, None, "later")
    store.commit(replace(change(1, "one"), seat="s1", entries=[public, secret]))
    store.commit(replace(change(2, "two"), move="100%?", entries=[later], keeps_checkpoint=True))
    store.commit(replace(change(3, "three"), keeps_checkpoint=True))
    past = store.past

    assert [past.checkpoint("t", revision) for revision in (2, 3)] == ["one", "two"]
    numbers = {1: {"": 1}, 2: {"s2": 2}, 3: {"": 2, "s2": 3}}
    assert past.numbers_of("t", [1, 2, 3], ["s1", "s2"]) == numbers
    assert store.secrets("t", 0) == ["hidden"]
    assert [store.archive.hides_entries("t", seat, 0) for seat in ("s1", "s2")] == [True, False]

    rewrites = Rewrites(entries={3: "reworded"}, purge=True)
    going_on = {"rewrites": rewrites, "keeps_checkpoint": True, "checkpoints_dropped": {2}}
    store.commit(replace(change(4, "four"), **going_on))

    assert "'one'" not in everything_in(store.database)
    assert [past.checkpoint("t", revision) for revision in (3, 4)] == ["two", "three"]
    assert past.entries_after("t", 2) == [(3, 2, "reworded")]


def test_a_change_of_many_rows_lands_whole_or_not_at_all(store):
    store.commit(change(1))
    entries = [StoredEntry(n, n, None, f"entry {n}") for n in range(1, 51)]
    with pytest.raises(Unavailable):
        store.commit(replace(change(2), entries=[*entries, entries[0]]))
    assert (store.revision("t"), store.past.entries_after("t", 0)) == (1, [])

    store.commit(replace(change(2), entries=entries))

    assert [each.body for each in store.past.entries_after("t", 0)] == [e.body for e in entries]
