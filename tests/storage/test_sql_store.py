import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from kingdoms.engine import Event
from kingdoms.engine.journal import Told
from kingdoms.engine.registry import installed_games
from kingdoms.storage.database import CannotOpen, open_database
from kingdoms.storage.schema import metadata
from kingdoms.storage.sql_store import SqlStore
from kingdoms.tables.errors import Unavailable
from kingdoms.tables.store import Change
from kingdoms.tables.tables import Tables


@pytest.fixture
def engine(tmp_path):
    opened = open_database(f"sqlite:///{tmp_path}/kingdoms.db")
    yield opened
    opened.dispose()


@pytest.fixture
def tables(engine):
    return Tables(SqlStore(engine), installed_games())


def test_the_migrations_give_the_schema_that_the_code_expects(engine):
    with engine.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_every_commit_is_synced_to_disk(engine):
    with engine.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


def test_a_database_from_a_newer_version_is_refused_untouched(engine, tmp_path):
    engine.dispose()
    file = tmp_path / "kingdoms.db"
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("UPDATE alembic_version SET version_num = 'future'")
    before = file.read_bytes()

    with pytest.raises(CannotOpen, match="newer version"):
        open_database(f"sqlite:///{file}")

    assert file.read_bytes() == before


def test_seat_tokens_are_not_stored(tables, engine, tmp_path):
    table, _, token = tables.create("kingdom", "Ann", {})
    engine.dispose()

    stored = (tmp_path / "kingdoms.db").read_bytes()

    assert (table.id.encode() in stored, token.encode() in stored) == (True, False)


def test_a_failed_write_changes_nothing_and_tells_nobody(tables, engine):
    table, _, token = tables.create("kingdom", "Ann", {})
    before, told = tables.view(table.id, token).json, []
    tables.listeners.append(told.append)

    with engine.writing() as connection:
        connection.exec_driver_sql("ALTER TABLE entries RENAME TO elsewhere")
    with pytest.raises(Unavailable):
        tables.act(table.id, token, {"type": "away"})
    with engine.writing() as connection:
        connection.exec_driver_sql("ALTER TABLE elsewhere RENAME TO entries")

    assert (tables.view(table.id, token).json, told) == (before, [])
    assert tables.act(table.id, token, {"type": "away"}).players["s1"].presence == "away"


class Said(Event):
    says = ""


def test_each_reader_has_a_journal_without_gaps_from_any_point(tables):
    table, rng, now = tables.create("kingdom", "Ann", {})[0], Random(1), datetime.now(UTC)
    audiences = [None, None, frozenset({"s1"}), frozenset({"s2"}), frozenset({"s1", "s2"})]
    told = [Told(Said(words=str(n)), rng.choice(audiences)) for n in range(40)]
    entries = [table.write_entry(each, now) for each in told]
    table.revision += 1
    tables.store.commit(
        Change(table.id, table.snapshot(), now, None, None, "{}", "[]", entries, set())
    )

    for reader in (None, "s1", "s2", "s3"):
        # The first entry is the host's taking a seat.
        expected = list(enumerate((each.event.words for each in told if each.reaches(reader)), 2))
        for after in range(1, len(expected) + 2):
            page = tables.journal(table, reader, after, most=5)
            assert [(entry["n"], entry["words"]) for entry in page] == expected[after - 1 :][:5]
